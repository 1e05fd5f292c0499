package tau.match;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.typed.Term;
import tau.typed.TypedPattern;
import tau.types.Constructor;
import tau.util.Lists;

/**
 * Builds the decision tree of a match. Each case is a row of checks. The first row's first check
 * picks a place to test, and each outcome keeps the rows that agree with it or do not care.
 */
public final class DecisionTree {
  private static final int MAX_TESTS = 100_000;

  /** A place must hold a constructor with fields that match, or a literal. */
  private record Check(Place place, Object key, List<TypedPattern> fields) {}

  private record Row(int index, List<Check> checks) {}

  private final Term.Match match;
  private final List<Place> subjects;
  private final Decision root;
  private int tests;

  public DecisionTree(Term.Match match) {
    this.match = match;
    this.subjects = Lists.map(match.subjects(), subject -> new Place(subject.type()));
    List<Row> rows = new ArrayList<>();
    for (Term.Case each : match.cases()) {
      rows.add(new Row(rows.size(), checks(subjects, each.patterns())));
    }
    root = decide(rows);
  }

  public List<Place> subjects() {
    return subjects;
  }

  public Decision root() {
    return root;
  }

  /** A name or a wildcard checks nothing. */
  private static List<Check> checks(List<Place> places, List<TypedPattern> patterns) {
    List<Check> checks = new ArrayList<>();
    for (int i = 0; i < patterns.size(); i++) {
      if (patterns.get(i) instanceof TypedPattern.Con con) {
        checks.add(new Check(places.get(i), con.constructor(), con.fields()));
      } else if (patterns.get(i) instanceof TypedPattern.Literal literal) {
        checks.add(new Check(places.get(i), literal.value(), List.of()));
      }
    }
    return checks;
  }

  private Decision decide(List<Row> rows) {
    if (rows.isEmpty()) {
      return new Decision.Miss();
    }
    if (++tests > MAX_TESTS) {
      throw Diagnostic.error(match.span(), "this match needs more than " + MAX_TESTS + " tests")
          .hint("split it into smaller matches")
          .rejection();
    }
    Row first = rows.get(0);
    if (!first.checks().isEmpty()) {
      return test(first.checks().get(0).place(), rows);
    }
    boolean guarded = match.cases().get(first.index()).guard() != null;
    return new Decision.Hit(first.index(), guarded ? decide(rows.subList(1, rows.size())) : null);
  }

  private Decision test(Place place, List<Row> rows) {
    Map<Object, List<Row>> outcomes = new LinkedHashMap<>();
    List<Row> indifferent = new ArrayList<>();
    for (Row row : rows) {
      int at = 0;
      while (at < row.checks().size() && row.checks().get(at).place() != place) {
        at++;
      }
      if (at == row.checks().size()) {
        indifferent.add(row);
        outcomes.values().forEach(outcome -> outcome.add(row));
      } else {
        Object key = row.checks().get(at).key();
        outcomes.computeIfAbsent(key, first -> new ArrayList<>(indifferent)).add(passed(row, at));
      }
    }
    Map<Object, Decision> branches = new LinkedHashMap<>();
    outcomes.forEach((outcome, left) -> branches.put(outcome, decide(left)));
    Object key = outcomes.keySet().iterator().next();
    boolean complete =
        key instanceof Constructor constructor
            ? branches.size() >= constructor.owner().constructors().size()
            : key instanceof Boolean && branches.size() >= 2;
    return new Decision.Test(place, branches, complete ? null : decide(indifferent));
  }

  /** Replaces a check that has passed with the checks on its fields. */
  private static Row passed(Row row, int at) {
    List<Check> checks = new ArrayList<>(row.checks());
    Check check = checks.remove(at);
    if (check.key() instanceof Constructor constructor) {
      checks.addAll(at, checks(check.place().fields(constructor), check.fields()));
    }
    return new Row(row.index(), checks);
  }
}

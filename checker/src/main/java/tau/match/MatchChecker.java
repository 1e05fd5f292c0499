package tau.match;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Fix;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.source.Spelling;
import tau.typed.Term;
import tau.typed.TermWalker;
import tau.typed.TypedPattern;
import tau.typed.TypedProgram;
import tau.types.Constructor;
import tau.types.TypeTooLarge;
import tau.util.Lists;

/**
 * Reports missing and unreachable cases, by reading each match's decision tree: a path that ends in
 * no case describes a missing value, and a case that no path ends in cannot be reached.
 */
public final class MatchChecker extends TermWalker {
  private static final String NO_CLAUSE = "` has no clause for `";

  private final DiagnosticLog log;

  private boolean hasNamelessFunction;

  private MatchChecker(DiagnosticLog log) {
    this.log = log;
  }

  public static void check(TypedProgram program, DiagnosticLog log) {
    MatchChecker checker = new MatchChecker(log);
    checker.hasNamelessFunction =
        Lists.any(program.allFunctions(), each -> each.symbol().name().isEmpty());
    checker.walk(program);
  }

  public static boolean isMissingClause(Diagnostic error) {
    return error.message().contains(NO_CLAUSE);
  }

  @Override
  public void walk(Term term) {
    try {
      if (term instanceof Term.Match match && isSound(match)) {
        check(match);
      }
    } catch (Rejection tooManyTests) {
      log.addAll(tooManyTests.diagnostics());
    } catch (TypeTooLarge tooLarge) {
      log.add(tooLarge.at(term.span()));
    }
    super.walk(term);
  }

  /** Nothing is known of what a pattern with an error was meant to cover. */
  private boolean isSound(Term.Match match) {
    return Lists.all(
        match.cases(), each -> !log.isDamaged(each.span()) && areValid(each.patterns()));
  }

  private static boolean areValid(List<TypedPattern> patterns) {
    return !Lists.any(
        patterns,
        each ->
            each instanceof TypedPattern.Con con
                ? !areValid(con.fields())
                : each instanceof TypedPattern.Invalid);
  }

  private void check(Term.Match match) {
    Paths paths = new Paths(new DecisionTree(match));
    paths.follow(paths.tree.root());
    // The missing clause may be one that the parser could not read.
    boolean unread =
        match.form() == Term.Form.CLAUSES
            && (hasNamelessFunction || log.wasSkipped(match.span().text()));
    if (paths.missing != null && !unread) {
      log.add(missing(match, paths.missing));
    }
    int unreached = paths.reached.nextClearBit(0);
    if (unreached < match.cases().size()) {
      log.add(unreachable(match, unreached));
    }
  }

  /** Walks every path of a tree, knowing what the tests on the way have found. */
  private static final class Paths {
    final DecisionTree tree;
    final BitSet reached = new BitSet();
    final Map<Place, Object> known = new HashMap<>();
    @Nullable String missing;

    Paths(DecisionTree tree) {
      this.tree = tree;
    }

    void follow(@Nullable Decision decision) {
      if (decision instanceof Decision.Hit hit) {
        reached.set(hit.index());
        follow(hit.otherwise());
      } else if (decision instanceof Decision.Test test) {
        for (Map.Entry<Object, Decision> branch : test.branches().entrySet()) {
          known.put(test.place(), branch.getKey());
          follow(branch.getValue());
        }
        if (test.otherwise() != null) {
          known.put(test.place(), Witnesses.otherThan(test.branches().keySet()));
          follow(test.otherwise());
        }
        known.remove(test.place());
      } else if (decision != null && missing == null) {
        missing = Witnesses.spell(tree.subjects(), known);
      }
    }
  }

  private static Diagnostic missing(Term.Match match, String example) {
    String name = match.span().excerpt(30);
    Diagnostic error =
        switch (match.form()) {
          case MATCH ->
              withCase(
                  Diagnostic.error(match.span(), "this match has no case for `" + example + "`"),
                  example);
          case CLAUSES ->
              Diagnostic.error(match.span(), "`" + name + NO_CLAUSE + name + "(" + example + ")`");
          case BINDING ->
              Diagnostic.error(
                      match.cases().get(0).span(), "this pattern does not match `" + example + "`")
                  .hint("a binding must always match; use `match` to handle the other values");
        };
    boolean guarded = match.cases().stream().anyMatch(each -> each.guard() != null);
    return guarded ? error.hint("a case with `when` covers nothing, as it may be false") : error;
  }

  /** Adds the fix that puts a case before the {@code end}: on a new line, if that has its own. */
  private static Diagnostic withCase(Diagnostic error, String example) {
    Source source = error.span().source();
    int end = Math.max(error.span().start(), error.span().end() - "end".length());
    String added = "| " + example + " -> fail(\"not written yet\")";
    String title = "Add a case for `" + example + "`";
    Span place = source.span(end, end);
    if (!place.startsLine()) {
      return error.fix(Fix.replace(title, place, added + " "));
    }
    Span above = source.lineSpan(place.line() - 1);
    String lineEnd = source.text().substring(above.end(), source.lineSpan(place.line()).start());
    String indentation =
        above.text().stripLeading().startsWith("|")
            ? above.indentation()
            : place.indentation() + "  ";
    return error.fix(Fix.replace(title, above.after(), lineEnd + indentation + added));
  }

  private static Diagnostic unreachable(Term.Match match, int index) {
    Term.Case unreached = match.cases().get(index);
    String noun = match.form() == Term.Form.MATCH ? "case" : "clause";
    Diagnostic error = Diagnostic.error(unreached.span(), "this " + noun + " is never reached");
    String example = Witnesses.spell(unreached.patterns());
    for (Term.Case earlier : match.cases().subList(0, index)) {
      if (earlier.guard() == null
          && earlier.patterns().size() == 1
          && earlier.patterns().get(0) instanceof TypedPattern.Bind bind) {
        String name = bind.variable().name();
        List<String> constructors =
            Lists.map(bind.variable().type().constructor().constructors(), Constructor::name);
        String meant = Spelling.suggestion(name, constructors);
        return error.label(
            earlier.span(), "`" + name + "` is a new name, which matches anything" + meant);
      }
    }
    return error.note("the " + noun + "s before it already match `" + example + "`");
  }
}

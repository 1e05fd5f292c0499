package tau.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.core.Label;
import tau.core.Renamer;
import tau.match.Decision;
import tau.match.DecisionTree;
import tau.match.Place;
import tau.source.Span;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TypedPattern;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Type;

/**
 * Turns a match's decision tree into switches and tests. A case that several paths end in gets a
 * label, and the paths jump there, so that no body is copied.
 */
final class MatchCompiler {
  private record Binding(Variable variable, Expr value) {}

  private final Term.Match match;
  private final Lowering lowering;
  private final int[] paths;
  private final TreeMap<Integer, Label> shared = new TreeMap<>();

  /** How to read each place from here: a variable, or a field of another place. */
  private final Map<Place, Expr> reads = new HashMap<>();

  private final DecisionTree tree;

  private MatchCompiler(Term.Match match, Lowering lowering) {
    this.match = match;
    this.lowering = lowering;
    this.paths = new int[match.cases().size()];
    this.tree = new DecisionTree(match);
  }

  static Expr compile(Term.Match match, Lowering lowering) {
    return new MatchCompiler(withoutTuple(match), lowering).compile();
  }

  /** {@code match (a, b) with} tests two subjects, and builds no tuple unless a case names it. */
  private static Term.Match withoutTuple(Term.Match match) {
    if (match.subjects().size() != 1
        || !(match.subjects().get(0) instanceof Term.Construct tuple)
        || !DataTypes.isTuple(tuple.type().constructor())) {
      return match;
    }
    List<Term.Case> cases = new ArrayList<>();
    for (Term.Case each : match.cases()) {
      TypedPattern whole = each.patterns().get(0);
      if (whole instanceof TypedPattern.Bind) {
        return match;
      }
      List<TypedPattern> parts =
          whole instanceof TypedPattern.Con con
              ? con.fields()
              : Collections.nCopies(tuple.fields().size(), whole);
      cases.add(new Term.Case(each.span(), parts, each.guard(), each.body()));
    }
    return new Term.Match(match.span(), match.type(), match.form(), tuple.fields(), cases);
  }

  private Expr compile() {
    List<Binding> subjects = new ArrayList<>();
    for (int i = 0; i < match.subjects().size(); i++) {
      Place place = tree.subjects().get(i);
      reads.put(place, lowering.lower(match.subjects().get(i)));
      keep(place, subjects);
    }
    countPaths(tree.root());
    Expr code = decide(tree.root());
    for (Map.Entry<Integer, Label> entry : shared.entrySet()) {
      List<Binding> names = bindNames(entry.getKey());
      Expr body = around(names, lowering.lower(match.cases().get(entry.getKey()).body()));
      code = new Expr.Join(match.span(), match.type(), entry.getValue(), code, body);
    }
    return around(subjects, code);
  }

  private void countPaths(@Nullable Decision decision) {
    if (decision instanceof Decision.Hit hit) {
      if (++paths[hit.index()] == 2) {
        shared.put(hit.index(), new Label("Shared", List.of()));
      }
      countPaths(hit.otherwise());
    } else if (decision instanceof Decision.Test test) {
      test.branches().values().forEach(this::countPaths);
      countPaths(test.otherwise());
    }
  }

  /** The match is exhaustive, so no path ends in a miss. */
  private Expr decide(@Nullable Decision decision) {
    return decision instanceof Decision.Hit hit
        ? hit(hit)
        : test((Decision.Test) Objects.requireNonNull(decision));
  }

  private Expr hit(Decision.Hit hit) {
    Term.Case taken = match.cases().get(hit.index());
    Label label = shared.get(hit.index());
    if (label != null && taken.guard() == null) {
      return new Expr.Jump(Span.NONE, match.type(), label, List.of());
    }
    List<Binding> names = bindNames(hit.index());
    if (taken.guard() == null) {
      return around(names, lowering.lower(taken.body()));
    }
    Expr guard = lowering.lower(taken.guard());
    if (label == null) {
      return around(names, choose(guard, lowering.lower(taken.body()), decide(hit.otherwise())));
    }
    Expr jump = new Expr.Jump(Span.NONE, match.type(), label, List.of());
    return choose(new Renamer().rewrite(around(names, guard)), jump, decide(hit.otherwise()));
  }

  private Expr test(Decision.Test test) {
    Place place = test.place();
    Expr before = read(place);
    List<Binding> kept = new ArrayList<>();
    keep(place, kept);
    Expr subject = read(place);
    List<Object> keys = new ArrayList<>(test.branches().keySet());
    List<Expr> branches = new ArrayList<>();
    for (Object key : keys) {
      if (key instanceof Constructor constructor) {
        open(place, constructor);
      }
      branches.add(decide(test.branches().get(key)));
    }
    Expr otherwise = test.otherwise() == null ? null : decide(test.otherwise());
    reads.put(place, before);
    Kind kind = place.type().kind();
    boolean table =
        kind == Kind.DATA || ((kind == Kind.INT || kind == Kind.CHAR) && keys.size() > 1);
    return around(
        kept,
        table
            ? table(subject, keys, branches, otherwise)
            : chain(test, subject, branches, otherwise));
  }

  private Expr table(
      Expr subject, List<Object> keys, List<Expr> branches, @Nullable Expr otherwise) {
    if (keys.size() == 1 && otherwise == null) {
      return branches.get(0);
    }
    List<Expr.Case> cases = new ArrayList<>();
    for (Object key : keys) {
      int number =
          key instanceof Constructor constructor
              ? constructor.tag()
              : key instanceof Character letter ? letter.charValue() : (Integer) key;
      cases.add(new Expr.Case(number, branches.get(cases.size())));
    }
    return new Expr.Switch(match.span(), match.type(), subject, cases, otherwise);
  }

  private Expr chain(
      Decision.Test test, Expr subject, List<Expr> branches, @Nullable Expr otherwise) {
    List<Object> keys = new ArrayList<>(test.branches().keySet());
    int next = keys.size() - 1;
    Expr chain = otherwise != null ? otherwise : branches.get(next--);
    for (; next >= 0; next--) {
      if (keys.get(next) instanceof Boolean truth) {
        chain =
            truth
                ? choose(subject, branches.get(next), chain)
                : choose(subject, chain, branches.get(next));
      } else {
        Expr key = new Expr.Const(Span.NONE, subject.type(), keys.get(next));
        Span span = firstCase(test.branches().get(keys.get(next))).span();
        Expr equal = new Expr.Operation(span, Type.BOOL, Primitive.EQUAL, List.of(subject, key));
        chain = choose(equal, branches.get(next), chain);
      }
    }
    return chain;
  }

  /** The case that a decision tries first. */
  private Term.Case firstCase(@Nullable Decision decision) {
    return decision instanceof Decision.Test test
        ? firstCase(test.branches().values().iterator().next())
        : match.cases().get(((Decision.Hit) Objects.requireNonNull(decision)).index());
  }

  private Expr choose(Expr condition, Expr then, Expr otherwise) {
    return new Expr.If(match.span(), match.type(), condition, then, otherwise);
  }

  private List<Binding> bindNames(int index) {
    List<Binding> names = new ArrayList<>();
    bindNames(tree.subjects(), match.cases().get(index).patterns(), names);
    return names;
  }

  private void bindNames(List<Place> places, List<TypedPattern> patterns, List<Binding> names) {
    for (int i = 0; i < patterns.size(); i++) {
      Place place = places.get(i);
      if (patterns.get(i) instanceof TypedPattern.Con con) {
        open(place, con.constructor());
        bindNames(place.fields(con.constructor()), con.fields(), names);
      } else if (patterns.get(i) instanceof TypedPattern.Bind bind) {
        if (read(place) instanceof Expr.Get held) {
          lowering.alias(bind.variable(), held.variable());
        } else {
          lowering.alias(bind.variable(), bind.variable());
          names.add(new Binding(bind.variable(), read(place)));
        }
      }
    }
  }

  /** Notes how to read the fields of a place that holds the constructor, unless they are kept. */
  private void open(Place place, Constructor constructor) {
    List<Place> fields = place.fields(constructor);
    for (int i = 0; i < fields.size(); i++) {
      Place field = fields.get(i);
      if (!(reads.get(field) instanceof Expr.Get)) {
        reads.put(field, new Expr.Field(Span.NONE, field.type(), read(place), constructor, i));
      }
    }
  }

  /** Puts a place's value in a variable, unless it is in one that cannot change. */
  private void keep(Place place, List<Binding> bindings) {
    Expr value = read(place);
    if (!(value instanceof Expr.Get && value.isAtom())) {
      Variable holder =
          Variable.temporary(value instanceof Expr.Field ? "part" : "subject", place.type());
      bindings.add(new Binding(holder, value));
      reads.put(place, Expr.get(holder));
    }
  }

  private Expr read(Place place) {
    return Objects.requireNonNull(reads.get(place));
  }

  private static Expr around(List<Binding> bindings, Expr body) {
    Expr code = body;
    for (int i = bindings.size() - 1; i >= 0; i--) {
      Variable name = bindings.get(i).variable();
      code = new Expr.Let(name.span(), code.type(), name, bindings.get(i).value(), code);
    }
    return code;
  }
}

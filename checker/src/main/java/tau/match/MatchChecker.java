package tau.match;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Spelling;
import tau.typed.Pattern;
import tau.typed.Term;
import tau.typed.TermRewriter;
import tau.typed.TypedProgram;
import tau.types.Constructor;

/**
 * Reports missing and unreachable cases, by reading each match's decision tree: a path that ends in
 * no case describes a missing value, and a case that no path ends in cannot be reached.
 */
public final class MatchChecker extends TermRewriter {
  private final List<Diagnostic> errors = new ArrayList<>();

  private MatchChecker() {}

  /** Gives back the program, if all is well. */
  public static TypedProgram check(TypedProgram program) {
    Rejection.throwIfAny(errorsIn(program));
    return program;
  }

  public static List<Diagnostic> errorsIn(TypedProgram program) {
    MatchChecker checker = new MatchChecker();
    checker.walk(program);
    return checker.errors;
  }

  @Override
  public Term visit(Term.Match match) {
    Paths paths = new Paths(new DecisionTree(match));
    paths.follow(paths.tree.root());
    if (paths.missing != null) {
      errors.add(missing(match, paths.missing));
    }
    int unreached = paths.reached.nextClearBit(0);
    if (unreached < match.cases().size()) {
      errors.add(unreachable(match, unreached));
    }
    return super.visit(match);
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
          known.put(
              test.place(), Examples.otherThan(test.branches().keySet(), test.place().type()));
          follow(test.otherwise());
        }
        known.remove(test.place());
      } else if (decision != null && missing == null) {
        missing = Examples.spell(tree.subjects(), known);
      }
    }
  }

  private static Diagnostic missing(Term.Match match, String example) {
    String name = match.span().excerpt(30);
    Diagnostic error =
        switch (match.form()) {
          case MATCH ->
              Diagnostic.error(match.span(), "this match has no case for `" + example + "`");
          case CLAUSES ->
              Diagnostic.error(
                  match.span(), "`" + name + "` has no clause for `" + name + "(" + example + ")`");
          case BINDING ->
              Diagnostic.error(
                      match.cases().get(0).span(), "this pattern does not match `" + example + "`")
                  .hint("a binding must always match; use `match` to handle the other values");
        };
    boolean guarded = match.cases().stream().anyMatch(each -> each.guard() != null);
    return guarded ? error.hint("a case with `when` covers nothing, as it may be false") : error;
  }

  private static Diagnostic unreachable(Term.Match match, int index) {
    Term.Case unreached = match.cases().get(index);
    String noun = match.form() == Term.Form.MATCH ? "case" : "clause";
    Diagnostic error = Diagnostic.error(unreached.span(), "this " + noun + " is never reached");
    String example = Examples.spell(unreached.patterns());
    for (Term.Case earlier : match.cases().subList(0, index)) {
      if (earlier.guard() == null
          && earlier.patterns().size() == 1
          && earlier.patterns().get(0) instanceof Pattern.Bind bind) {
        String name = bind.variable().name();
        List<String> constructors =
            bind.variable().type().constructor().constructors().stream()
                .map(Constructor::name)
                .toList();
        String meant = Spelling.suggestion(name, constructors);
        return error.label(
            earlier.span(), "`" + name + "` is a new name, which matches anything" + meant);
      }
    }
    return error.note("the " + noun + "s before it already match `" + example + "`");
  }
}

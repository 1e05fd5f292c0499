package tau.infer;

import java.util.List;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.types.Mismatch;
import tau.types.Type;
import tau.types.TypeClass;
import tau.types.Unifier;

/**
 * Where inference is, and the checks that it makes there. A check that fails throws a Rejection.
 *
 * @param errors those from which inference has recovered
 * @param level how many {@code fun}s are around this place
 */
record Context(
    Environment environment,
    Unifier unifier,
    Annotations annotations,
    List<Diagnostic> errors,
    int level) {

  Context deeper() {
    return new Context(environment, unifier, annotations, errors, level + 1);
  }

  Type fresh() {
    return unifier.fresh(level);
  }

  Type instantiate(Meaning meaning, Span use) {
    return unifier.instantiate(meaning.scheme(use), level, use);
  }

  void unify(Type expected, Type found, Site site) {
    try {
      unifier.unify(expected, found);
    } catch (Mismatch mismatch) {
      environment.noteMismatch(mismatch);
      throw TypeErrors.describe(mismatch, expected, found, site).rejection();
    }
  }

  void require(Term term, TypeClass needed, Span by) {
    try {
      unifier.require(term.type(), needed, by);
    } catch (Mismatch mismatch) {
      Site site = new Site(Site.Role.OPERAND, term, by);
      throw TypeErrors.describe(mismatch, term.type(), term.type(), site).rejection();
    }
  }

  /** Gives the term the expected type, by widening if both are known numbers. */
  Term coerce(Term value, Type expected, Site site) {
    Term term = environment.convert(value, expected);
    if (!term.type().kind().widensTo(expected.kind())) {
      unify(expected, term.type(), site);
    }
    return widen(term, expected);
  }

  static Term widen(Term term, Type wider) {
    return term.type().kind().widensTo(wider.kind()) ? convert(term, wider) : term;
  }

  static Term convert(Term term, Type type) {
    return new Term.Operation(term.span(), type, Primitive.CONVERT, List.of(term));
  }
}

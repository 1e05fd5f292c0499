package tau.infer;

import java.util.List;
import tau.source.Span;
import tau.typed.Term;
import tau.types.Type;
import tau.util.Lists;

/**
 * The common type of several values, such as two operands or two branches: the widest if they are
 * known numbers, and otherwise the type that they all unify to.
 */
final class Join {
  private final TypingContext context;
  private final CheckSite.Role role;
  private final Span cause;
  private Type widest;

  Join(TypingContext context, CheckSite.Role role, Span cause) {
    this.context = context;
    this.role = role;
    this.cause = cause;
    this.widest = context.fresh();
  }

  /** The type of the values so far. */
  Type type() {
    return widest;
  }

  Term add(Term term) {
    Type type = term.type();
    if (widest.kind().widensTo(type.kind())) {
      widest = type;
    } else if (!type.kind().widensTo(widest.kind())
        && (!context.unify(widest, type, new CheckSite(role, term, cause)) || type.isError())) {
      widest = Type.ERROR;
    }
    return term;
  }

  /** Converts the narrower values, once all have been added. */
  List<Term> widen(List<Term> terms) {
    return Lists.map(terms, term -> context.widen(term, widest));
  }
}

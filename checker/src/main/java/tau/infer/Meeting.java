package tau.infer;

import java.util.ArrayList;
import java.util.List;
import tau.source.Span;
import tau.typed.Term;
import tau.types.Type;

/** Values that must share a type, such as two operands: the widest known number, else any one. */
final class Meeting {
  private final Context context;
  private final Site.Role role;
  private final Span cause;
  private Type widest;

  Meeting(Context context, Site.Role role, Span cause) {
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
    if (widest.kind().widensTo(term.type().kind())) {
      widest = term.type();
    } else if (!term.type().kind().widensTo(widest.kind())) {
      context.unify(widest, term.type(), new Site(role, term, cause));
    }
    return term;
  }

  /** Converts the narrower values, once all have been added. */
  List<Term> widen(List<Term> terms) {
    List<Term> widened = new ArrayList<>();
    for (Term term : terms) {
      widened.add(Context.widen(term, widest));
    }
    return widened;
  }
}

package tau.infer;

import java.util.ArrayList;
import java.util.List;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.typed.Term;
import tau.typed.TypedPattern;
import tau.typed.Variable;

/** A top-level {@code val} or {@code var}: its variables, and the term that assigns them. */
record Global(List<Variable> variables, Term initialiser) {
  /** {@code val (a, b) = e} is {@code let (x, y) = e in { a := x; b := y }}. */
  static Global infer(TypingContext context, Decl.Val val) {
    FunctionResult none = new FunctionResult(context, val.span(), null);
    BindingChecker bindings =
        new BindingChecker(new ExpChecker(context, none, null, false), context);
    BindingChecker.Binding binding = bindings.bind(val.span(), val.binding(), val.value());
    List<Variable> globals = new ArrayList<>();
    Term assignments = Term.unit();
    for (Name name : val.binding().pattern().names()) {
      Variable local = ((Meaning.Value) context.environment().meaning(name.symbol())).variable();
      Variable global = PatternChecker.declare(context, name.symbol(), local.type(), true);
      globals.add(global);
      if (binding.pattern() instanceof TypedPattern.Bind) {
        return new Global(globals, new Term.Assign(val.span(), global, binding.value()));
      }
      Term assignment = new Term.Assign(val.span(), global, new Term.Get(Span.NONE, local));
      assignments = new Term.Sequence(val.span(), assignments.type(), assignment, assignments);
    }
    return new Global(globals, binding.before(assignments));
  }
}

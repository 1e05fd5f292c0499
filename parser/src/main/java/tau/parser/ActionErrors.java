package tau.parser;

import tau.source.Diagnostic;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;

/** The messages for phrases that the grammar takes only so that they can be explained. */
final class ActionErrors {
  private ActionErrors() {}

  static Diagnostic badLevel(Span level) {
    return Diagnostic.error(level, "an operator's level must be from 1 to 9")
        .note("A higher level binds tighter: `+` is at 6 and `*` at 7.");
  }

  static Diagnostic notLocal(Decl declaration) {
    return Diagnostic.error(declaration.span(), "this can be declared only at the top level")
        .note("A block may declare a `val`, a `var` or a `fun`.");
  }

  static Diagnostic notAssignable(Exp target) {
    Exp last = target;
    while (last instanceof Exp.Binary || last instanceof Exp.Unary) {
      last = last instanceof Exp.Binary binary ? binary.right() : ((Exp.Unary) last).operand();
    }
    // With no `;` between them, a line that ends in a name calls it on the start of the next.
    if (last instanceof Exp.Call call
        && call.arguments().size() == 1
        && call.arguments().get(0).span().end() == call.span().end()
        && call.arguments().get(0).span().line() > call.span().line()) {
      return missingSemicolon(call.callee().span());
    }
    Diagnostic error =
        Diagnostic.error(target.span(), "only a variable or an array element can be assigned");
    if (target instanceof Exp.Call) {
      return error.hint("an array element is written `a[i]`");
    }
    return target instanceof Exp.Tuple ? error.hint("assign each part on its own") : error;
  }

  static Diagnostic missingSemicolon(Span before) {
    Span gap = before.after();
    return Diagnostic.error(gap, "a `;` is missing")
        .label(gap, "add it here")
        .note("A line break does not separate the items of a block.");
  }

  static Diagnostic doublePattern(Span literal) {
    return Diagnostic.error(literal, "a Double cannot be a pattern")
        .hint("compare it in a guard: `x when x == " + literal.excerpt(40) + "`");
  }

  static Diagnostic emptyType(Span type) {
    return Diagnostic.error(type, "`()` is a value, not a type").hint("its type is `Unit`");
  }
}

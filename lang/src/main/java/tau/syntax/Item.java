package tau.syntax;

import tau.source.Span;

/** What a block holds: an expression or a local declaration. */
public sealed interface Item permits Exp, Decl.Fun, Decl.Val {
  Span span();
}

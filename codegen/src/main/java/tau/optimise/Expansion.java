package tau.optimise;

import tau.core.Expr;

/**
 * Inlines each {@code map} or {@code filter} that Fusion has left. That makes it a loop, which may
 * fuse in its turn with the producer of its list; so of a chain only the last is inlined.
 */
final class Expansion extends Growth {
  Expansion(Census census) {
    super("inlining", census);
  }

  @Override
  public Expr visit(Expr.Call node) {
    Census callee = facts.finished.get(node.function());
    if (callee == null || !ListProducer.callsBack(node) || !makeRoom(callee.size())) {
      return super.visit(node);
    }
    changed(
        node.span(), node.function().writtenName() + ", as a loop that builds its list forwards");
    return Copier.inline(callee.function, node.arguments(), node.span());
  }
}

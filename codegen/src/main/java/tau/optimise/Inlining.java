package tau.optimise;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.typed.Variable;
import tau.types.Kind;

/**
 * Puts a function's body in place of a call. HotSpot does that too, so all but the smallest are
 * copied only where that lets another rewrite do what HotSpot cannot.
 */
final class Inlining extends Growth {
  private static final int SMALL = 24;
  private static final int MEDIUM = 100;

  /** The calls whose result is only taken apart. */
  private final Set<Expr> opened = Exprs.identitySet();

  Inlining(Census census) {
    super("inlining", census);
  }

  @Override
  public Expr visit(Expr.Let node) {
    Variable variable = node.variable();
    if (node.value() instanceof Expr.Call
        && census.timesOpened(variable) == census.uses(variable)) {
      opened.add(node.value());
    }
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.Call node) {
    Census callee = facts.finished.get(node.function());
    String reason = callee == null ? null : reasonToInline(node, callee);
    if (callee == null || reason == null || !makeRoom(cost(node, callee))) {
      return super.visit(node);
    }
    changed(node.span(), node.function().writtenName() + ", " + reason);
    return Copier.inline(callee.function, operands(node.arguments()), node.span());
  }

  /** A small loop over a range is free, so that even a large function counts and builds no list. */
  private static int cost(Expr.Call call, Census callee) {
    boolean overRange =
        !call.arguments().isEmpty()
            && ListProducer.of(call.arguments().get(0)) == ListProducer.RANGE;
    return overRange && callee.size() <= SMALL ? 0 : callee.size();
  }

  private @Nullable String reasonToInline(Expr.Call call, Census callee) {
    if (callee.size() > LARGE || !callee.selfCalls().isEmpty() || ListProducer.of(call) != null) {
      return null;
    }
    if (callee.size() <= SMALL && !callee.hasLoop()) {
      return "which is small";
    }
    for (Expr argument : call.arguments()) {
      if (isKnownFunction(argument)) {
        return "which is given a known function";
      }
      if (callee.hasLoop() && ListProducer.of(argument) != null) {
        return "which is given a new list";
      }
    }
    if (callee.size() > MEDIUM) {
      return null;
    }
    if (call.type().kind() == Kind.FUNCTION) {
      return "which makes a function";
    }
    return opened.contains(call) && Tails.anyConstructs(callee.function.body())
        ? "whose result is taken apart"
        : null;
  }

  @Override
  public Expr visit(Expr.Apply node) {
    if (!(census.definition(node.function()) instanceof Expr.Lambda lambda)) {
      return super.visit(node);
    }
    Variable name = node.function() instanceof Expr.Get get ? get.variable() : null;
    if ((name != null && census.isRecursive(name)) || !isWorthCopying(lambda, name)) {
      return super.visit(node);
    }
    changed(lambda.span(), quote(lambda) + ", where it is called");
    return Copier.inline(lambda.params(), lambda.body(), operands(node.arguments()), node.span());
  }

  /** A lambda that is used just once is moved rather than copied. */
  private boolean isWorthCopying(Expr.Lambda lambda, @Nullable Variable name) {
    if (census.size() >= MAX_SIZE) {
      return false;
    }
    int size = census.of(lambda.body()).size();
    return name == null || census.uses(name) == 1 || (size <= 2 * SMALL && makeRoom(size));
  }
}

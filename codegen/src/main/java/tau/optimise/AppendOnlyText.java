package tau.optimise;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.FreeVariables;
import tau.source.Span;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;

/** Finds whether a text only grows at its end, in a loop, and is read only once that is over. */
final class AppendOnlyText extends ExprRewriter {
  private final Variable text;
  private final Set<Expr> exits = Exprs.identitySet();
  private int loops;
  private boolean inUpdate;
  private boolean growsInLoop;
  private boolean usedOtherwise;

  private AppendOnlyText(Variable text) {
    this.text = text;
  }

  /** The scope is that of a {@code var}, or the loop that has the text as a parameter. */
  static boolean holdsFor(Variable text, Expr scope) {
    if (text.type().kind() != Kind.STRING) {
      return false;
    }
    AppendOnlyText search = new AppendOnlyText(text);
    if (!text.isMutable()) {
      search.exits.addAll(Tails.of(scope));
    }
    search.rewrite(scope);
    return search.growsInLoop && !search.usedOtherwise;
  }

  /** Code for what a new value adds to the text: {@code x} for {@code text ++ x}; or null. */
  static @Nullable Expr addition(Variable text, Expr value) {
    for (Expr tail : Tails.of(value)) {
      if (!startsWith(text, tail)) {
        return null;
      }
    }
    return Tails.map(value, Type.STRING, AppendOnlyText::withoutStart);
  }

  private static boolean startsWith(Variable text, Expr value) {
    return (value instanceof Expr.Operation both && both.primitive() == Primitive.APPEND)
        ? startsWith(text, both.operands().get(0))
        : value.reads(text);
  }

  private static Expr withoutStart(Expr value) {
    if (!(value instanceof Expr.Operation both)) {
      return Exprs.constant(Span.NONE, "");
    }
    Expr left = both.operands().get(0);
    Expr right = both.operands().get(1);
    return left instanceof Expr.Get
        ? right
        : Expr.operation(Type.STRING, Primitive.APPEND, withoutStart(left), right);
  }

  private void update(Expr value) {
    Expr addition = addition(text, value);
    usedOtherwise |= addition == null || inUpdate;
    growsInLoop |= loops > 0;
    if (addition != null) {
      inUpdate = true;
      rewrite(addition);
      inUpdate = false;
    }
  }

  @Override
  public Expr rewrite(Expr expr) {
    int outer = loops;
    loops = exits.contains(expr) ? 0 : expr instanceof Expr.Loop ? loops + 1 : loops;
    super.rewrite(expr);
    loops = outer;
    return expr;
  }

  @Override
  protected Variable use(Variable variable) {
    usedOtherwise |= variable == text && loops > 0;
    return variable;
  }

  @Override
  public Expr visit(Expr.Lambda node) {
    usedOtherwise |= FreeVariables.of(node).contains(text);
    return node;
  }

  @Override
  public Expr visit(Expr.Assign node) {
    if (node.variable() != text) {
      return super.visit(node);
    }
    update(node.value());
    return node;
  }

  @Override
  public Expr visit(Expr.Jump node) {
    for (int i = 0; i < node.arguments().size(); i++) {
      if (node.label().params().get(i) == text) {
        update(node.arguments().get(i));
      } else {
        rewrite(node.arguments().get(i));
      }
    }
    return node;
  }
}

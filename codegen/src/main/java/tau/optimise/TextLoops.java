package tau.optimise;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.Label;
import tau.source.Span;
import tau.typed.Variable;
import tau.types.Type;

/**
 * Keeps a text that a loop only adds to in a buffer, where each round would copy all of it. It may
 * be a {@code var}, as in {@code s := s ++ x}, or a parameter of the loop, as in a {@code fold}.
 */
final class TextLoops extends Rewrite {
  /** A loop's new label, which lacks the parameter at one place. */
  private record Shorter(Label label, int place) {}

  private final Map<Variable, Variable> buffers = new HashMap<>();
  private final Map<Label, Shorter> loops = new HashMap<>();

  TextLoops(Census census) {
    super("text buffer", census);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    boolean worthALook = census.hasLoop() && census.size() <= Growth.MAX_SIZE;
    return worthALook ? super.rewrite(function) : function;
  }

  @Override
  public Expr visit(Expr.Let node) {
    Variable text = node.variable();
    if (!text.isMutable() || !AppendOnlyText.holdsFor(text, node.body())) {
      return super.visit(node);
    }
    makeBuffer(text, text.span());
    return starting(text, rewrite(node.value()), rewrite(node.body()));
  }

  @Override
  public Expr visit(Expr.Loop node) {
    List<Variable> params = node.label().params();
    for (int i = 0; i < params.size(); i++) {
      Variable text = params.get(i);
      if (AppendOnlyText.holdsFor(text, node)) {
        makeBuffer(text, node.body().span());
        Label label = new Label(node.label().name(), Exprs.splice(params, i, List.of()));
        loops.put(node.label(), new Shorter(label, i));
        List<Variable> first = Exprs.copies(params);
        List<Expr> others = Exprs.splice(Exprs.gets(first), i, List.of());
        Expr loop = new Expr.Loop(node.span(), node.type(), label, others, rewrite(node.body()));
        return Expr.let(
            first, operands(node.initial()), starting(text, Expr.get(first.get(i)), loop));
      }
    }
    return super.visit(node);
  }

  private void makeBuffer(Variable text, Span place) {
    changed(place, text.name() + " grows in a buffer");
    buffers.put(text, Variable.temporary(text.name(), Type.BUFFER));
  }

  private Expr starting(Variable text, Expr first, Expr rest) {
    Variable buffer = requireNonNull(buffers.get(text));
    return Expr.let(buffer, Exprs.newBuffer(), Exprs.then(Exprs.addText(buffer, first), rest));
  }

  @Override
  public Expr visit(Expr.Get node) {
    Variable buffer = buffers.get(node.variable());
    return buffer == null ? node : Exprs.contents(buffer);
  }

  @Override
  public Expr visit(Expr.Assign node) {
    Variable buffer = buffers.get(node.variable());
    return buffer == null
        ? super.visit(node)
        : Exprs.addText(
            buffer,
            rewrite(requireNonNull(AppendOnlyText.addition(node.variable(), node.value()))));
  }

  /** The buffer changes only once every argument has its value. */
  @Override
  public Expr visit(Expr.Jump node) {
    Shorter loop = loops.get(node.label());
    if (loop == null) {
      return super.visit(node);
    }
    Variable text = node.label().params().get(loop.place);
    Expr addition = requireNonNull(AppendOnlyText.addition(text, node.arguments().get(loop.place)));
    List<Variable> next = Exprs.copies(node.label().params());
    Expr add = Exprs.addText(requireNonNull(buffers.get(text)), Expr.get(next.get(loop.place)));
    List<Expr> others = Exprs.splice(Exprs.gets(next), loop.place, List.of());
    return Expr.let(
        next,
        operands(Exprs.splice(node.arguments(), loop.place, List.of(addition))),
        Exprs.then(add, new Expr.Jump(node.span(), node.type(), loop.label, others)));
  }
}

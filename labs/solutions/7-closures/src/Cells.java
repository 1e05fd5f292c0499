import java.util.HashMap;
import java.util.Map;

/** A closure copies what it captures. To be shared, a var moves to an array of one item. */
final class Cells extends Rewriter {
  private static final Term ZERO = new Term.Const(Type.INT, 0);
  private static final Term ONE = new Term.Const(Type.INT, 1);

  private final Map<Binding, Binding> cells = new HashMap<>();

  static Function introduce(Function function) {
    Cells pass = new Cells();
    for (Term node : nodes(function.body())) {
      if (node instanceof Term.Lambda closure) FreeVariables.of(closure).forEach(pass::capture);
    }
    return pass.rewrite(function);
  }

  private void capture(Binding variable) {
    if (variable.isMutable() && !variable.type.equals(Type.UNIT)) {
      cells.putIfAbsent(variable, Binding.val(variable.name, Type.array(variable.type)));
    }
  }

  /** {@code var x = a} becomes {@code val x = array(1, a)}. */
  @Override
  public Term visit(Term.Let e) {
    if (!cells.containsKey(e.variable())) return super.visit(e);
    Binding cell = cells.get(e.variable());
    Term array = Term.primitive(cell.type, Op.ARRAY, ONE, rewrite(e.value()));
    return new Term.Let(cell, array, rewrite(e.body()));
  }

  /** {@code x} becomes {@code x[0]}. */
  @Override
  public Term visit(Term.Load e) {
    if (!cells.containsKey(e.variable())) return e;
    return Term.primitive(e.type(), Op.INDEX, Term.load(cells.get(e.variable())), ZERO);
  }

  /** {@code x := a} becomes {@code x[0] := a}. */
  @Override
  public Term visit(Term.Store e) {
    if (!cells.containsKey(e.variable())) return super.visit(e);
    Term cell = Term.load(cells.get(e.variable()));
    return Term.primitive(Type.UNIT, Op.SET_INDEX, cell, ZERO, rewrite(e.value()));
  }
}

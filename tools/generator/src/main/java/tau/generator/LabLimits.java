package tau.generator;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TermRewriter;
import tau.typed.TypedProgram;
import tau.types.Kind;
import tau.types.Type;

/** The limits of a dialect that an edit can break by changing types alone, adding no syntax. */
final class LabLimits extends TermRewriter {
  private static final List<Primitive> SHOWING =
      List.of(Primitive.PRINT, Primitive.WRITE, Primitive.SHOW);

  private final Dialect dialect;
  private final Map<Symbol, Function> functions = new HashMap<>();
  private boolean kept = true;
  private boolean wide;

  LabLimits(TypedProgram program, Dialect dialect) {
    this.dialect = dialect;
    program.allFunctions().forEach(function -> functions.put(function.symbol(), function));
    walk(program);
  }

  boolean areKept() {
    return kept;
  }

  /** The dialect, without Long and Double if the program has none. */
  Dialect narrowed() {
    return wide ? dialect : dialect.without(Feature.WIDE_NUMBERS);
  }

  @Override
  protected Type type(Type type) {
    wide |= type.kind() == Kind.LONG || type.kind() == Kind.DOUBLE;
    boolean ofUnit = type.kind() == Kind.ARRAY && type.item().kind() == Kind.UNIT;
    kept &= !ofUnit || dialect.has(Extra.UNIT_ITEMS);
    return type;
  }

  @Override
  public Term visit(Term.Operation node) {
    if (node.primitive().isComparison() || SHOWING.contains(node.primitive())) {
      Kind kind = node.operands().get(0).type().kind();
      boolean generic = kind == Kind.UNKNOWN && dialect.has(Feature.INFERENCE);
      kept &= kind.isScalar() || generic || dialect.has(Extra.STRUCTURAL);
    }
    return super.visit(node);
  }

  @Override
  public Term visit(Term.LetFun node) {
    functions.put(node.function().symbol(), node.function());
    return super.visit(node);
  }

  @Override
  public Term visit(Term.Call node) {
    if (node.callee() instanceof Term.FunctionRef named) {
      Function function = functions.get(named.function());
      checkWidening(function == null ? List.of() : function.type().params(), node.arguments());
    }
    return super.visit(node);
  }

  @Override
  public Term visit(Term.Construct node) {
    checkWidening(node.constructor().fields(), node.fields());
    return super.visit(node);
  }

  /** A widening, unlike a call of {@code toLong}, has the span of its operand. */
  private void checkWidening(List<Type> params, List<Term> arguments) {
    for (int i = 0; i < params.size(); i++) {
      if (params.get(i).kind() == Kind.UNKNOWN
          && arguments.get(i) instanceof Term.Operation convert
          && convert.primitive() == Primitive.CONVERT
          && convert.span().equals(convert.operands().get(0).span())) {
        kept &= dialect.has(Extra.INFERRED_WIDENING);
      }
    }
  }
}

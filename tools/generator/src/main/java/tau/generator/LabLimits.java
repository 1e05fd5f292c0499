package tau.generator;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TermWalker;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;

/** The limits of a dialect that an edit can break by changing types alone, adding no syntax. */
final class LabLimits extends TermWalker {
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
  public void walk(Function function) {
    functions.put(function.symbol(), function);
    checkType(function.type());
    super.walk(function);
  }

  @Override
  protected void bind(Variable variable) {
    checkType(variable.type());
  }

  @Override
  public void walk(Term term) {
    checkType(term.type());
    if (term instanceof Term.Operation operation) {
      checkOperands(operation);
    } else if (term instanceof Term.Construct construct) {
      checkWidening(construct.constructor().fields(), construct.fields());
    } else if (term instanceof Term.Call call && call.callee() instanceof Term.FunctionRef named) {
      Function function = functions.get(named.function());
      checkWidening(function == null ? List.of() : function.type().params(), call.arguments());
    }
    super.walk(term);
  }

  private void checkType(Type type) {
    wide |= type.kind() == Kind.LONG || type.kind() == Kind.DOUBLE;
    boolean ofUnit = type.kind() == Kind.ARRAY && type.item().kind() == Kind.UNIT;
    kept &= !ofUnit || dialect.has(Extra.UNIT_ITEMS);
  }

  private void checkOperands(Term.Operation node) {
    if (node.primitive().isComparison() || SHOWING.contains(node.primitive())) {
      Kind kind = node.operands().get(0).type().kind();
      boolean generic = kind == Kind.UNKNOWN && dialect.has(Feature.INFERENCE);
      kept &= kind.isScalar() || generic || dialect.has(Extra.STRUCTURAL);
    }
  }

  private void checkWidening(List<Type> params, List<Term> arguments) {
    for (int i = 0; i < params.size(); i++) {
      if (params.get(i).kind() == Kind.UNKNOWN
          && arguments.get(i) instanceof Term.Operation convert
          && convert.primitive() == Primitive.CONVERT
          && convert.isImplicit()) {
        kept &= dialect.has(Extra.INFERRED_WIDENING);
      }
    }
  }
}

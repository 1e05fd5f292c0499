package tau.c;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprWalker;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;
import tau.types.TypeConstructor;

/** Refuses a program that uses Num or an extern, and points at the first use of each. */
final class JvmOnly extends ExprWalker {
  private static final String HINT = "leave out `--target c` or `--on c`";

  private final Map<String, Diagnostic> errors = new LinkedHashMap<>();
  private final Map<TypeConstructor, Boolean> declaresNum = new HashMap<>();

  /** The user's code that stands for a function of the prelude, or a derived one. */
  private final Map<Symbol, Span> firstCalls = new HashMap<>();

  private final Span wholeProgram;
  private Span current = Span.NONE;

  private JvmOnly(CoreProgram program) {
    wholeProgram = program.mainFile().span(0, 0);
  }

  static void refuse(CoreProgram program) {
    JvmOnly pass = new JvmOnly(program);
    program.functions().forEach(pass::walk);
    Rejection.throwIfAny(List.copyOf(pass.errors.values()));
  }

  @Override
  public void walk(CoreFunction function) {
    Span own = function.symbol().span();
    current = own.isUsers() ? own : firstCalls.getOrDefault(function.symbol(), own);
    super.walk(function);
  }

  /** The parts come first, so that the error is at the smallest expression. */
  @Override
  public void walk(Expr expr) {
    Span outer = current;
    current = expr.span().isUsers() ? expr.span() : outer;
    if (expr instanceof Expr.Let let) {
      walkAll(List.of(let.value(), let.body()));
    } else {
      super.walk(expr);
    }
    if (expr instanceof Expr.Call call) {
      firstCalls.putIfAbsent(call.function(), current);
    } else if (expr instanceof Expr.Closure closure) {
      firstCalls.putIfAbsent(closure.function(), current);
    }
    if (expr instanceof Expr.External) {
      refuse("an extern", "write it in Tau, or " + HINT);
    } else if (holdsNum(expr.type())) {
      refuseNum();
    }
    current = outer;
  }

  @Override
  protected void bind(Variable variable) {
    if (holdsNum(variable.type())) {
      refuseNum();
    }
  }

  /** Code that shows or compares a data type uses Num even if the program never makes one. */
  private boolean holdsNum(Type type) {
    TypeConstructor name = type.constructor();
    if (declaresNum.putIfAbsent(name, false) == null) {
      declaresNum.put(
          name,
          name.kind() == Kind.NUM
              || name.constructors().stream()
                  .flatMap(constructor -> constructor.fields().stream())
                  .anyMatch(this::holdsNum));
    }
    return declaresNum.getOrDefault(name, false)
        || type.arguments().stream().anyMatch(this::holdsNum);
  }

  private void refuseNum() {
    refuse("Num", "use Long or Double, or " + HINT);
  }

  /** Prefers to report a use in the user's code over one in the prelude's. */
  private void refuse(String what, String hint) {
    Diagnostic earlier = errors.get(what);
    if (earlier == null || !earlier.span().isUsers()) {
      Span place = current.isUsers() ? current : wholeProgram;
      String message = what + " needs the JVM, so this cannot be compiled to C";
      errors.put(what, Diagnostic.error(place, message).hint(hint));
    }
  }
}

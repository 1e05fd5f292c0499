package tau.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.NameSupply;
import tau.jasmin.code.Names;
import tau.jasmin.code.Operand.Member;
import tau.syntax.Symbol;
import tau.typed.Variable;

/** The method of each function, the field of each global, and the class of each closure. */
final class Linkage {
  /** A class whose objects call a function, and one place where such an object is made. */
  record ClosureClass(String name, Expr.Closure example) {}

  private final JvmTypes types;
  private final NameSupply memberNames = new NameSupply(false);
  private final Map<Symbol, CoreFunction> functions = new HashMap<>();
  private final Map<Symbol, Member> methods = new HashMap<>();
  private final Map<Variable, Member> fields = new HashMap<>();
  private final Map<List<Object>, ClosureClass> closures = new HashMap<>();
  private final List<ClosureClass> undefined = new ArrayList<>();

  Linkage(JvmTypes types) {
    this.types = types;
  }

  JvmTypes types() {
    return types;
  }

  void declare(String owner, CoreFunction function) {
    String name =
        function.role() == CoreFunction.Role.INITIALISER
            ? "<clinit>"
            : unique(owner + "/", function.symbol().name().replace("'", "$prime"));
    functions.put(function.symbol(), function);
    methods.put(function.symbol(), new Member(owner, name, types.method(function.type())));
  }

  void declare(String owner, Variable global) {
    fields.put(
        global,
        new Member(
            owner,
            unique(owner + ".", Names.safe(global.name())),
            types.descriptor(global.type())));
  }

  private String unique(String scope, String name) {
    return memberNames.exact(scope + name).substring(scope.length());
  }

  CoreFunction function(Symbol function) {
    return Objects.requireNonNull(functions.get(function));
  }

  Member method(Symbol function) {
    return Objects.requireNonNull(methods.get(function));
  }

  Member field(Variable global) {
    return Objects.requireNonNull(fields.get(global));
  }

  String classOf(Expr.Closure closure) {
    List<Object> key = List.of(closure.function(), closure.captured().size());
    ClosureClass known = closures.get(key);
    if (known == null) {
      known = new ClosureClass(types.newClass(closure.function().name()), closure);
      closures.put(key, known);
      undefined.add(known);
    }
    return known.name();
  }

  /** The closures that have a name but no class yet. The caller removes those that it defines. */
  List<ClosureClass> undefined() {
    return undefined;
  }
}

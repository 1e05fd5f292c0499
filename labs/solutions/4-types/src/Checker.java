import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks an expression in one scope, and gives its typed tree. Each method is one typing rule. */
record Checker(Typing typing, Types types, Scope scope) implements Exp.Visitor<Term> {
  Term check(Exp e) {
    return e.accept(this);
  }

  /** The checker for the scope of these bindings. */
  Checker with(List<Binding> bindings) {
    return new Checker(typing, types, scope.with(bindings));
  }

  Term condition(int line, Exp e) {
    return typing.require(line, check(e), TypeClass.CONDITION);
  }

  /** Checks the body of a {@code fun} against the type of its binding. */
  Function function(Decl.Fun fun, Binding binding) {
    List<Binding> params = params(fun.params(), binding.type.params());
    Term body = with(params).check(fun.body());
    return new Function(binding, params, typing.fit(fun.line(), body, binding.type.result()));
  }

  private static List<Binding> params(List<Param> params, List<Type> types) {
    Set<String> names = new HashSet<>();
    List<Binding> bindings = new ArrayList<>();
    for (Param param : params) {
      Scope.declare(names, param.line(), param.name());
      bindings.add(Binding.val(param.name(), types.get(bindings.size())));
    }
    return bindings;
  }

  /** The first value of a variable. The variable has the type of this term. */
  Term initialiser(Decl.Val val) {
    Term value = check(val.value());
    if (val.param().type().isEmpty()) return value;
    return typing.fit(val.line(), value, types.of(val.param().type()));
  }

  public Term visit(Exp.Literal e) {
    return new Term.Const(e.type(), e.value());
  }

  public Term visit(Exp.Var e) {
    Binding binding = scope.get(e.line(), e.name());
    if (binding.isFunction()) throw new CompileError(e.line(), e.name() + " can only be called");
    return Term.load(binding);
  }

  public Term visit(Exp.Operation e) {
    List<Term> operands = e.operands().stream().map(this::check).toList();
    return new OpRules(typing, e.line(), e.op(), operands).check();
  }

  public Term visit(Exp.Let e) {
    Decl.Val val = e.decl();
    Term value = initialiser(val);
    Binding variable = Binding.val(val.name(), value.type());
    return new Term.Let(variable, value, with(List.of(variable)).check(e.body()));
  }

  public Term visit(Exp.Cnd e) {
    Term condition = condition(e.line(), e.condition());
    List<Term> branches = typing.join(e.line(), List.of(check(e.then()), check(e.otherwise())));
    return new Term.If(condition, branches.get(0), branches.get(1));
  }

  public Term visit(Exp.App e) {
    if (isBuiltIn(e.function())) {
      return check(new Exp.Operation(e.line(), Op.named(e.function()).get(), e.arguments()));
    }
    Binding function = scope.get(e.line(), e.function());
    if (!function.isFunction()) throw new CompileError(e.line(), "this is not a function");
    return new Term.Call(function.type.result(), function, arguments(e, function.type));
  }

  /** The program's own names hide the built-in ones. */
  private boolean isBuiltIn(String name) {
    return scope.find(name).isEmpty() && Op.named(name).isPresent();
  }

  private List<Term> arguments(Exp.App e, Type function) {
    List<Term> arguments = e.arguments().stream().map(this::check).toList();
    return typing.fitAll(e.line(), arguments, function.params());
  }
}

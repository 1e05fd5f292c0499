import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks that each name is in scope and is used as what it is. The emitter relies on this. */
final class Checker implements Exp.Visitor<Void> {
  private final Map<String, Fun> functions = new HashMap<>();
  private final List<String> variables = new ArrayList<>();

  /** Functions see each other in any order, so all are collected before any is checked. */
  void program(List<Fun> program) {
    for (Fun fun : program) {
      if (functions.put(fun.name(), fun) != null) throw twice(fun.line(), fun.name());
    }
    for (Fun fun : program) {
      variables.clear();
      for (String param : fun.params()) {
        if (variables.contains(param)) throw twice(fun.line(), param);
        variables.add(param);
      }
      check(fun.body());
    }
  }

  public Void visit(Exp.Int e) {
    return null;
  }

  public Void visit(Exp.Var e) {
    if (!variables.contains(e.name())) {
      throw new CompileError(e.line(), "there is no variable " + e.name());
    }
    return null;
  }

  public Void visit(Exp.Binary e) {
    return check(e.left(), e.right());
  }

  public Void visit(Exp.Let e) {
    check(e.value());
    variables.add(e.name());
    check(e.body());
    variables.remove(variables.size() - 1);
    return null;
  }

  public Void visit(Exp.Cnd e) {
    return check(e.condition(), e.then(), e.otherwise());
  }

  public Void visit(Exp.App e) {
    if (variables.contains(e.function()) || !functions.containsKey(e.function())) {
      throw new CompileError(e.line(), e.function() + " is not a function");
    }
    int arity = functions.get(e.function()).params().size();
    if (e.arguments().size() != arity) {
      throw new CompileError(e.line(), "the number of arguments must be " + arity);
    }
    e.arguments().forEach(this::check);
    return null;
  }

  private Void check(Exp... children) {
    for (Exp child : children) child.accept(this);
    return null;
  }

  private static CompileError twice(int line, String name) {
    return new CompileError(line, name + " is declared twice");
  }
}

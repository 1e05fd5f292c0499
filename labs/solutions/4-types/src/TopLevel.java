import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks a program's declarations, which see each other in any order. */
final class TopLevel {
  private final Typing typing = new Typing();
  private final Types types = new Types();
  private final List<Function> functions = new ArrayList<>();
  private Scope scope = Scope.EMPTY;

  Program check(List<Decl> program) {
    Set<String> names = new HashSet<>();
    program.forEach(decl -> Scope.declare(names, decl.line(), decl.name()));

    List<Decl.Fun> funs = only(Decl.Fun.class, program);
    funs.forEach(this::declare);
    funs.forEach(this::function);
    return new Program(functions);
  }

  private void declare(Decl.Fun fun) {
    declare(Binding.Kind.FUN, fun, types.of(fun));
  }

  private void function(Decl.Fun fun) {
    Binding binding = scope.get(fun.line(), fun.name());
    functions.add(new Checker(typing, types, scope).function(fun, binding));
  }

  private Binding declare(Binding.Kind kind, Decl decl, Type type) {
    Binding binding = new Binding(kind, decl.name(), type);
    scope = scope.with(List.of(binding));
    return binding;
  }

  private static <T> List<T> only(Class<T> kind, List<Decl> decls) {
    return decls.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}

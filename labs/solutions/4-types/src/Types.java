import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says which type an annotation means. A missing one means Int. */
final class Types {
  private final Set<String> names = Set.of("Int", "Long", "Double", "Bool");

  Type of(TypeExp written) {
    String name = written.name();
    if (!names.contains(name)) throw new CompileError(written.line(), "there is no type " + name);
    return Type.named(name);
  }

  Type of(Optional<TypeExp> annotation) {
    return annotation.map(this::of).orElse(Type.INT);
  }

  List<Type> of(List<Param> params) {
    return params.stream().map(param -> of(param.type())).toList();
  }

  Type of(Decl.Fun fun) {
    return Type.function(of(fun.params()), of(fun.result()));
  }
}

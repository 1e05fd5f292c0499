import java.util.List;
import java.util.stream.Stream;

/** Finds the names that a piece of syntax uses and does not itself declare. */
final class FreeNames implements Exp.Visitor<Stream<String>> {
  Stream<String> of(Decl decl) {
    if (decl instanceof Decl.Fun fun) return of(fun.params(), fun.body());
    return of(((Decl.Val) decl).value());
  }

  private Stream<String> of(List<Param> params, Exp body) {
    return without(of(body), params.stream().map(Param::name).toList());
  }

  private Stream<String> of(Exp... children) {
    return of(List.of(children));
  }

  private Stream<String> of(List<Exp> children) {
    return children.stream().flatMap(child -> child.accept(this));
  }

  private static Stream<String> without(Stream<String> names, List<String> declared) {
    return names.filter(name -> !declared.contains(name));
  }

  public Stream<String> visit(Exp.Literal e) {
    return Stream.empty();
  }

  public Stream<String> visit(Exp.Var e) {
    return Stream.of(e.name());
  }

  public Stream<String> visit(Exp.Operation e) {
    return of(e.operands());
  }

  public Stream<String> visit(Exp.Let e) {
    List<String> declared = List.of(e.decl().name());
    return Stream.concat(of(e.decl()), without(of(e.body()), declared));
  }

  public Stream<String> visit(Exp.Cnd e) {
    return of(e.condition(), e.then(), e.otherwise());
  }

  public Stream<String> visit(Exp.App e) {
    return Stream.concat(Stream.of(e.function()), of(e.arguments()));
  }

  public Stream<String> visit(Exp.Seq e) {
    return of(e.first(), e.rest());
  }

  public Stream<String> visit(Exp.Assign e) {
    return Stream.concat(Stream.of(e.name()), of(e.value()));
  }

  public Stream<String> visit(Exp.While e) {
    return of(e.condition(), e.body());
  }

  public Stream<String> visit(Exp.Jump e) {
    return of(e.value());
  }
}

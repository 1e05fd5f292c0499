package tau.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays out patterns, and the types that annotate them, for {@link SourcePrinter}. */
enum PatternPrinter implements Pattern.Visitor<Doc>, TypeExp.Visitor<Doc> {
  INSTANCE;

  static Doc params(List<Param> params) {
    return Doc.list("(", params.stream().map(PatternPrinter::param).toList(), ")");
  }

  static Doc param(Param param) {
    return Doc.of(param.pattern().accept(INSTANCE), annotation(param.annotation()));
  }

  static Doc annotation(@Nullable TypeExp type) {
    return type == null ? Doc.of() : Doc.of(": ", type.accept(INSTANCE));
  }

  static List<Doc> types(List<TypeExp> types) {
    return types.stream().map(type -> type.accept(INSTANCE)).toList();
  }

  /** {@code Name(a, b)}, or the name alone if it has no arguments. */
  static Doc applied(String name, List<?> arguments) {
    return arguments.isEmpty() ? Doc.of(name) : Doc.of(name, Doc.list("(", arguments, ")"));
  }

  private List<Doc> patterns(List<Pattern> patterns) {
    return patterns.stream().map(pattern -> pattern.accept(this)).toList();
  }

  @Override
  public Doc visit(Pattern.Wildcard node) {
    return Doc.of("_");
  }

  @Override
  public Doc visit(Pattern.Var node) {
    return Doc.of(SourcePrinter.name(node.name()));
  }

  @Override
  public Doc visit(Pattern.Literal node) {
    return Doc.of(Literals.of(node.value()));
  }

  @Override
  public Doc visit(Pattern.Tuple node) {
    return Doc.list("(", patterns(node.items()), ")");
  }

  @Override
  public Doc visit(Pattern.ListOf node) {
    return Doc.list("[", patterns(node.items()), "]");
  }

  @Override
  public Doc visit(Pattern.Cons node) {
    Doc head = node.head().accept(this);
    Doc tail = node.tail().accept(this);
    return Doc.of(
        node.head() instanceof Pattern.Cons ? Doc.of("(", head, ")") : head, " :: ", tail);
  }

  @Override
  public Doc visit(Pattern.Con node) {
    return applied(SourcePrinter.name(node.name()), patterns(node.fields()));
  }

  @Override
  public Doc visit(TypeExp.Named node) {
    return applied(node.name().text(), types(node.arguments()));
  }

  @Override
  public Doc visit(TypeExp.Tuple node) {
    return Doc.list("(", types(node.items()), ")");
  }

  @Override
  public Doc visit(TypeExp.Function node) {
    return Doc.of(Doc.list("(", types(node.params()), ")"), " -> ", node.result().accept(this));
  }
}

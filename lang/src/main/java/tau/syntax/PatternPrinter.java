package tau.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.util.Lists;

/** Lays out patterns, and the types that annotate them, for {@link SourcePrinter}. */
final class PatternPrinter {
  private PatternPrinter() {}

  static Doc params(List<Param> params) {
    return Doc.list("(", Lists.map(params, PatternPrinter::param), ")");
  }

  static Doc param(Param param) {
    return Doc.of(pattern(param.pattern()), annotation(param.annotation()));
  }

  static Doc annotation(@Nullable TypeExp type) {
    return type == null ? Doc.of() : Doc.of(": ", type(type));
  }

  /** {@code Name(a, b)}, or the name alone if it has no arguments. */
  static Doc applied(String name, List<?> arguments) {
    return arguments.isEmpty() ? Doc.of(name) : Doc.of(name, Doc.list("(", arguments, ")"));
  }

  static Doc pattern(Pattern pattern) {
    List<Doc> parts = Lists.map(pattern.parts(), PatternPrinter::pattern);
    if (pattern instanceof Pattern.Var var) {
      return Doc.of(SourcePrinter.name(var.name()));
    } else if (pattern instanceof Pattern.Literal literal) {
      return Doc.of(Literals.of(literal.value()));
    } else if (pattern instanceof Pattern.Tuple) {
      return Doc.list("(", parts, ")");
    } else if (pattern instanceof Pattern.ListOf) {
      return Doc.list("[", parts, "]");
    } else if (pattern instanceof Pattern.Con con) {
      return applied(SourcePrinter.name(con.name()), parts);
    } else if (pattern instanceof Pattern.Cons cons) {
      Doc head =
          cons.head() instanceof Pattern.Cons ? Doc.of("(", parts.get(0), ")") : parts.get(0);
      return Doc.of(head, " :: ", parts.get(1));
    }
    return Doc.of("_");
  }

  static List<Doc> types(List<TypeExp> types) {
    return Lists.map(types, PatternPrinter::type);
  }

  private static Doc type(TypeExp type) {
    if (type instanceof TypeExp.Named named) {
      return applied(named.name().text(), types(named.arguments()));
    } else if (type instanceof TypeExp.Function function) {
      return Doc.of(Doc.list("(", types(function.params()), ")"), " -> ", type(function.result()));
    }
    return Doc.list("(", types(((TypeExp.Tuple) type).items()), ")");
  }
}

package tau.generator;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.syntax.Rewriter;
import tau.syntax.TypeExp;

/** Writes out the rule of labs 1 to 7: a parameter or a result with no annotation is an Int. */
public final class DefaultAnnotations extends Rewriter {
  @Override
  public Decl rewrite(Decl declaration) {
    return declaration instanceof Decl.Fun fun
        ? Edits.mapClauses(fun, this::clause)
        : super.rewrite(declaration);
  }

  @Override
  public Exp visit(Exp.Fn node) {
    return new Exp.Fn(node.span(), params(node.params()), rewrite(node.body()));
  }

  private Decl.Clause clause(Decl.Clause clause) {
    TypeExp result = orInt(clause.result(), clause.span());
    return new Decl.Clause(clause.span(), params(clause.params()), result, rewrite(clause.body()));
  }

  private static List<Param> params(List<Param> params) {
    return params.stream()
        .map(param -> new Param(param.pattern(), orInt(param.annotation(), param.pattern().span())))
        .toList();
  }

  /** A type variable gets a name that no type has, since those labs know none. */
  private static TypeExp orInt(@Nullable TypeExp annotation, Span place) {
    if (annotation instanceof TypeExp.Named named
        && Character.isLowerCase(named.name().text().charAt(0))) {
      return named("TypeVariable", place);
    }
    return annotation == null ? named("Int", place) : annotation;
  }

  private static TypeExp named(String name, Span place) {
    return new TypeExp.Named(place, new Name(place, name), List.of());
  }
}

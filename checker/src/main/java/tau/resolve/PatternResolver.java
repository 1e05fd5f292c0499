package tau.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.syntax.Symbol;

/** Binds the names of one pattern or parameter list. A constructor's name binds nothing. */
final class PatternResolver implements Pattern.Visitor<Pattern> {
  private final Scopes scopes;
  private final List<Diagnostic> errors;
  private final Map<String, Name> bound = new HashMap<>();

  PatternResolver(Scopes scopes, List<Diagnostic> errors) {
    this.scopes = scopes;
    this.errors = errors;
  }

  Param bind(Param param) {
    return new Param(param.pattern().accept(this), param.annotation());
  }

  List<Param> bind(List<Param> params) {
    List<Param> resolved = new ArrayList<>();
    for (Param param : params) {
      resolved.add(bind(param));
    }
    return resolved;
  }

  Param bind(Decl.Val val) {
    if (val.mutable() && val.binding().pattern() instanceof Pattern.Var var) {
      return new Param(bind(var, Symbol.Kind.VARIABLE), val.binding().annotation());
    }
    return bind(val.binding());
  }

  private Pattern bind(Pattern.Var var, Symbol.Kind kind) {
    Name name = scopes.bind(var.name(), kind);
    Name first = bound.putIfAbsent(name.text(), name);
    if (first != null) {
      errors.add(
          Diagnostic.error(name.span(), "`" + name.text() + "` is bound twice")
              .label(first.span(), "first bound here")
              .hint("give each a name of its own"));
    }
    return new Pattern.Var(var.span(), name);
  }

  private List<Pattern> all(List<Pattern> patterns) {
    List<Pattern> resolved = new ArrayList<>();
    for (Pattern pattern : patterns) {
      resolved.add(pattern.accept(this));
    }
    return resolved;
  }

  @Override
  public Pattern visit(Pattern.Wildcard node) {
    return node;
  }

  @Override
  public Pattern visit(Pattern.Var node) {
    return node.name().meaning() == null && scopes.isConstructor(node.name().text())
        ? visit(new Pattern.Con(node.span(), node.name(), List.of()))
        : bind(node, Symbol.Kind.CONSTANT);
  }

  @Override
  public Pattern visit(Pattern.Literal node) {
    return node;
  }

  @Override
  public Pattern visit(Pattern.Tuple node) {
    return new Pattern.Tuple(node.span(), all(node.items()));
  }

  @Override
  public Pattern visit(Pattern.ListOf node) {
    return new Pattern.ListOf(node.span(), all(node.items()));
  }

  @Override
  public Pattern visit(Pattern.Cons node) {
    return new Pattern.Cons(node.span(), node.head().accept(this), node.tail().accept(this));
  }

  @Override
  public Pattern visit(Pattern.Con node) {
    Name name = scopes.lookUp(node.name());
    if (name.meaning() != null && !name.symbol().isConstructor()) {
      errors.add(
          Diagnostic.error(name.span(), "`" + name.text() + "` is not a constructor")
              .label(name.symbol().span(), "declared here")
              .hint("a pattern cannot call a function; test the value after `when`"));
    }
    return new Pattern.Con(node.span(), name, all(node.fields()));
  }
}

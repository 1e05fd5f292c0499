package tau.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Pattern;
import tau.syntax.Symbol;

/** Binds the names of one pattern or parameter list. A constructor's name binds nothing. */
final class PatternResolver implements Pattern.Visitor<Pattern> {
  private final Scopes scopes;
  private final DiagnosticLog errors;
  private final Map<String, Name> bound = new HashMap<>();

  /** Whether the pattern chooses between cases, so that a capital must mean a constructor. */
  private final boolean chooses;

  PatternResolver(Scopes scopes, boolean chooses) {
    this.scopes = scopes;
    this.errors = scopes.errors;
    this.chooses = chooses;
  }

  Pattern bind(Decl.Val val) {
    return val.mutable() && val.binding().pattern() instanceof Pattern.Var var
        ? bind(var, Symbol.Kind.VARIABLE)
        : val.binding().pattern().accept(this);
  }

  private Pattern bind(Pattern.Var var, Symbol.Kind kind) {
    Name name = scopes.bind(var.name(), kind);
    Name first = bound.putIfAbsent(name.text(), name);
    if (first != null) {
      errors.add(
          Diagnostic.error(name.span(), "`" + name.text() + "` is bound twice")
              .label(first.span(), "first bound here")
              .hint("give each a name of its own"));
      errors.markDamaged(name.span());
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
    Name name = node.name();
    if (name.meaning() == null && scopes.isConstructor(name.text())) {
      return visit(new Pattern.Con(node.span(), name, List.of()));
    }
    if (!chooses || !NameErrors.isCapitalised(name.text())) {
      return bind(node, Symbol.Kind.CONSTANT);
    }
    if (scopes.isFirstReport(name)) {
      errors.add(NameErrors.notAConstructor(name, scopes));
    }
    return new Pattern.Con(node.span(), new Name(name.span(), name.text()), List.of());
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

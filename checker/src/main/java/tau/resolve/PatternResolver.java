package tau.resolve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Pattern;
import tau.syntax.Symbol;
import tau.util.Lists;

/** Binds the names of one pattern or parameter list. A constructor's name binds nothing. */
final class PatternResolver {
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
        : resolve(val.binding().pattern());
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

  Pattern resolve(Pattern pattern) {
    if (pattern instanceof Pattern.Var var) {
      return name(var);
    } else if (pattern instanceof Pattern.Con con) {
      return constructor(con);
    } else if (pattern instanceof Pattern.Cons cons) {
      return new Pattern.Cons(cons.span(), resolve(cons.head()), resolve(cons.tail()));
    } else if (pattern instanceof Pattern.Tuple tuple) {
      return new Pattern.Tuple(tuple.span(), Lists.map(tuple.items(), this::resolve));
    } else if (pattern instanceof Pattern.ListOf list) {
      return new Pattern.ListOf(list.span(), Lists.map(list.items(), this::resolve));
    }
    return pattern;
  }

  private Pattern name(Pattern.Var node) {
    Name name = node.name();
    if (name.meaning() == null && scopes.isConstructor(name.text())) {
      return constructor(new Pattern.Con(node.span(), name, List.of()));
    }
    if (!chooses || !NameErrors.isCapitalised(name.text())) {
      return bind(node, Symbol.Kind.CONSTANT);
    }
    if (scopes.isFirstReport(name)) {
      errors.add(NameErrors.notAConstructor(name, scopes));
    }
    return new Pattern.Con(node.span(), new Name(name.span(), name.text()), List.of());
  }

  private Pattern constructor(Pattern.Con node) {
    Name name = scopes.lookUp(node.name());
    if (name.meaning() != null && !name.symbol().isConstructor()) {
      errors.add(
          Diagnostic.error(name.span(), "`" + name.text() + "` is not a constructor")
              .label(name.symbol().span(), "declared here")
              .hint("a pattern cannot call a function; test the value after `when`"));
    }
    return new Pattern.Con(node.span(), name, Lists.map(node.fields(), this::resolve));
  }
}

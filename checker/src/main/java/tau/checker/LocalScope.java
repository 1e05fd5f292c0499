package tau.checker;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.syntax.Walker;

/** Finds the local names in scope at an offset, by walking down the resolved tree to it. */
final class LocalScope extends Walker {
  private final int offset;
  private final Deque<Symbol> found = new ArrayDeque<>();

  private LocalScope(int offset) {
    this.offset = offset;
  }

  /**
   * The innermost first. An offset after a declaration counts as its end, as it may be unfinished.
   */
  static Collection<Symbol> at(SourceFile file, int offset) {
    Decl current = null;
    for (Decl declaration : file.declarations()) {
      current = declaration.span().start() < offset ? declaration : current;
    }
    if (current == null) {
      return List.of();
    }
    LocalScope scope = new LocalScope(Math.min(offset, current.span().end()));
    scope.walk(current);
    return scope.found;
  }

  @Override
  public void walk(Decl declaration) {
    if (declaration instanceof Decl.Fun fun) {
      for (Decl.Clause clause : fun.clauses()) {
        if (holdsOffset(clause.span())) {
          bind(clause.params());
        }
      }
    }
    super.walk(declaration);
  }

  @Override
  public void walk(Exp exp) {
    if (!holdsOffset(exp.span())) {
      return;
    }
    if (exp instanceof Exp.Fn fn) {
      bind(fn.params());
    } else if (exp instanceof Exp.Let let && let.value().span().end() < offset) {
      bind(List.of(let.binding()));
    } else if (exp instanceof Exp.Match match) {
      match.cases().stream()
          .map(Exp.Case::pattern)
          .filter(pattern -> pattern.span().end() < offset)
          .reduce((earlier, later) -> later)
          .ifPresent(pattern -> add(pattern.names()));
    } else if (exp instanceof Exp.Block block) {
      for (Item item : block.items()) {
        int from = item instanceof Decl.Fun ? item.span().start() : item.span().end();
        if (item instanceof Decl declaration && from < offset) {
          add(declaration.names());
        }
      }
    }
    super.walk(exp);
  }

  private boolean holdsOffset(Span span) {
    return span.start() <= offset && offset <= span.end();
  }

  private void bind(List<Param> params) {
    params.forEach(param -> add(param.pattern().names()));
  }

  private void add(List<Name> names) {
    names.forEach(name -> found.push(name.symbol()));
  }
}

package tau.parser;

import java.util.ArrayList;
import java.util.List;
import tau.source.Span;
import tau.syntax.Decl;

/** Gathers adjacent {@code fun}s of one name as the clauses of one function. */
final class Clauses {
  private Clauses() {}

  /** {@code kind} is what the list holds: the declarations of a file or the items of a block. */
  static <T> List<T> group(List<T> items, Class<T> kind) {
    List<T> grouped = new ArrayList<>();
    int next = 0;
    while (next < items.size()) {
      T item = items.get(next++);
      if (item instanceof Decl.Fun first) {
        List<Decl.Clause> clauses = new ArrayList<>(first.clauses());
        while (next < items.size()
            && items.get(next) instanceof Decl.Fun later
            && (isNamed(later, first) || isNamelessClause(items, next, first))) {
          clauses.addAll(later.clauses());
          next++;
        }
        Span span = first.span().to(clauses.get(clauses.size() - 1).span());
        item = kind.cast(new Decl.Fun(span, first.name(), List.copyOf(clauses)));
      }
      grouped.add(item);
    }
    return List.copyOf(grouped);
  }

  private static boolean isNamed(Object item, Decl.Fun function) {
    return item instanceof Decl.Fun fun && fun.name().text().equals(function.name().text());
  }

  /** A {@code fun} whose name is missing, between two clauses of a function, is another of them. */
  private static boolean isNamelessClause(List<?> items, int at, Decl.Fun function) {
    return ((Decl.Fun) items.get(at)).name().text().isEmpty()
        && at + 1 < items.size()
        && isNamed(items.get(at + 1), function);
  }
}

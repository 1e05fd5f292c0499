package tau.resolve;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.util.Lists;

/**
 * The top level of one file: its own declarations hide those that it imports, and those hide the
 * prelude's. Two imports may bring the same name, which is an error only where it is used.
 */
final class FileScope implements Namespace {
  /** Names of different sorts do not clash. */
  enum Sort {
    VALUE,
    TYPE,
    PREFIX_OPERATOR,
    INFIX_OPERATOR
  }

  /** Where a name or an operator was declared, and what it stands for unless that is undefined. */
  record Declaration(Span span, @Nullable Symbol symbol) {}

  final Source source;
  private final Namespace outer;
  private final Map<Sort, Map<String, List<Declaration>>> tables = new EnumMap<>(Sort.class);

  FileScope(Source source, Namespace outer) {
    this.source = source;
    this.outer = outer;
    for (Sort sort : Sort.values()) {
      tables.put(sort, new HashMap<>());
    }
  }

  /** Takes all that another file sees, except its {@code main}. */
  @SuppressWarnings("ReferenceEquality") // One declaration may come by two ways.
  void importAll(FileScope other) {
    for (Sort sort : Sort.values()) {
      for (Map.Entry<String, List<Declaration>> entry : other.table(sort).entrySet()) {
        List<Declaration> merged = new ArrayList<>(find(sort, entry.getKey()));
        for (Declaration declaration : entry.getValue()) {
          boolean hidden = sort == Sort.VALUE && isMain(declaration.symbol());
          if (!hidden && !Lists.any(merged, known -> known == declaration)) {
            merged.add(declaration);
            table(sort).put(entry.getKey(), merged);
          }
        }
      }
    }
  }

  private static boolean isMain(@Nullable Symbol symbol) {
    return symbol != null && symbol.kind() == Symbol.Kind.FUNCTION && symbol.name().equals("main");
  }

  /** Gives this file's earlier declaration of the name, if it has one. Both then stand. */
  @Nullable Declaration declare(Sort sort, String name, Declaration declaration) {
    List<Declaration> earlier = find(sort, name);
    Declaration first =
        !earlier.isEmpty() && earlier.get(0).span().source() == source ? earlier.get(0) : null;
    table(sort).put(name, first == null ? List.of(declaration) : List.of(first, declaration));
    return first;
  }

  void replace(Sort sort, String name, Declaration declaration) {
    table(sort).put(name, List.of(declaration));
  }

  /** The declarations in the program that a name may stand for here. */
  List<Declaration> find(Sort sort, String name) {
    return table(sort).getOrDefault(name, List.of());
  }

  private Map<String, List<Declaration>> table(Sort sort) {
    return Objects.requireNonNull(tables.get(sort));
  }

  @Override
  public Set<String> names() {
    return inOrder(table(Sort.VALUE).keySet(), outer.names());
  }

  @Override
  public Set<String> typeNames() {
    return inOrder(table(Sort.TYPE).keySet(), outer.typeNames());
  }

  private static Set<String> inOrder(Set<String> inner, Set<String> outer) {
    Set<String> names = new LinkedHashSet<>(new TreeSet<>(inner));
    names.addAll(new TreeSet<>(outer));
    return names;
  }

  @Override
  public @Nullable Symbol value(String name) {
    List<Declaration> found = find(Sort.VALUE, name);
    return found.isEmpty() ? outer.value(name) : found.get(0).symbol();
  }

  @Override
  public @Nullable Symbol type(String name) {
    List<Declaration> found = find(Sort.TYPE, name);
    return found.isEmpty() ? outer.type(name) : found.get(0).symbol();
  }

  @Override
  public boolean isConstructor(String name) {
    List<Declaration> found = find(Sort.VALUE, name);
    return found.isEmpty()
        ? outer.isConstructor(name)
        : Lists.any(found, each -> each.symbol() != null && each.symbol().isConstructor());
  }
}

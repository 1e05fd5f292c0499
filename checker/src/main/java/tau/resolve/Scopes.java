package tau.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tau.resolve.FileScope.Declaration;
import tau.resolve.FileScope.Sort;
import tau.source.DiagnosticLog;
import tau.syntax.Name;
import tau.syntax.Symbol;
import tau.util.Lists;

/**
 * The names in scope inside one top-level declaration. The local ones are in one table, with a log
 * from which leaving a scope restores what it hid.
 */
final class Scopes {
  private record Hidden(String name, @Nullable Symbol symbol) {}

  final DiagnosticLog errors;
  private final Resolver resolver;
  private final FileScope file;
  private final Map<String, Symbol> visible = new HashMap<>();
  private final List<Hidden> log = new ArrayList<>();

  /** A name that is not defined is reported once in each declaration. */
  private final Set<String> reported = new HashSet<>();

  Scopes(Resolver resolver, FileScope file) {
    this.errors = resolver.log;
    this.resolver = resolver;
    this.file = file;
  }

  /** A mark for {@link #leave}. */
  int enter() {
    return log.size();
  }

  void leave(int mark) {
    while (log.size() > mark) {
      Hidden hidden = log.remove(log.size() - 1);
      visible.compute(hidden.name(), (name, inner) -> hidden.symbol());
    }
  }

  /** Gives a binding its symbol and brings it into scope. */
  Name bind(Name name, Symbol.Kind kind) {
    if (name.meaning() != null) {
      return name;
    }
    Symbol symbol = resolver.newSymbol(name, kind);
    log.add(new Hidden(name.text(), visible.put(name.text(), symbol)));
    return name.meaning(symbol);
  }

  boolean isConstructor(String name) {
    return !visible.containsKey(name) && file.isConstructor(name);
  }

  /** The value that a name stands for, if any. */
  @Nullable Symbol find(String name) {
    Symbol local = visible.get(name);
    return local != null ? local : file.value(name);
  }

  /** The local names first, then those of the file and of the prelude. */
  List<String> names() {
    return Lists.concat(new TreeSet<>(visible.keySet()), file.names());
  }

  Set<String> typeNames() {
    return file.typeNames();
  }

  /** A name that is unknown or ambiguous is reported, and stays unresolved. */
  Name lookUp(Name name) {
    Symbol known = name.meaning() != null ? name.meaning() : visible.get(name.text());
    return known != null ? name.meaning(known) : lookUp(Sort.VALUE, name, file.value(name.text()));
  }

  Name lookUpType(Name name) {
    return lookUp(Sort.TYPE, name, file.type(name.text()));
  }

  private Name lookUp(Sort sort, Name name, @Nullable Symbol symbol) {
    if (symbol == null && isFirstReport(name)) {
      errors.add(new NameErrors(this, resolver.program).unknown(sort, name));
    }
    return symbol == null || isAmbiguous(sort, name) ? name : name.meaning(symbol);
  }

  /** The function behind a declared operator, placed where the operator is. */
  Name function(Sort sort, Name operator) {
    List<Declaration> found = file.find(sort, operator.text());
    Symbol function = found.isEmpty() || isAmbiguous(sort, operator) ? null : found.get(0).symbol();
    return function == null ? operator : new Name(operator.span(), function.name(), function);
  }

  private boolean isAmbiguous(Sort sort, Name name) {
    List<Declaration> found = file.find(sort, name.text());
    if (found.size() > 1 && isFirstReport(name)) {
      errors.add(NameErrors.ambiguous(name, found));
    }
    return found.size() > 1;
  }

  /** False too for a name that the parser put in, or whose declaration it may have skipped. */
  boolean isFirstReport(Name name) {
    return !name.text().isEmpty()
        && !errors.mayBeDeclared(name.text())
        && reported.add(name.text());
  }
}

package tau.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.Spelling;
import tau.syntax.Name;
import tau.syntax.Symbol;

/** The names in scope: one table, and a log from which leaving a scope restores what it hid. */
final class Scopes {
  private record Hidden(String name, @Nullable Symbol symbol) {}

  /** Each costs a search of all the names. */
  private static final int MAX_SUGGESTIONS = 20;

  private final Library library;
  private final List<Diagnostic> errors;
  private final Map<String, Symbol> visible = new HashMap<>();
  private final Map<String, Integer> bindingCounts = new HashMap<>();
  private final List<Hidden> log = new ArrayList<>();

  Scopes(Library library, List<Diagnostic> errors) {
    this.library = library;
    this.errors = errors;
  }

  /** A mark for {@link #leave}. */
  int enter() {
    return log.size();
  }

  void leave(int mark) {
    while (log.size() > mark) {
      Hidden hidden = log.remove(log.size() - 1);
      if (hidden.symbol() == null) {
        visible.remove(hidden.name());
      } else {
        visible.put(hidden.name(), hidden.symbol());
      }
    }
  }

  /** Gives a binding its number and brings it into scope. */
  Name bind(Name name, Symbol.Kind kind) {
    if (name.meaning() != null) {
      return name;
    }
    int number = bindingCounts.getOrDefault(name.text(), 0) + 1;
    bindingCounts.put(name.text(), number);
    Symbol symbol = new Symbol(name.text(), name.span().isUsers() ? number : 0, kind, name.span());
    log.add(new Hidden(name.text(), visible.put(name.text(), symbol)));
    return name.meaning(symbol);
  }

  boolean isConstructor(String name) {
    Symbol symbol = visible.get(name);
    return symbol == null ? library.isConstructor(name) : symbol.isConstructor();
  }

  /** An unknown name is reported, and stays unresolved. */
  Name lookUp(Name name) {
    Symbol symbol = name.meaning() != null ? name.meaning() : visible.get(name.text());
    if (symbol == null) {
      symbol = library.value(name.text());
    }
    if (symbol == null) {
      errors.add(unknown(name));
      return name;
    }
    return name.meaning(symbol);
  }

  private Diagnostic unknown(Name name) {
    Diagnostic error = Diagnostic.error(name.span(), "`" + name.text() + "` is not defined");
    String advice = ForeignNames.advice(name.text());
    if (advice != null) {
      return error.hint(advice);
    }
    if (errors.size() >= MAX_SUGGESTIONS) {
      return error;
    }
    List<String> candidates = new ArrayList<>(new TreeSet<>(visible.keySet()));
    candidates.addAll(new TreeSet<>(library.names()));
    return Spelling.closest(name.text(), candidates)
        .map(near -> error.hint("did you mean `" + near + "`?"))
        .orElse(error);
  }
}

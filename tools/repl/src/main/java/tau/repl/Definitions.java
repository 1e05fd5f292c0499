package tau.repl;

import java.io.File;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.prelude.Prelude;
import tau.resolve.Namespace;
import tau.resolve.ResolvedProgram;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.util.Lists;

/**
 * What the entries so far have declared, resolved. To the next entry, they are its surroundings.
 */
final class Definitions implements Namespace {
  private final Prelude prelude;
  private final Map<String, Symbol> visible = new HashMap<>();
  private final Map<Symbol, Decl.Fun> functions = new LinkedHashMap<>();
  private final Map<Symbol, List<Name>> uses = new HashMap<>();
  private final List<Decl> operators = new ArrayList<>();
  private final Map<String, Decl.Data> types = new HashMap<>();

  /** What each file that has been loaded declares, by its path. */
  private final Map<String, Declared> files = new HashMap<>();

  private record Declared(Map<String, Symbol> values, Map<String, Decl.Data> types) {}

  /** The entry that is being checked, with all its imports. */
  private Program current = new Program(List.of());

  /** The part of that entry which was typed at the prompt. */
  private Source typed = Span.NONE.source();

  Definitions(Prelude prelude) {
    this.prelude = prelude;
  }

  /** Takes in an entry. A function that is redefined stays visible or hidden, as it was. */
  void add(ResolvedProgram entry) {
    uses.putAll(entry.uses());
    operators.clear();
    for (SourceFile file : entry.program().files()) {
      Declared own = declaredIn(file.source());
      for (Decl decl : file.declarations()) {
        for (Name name : decl.names()) {
          own.values().put(name.text(), name.symbol());
          if (!functions.containsKey(name.symbol())) {
            visible.put(name.text(), name.symbol());
          }
        }
        if (decl instanceof Decl.Fun fun) {
          functions.put(fun.name().symbol(), fun);
        } else if (decl instanceof Decl.Operator) {
          operators.add(decl);
        } else if (decl instanceof Decl.Data data) {
          own.types().put(data.name().text(), data);
          types.put(data.name().text(), data);
        }
      }
    }
    if (isFile(current.main().source())) {
      addScope(current.main(), this);
    }
  }

  void startChecking(Program entry, Source typed) {
    this.current = entry;
    this.typed = typed;
  }

  static String path(Source file) {
    return new File(file.name()).toPath().toAbsolutePath().normalize().toString();
  }

  private boolean isFile(Source source) {
    return !source.isLibrary() && !source.equals(typed);
  }

  /** Nothing is kept for what is not a file. */
  private Declared declaredIn(Source source) {
    Declared empty = new Declared(new HashMap<>(), new HashMap<>());
    return isFile(source) ? files.computeIfAbsent(path(source), path -> empty) : empty;
  }

  private boolean belongsToAFile(@Nullable Symbol symbol) {
    return Lists.any(files.values(), file -> file.values().containsValue(symbol));
  }

  /** A file sees only itself, what it imports and the prelude, as when it is compiled. */
  @Override
  public Namespace seenFrom(Source source) {
    if (!isFile(source)) {
      return this;
    }
    Definitions view = new Definitions(prelude);
    current.files().stream()
        .filter(file -> file.source().equals(source))
        .forEach(file -> addScope(file, view));
    return view;
  }

  /** Makes visible in {@code target} what a file sees of the files loaded so far. */
  private void addScope(SourceFile file, Definitions target) {
    for (Decl decl : current.visibleIn(file)) {
      Declared own = declaredIn(decl.span().source());
      for (Name name : decl.names()) {
        // The prompt sees the `main` of an import, but a file does not.
        boolean main = decl instanceof Decl.Fun && name.text().equals("main");
        boolean hidden = main && target != this && !decl.span().source().equals(file.source());
        if (own.values().containsKey(name.text()) && !hidden) {
          target.visible.put(name.text(), own.values().get(name.text()));
        }
      }
      if (decl instanceof Decl.Data data && own.types().containsKey(data.name().text())) {
        target.types.put(data.name().text(), own.types().get(data.name().text()));
      }
    }
  }

  /** The function that a declaration replaces. One file never replaces that of another. */
  Decl.@Nullable Fun replacedBy(Name name) {
    Source source = name.span().source();
    Symbol own = declaredIn(source).values().get(name.text());
    if (own != null || !current.main().source().equals(source)) {
      return functions.get(own);
    }
    Symbol old = visible.get(name.text());
    boolean imported =
        Lists.any(current.files(), file -> declaredIn(file.source()).values().containsValue(old));
    return imported || (isFile(source) && belongsToAFile(old)) ? null : function(name.text());
  }

  /** The user's function that a name stands for now. */
  Decl.@Nullable Fun function(String name) {
    Symbol symbol = visible.get(name);
    return symbol != null && symbol.span().isUsers() ? functions.get(symbol) : null;
  }

  Symbol inPrelude(String name) {
    return Objects.requireNonNull(prelude.value(name));
  }

  /** Hides the prelude's function of the same name. */
  void add(Symbol function) {
    visible.put(function.name(), function);
  }

  void rename(String to, String from) {
    visible.put(to, Objects.requireNonNull(visible.remove(from)));
  }

  /** The functions in scope that use a global which a later one of this name hides. */
  List<Name> usersOfEarlier(Name global) {
    return functions.values().stream()
        .map(Decl.Fun::name)
        .filter(name -> name.symbol().equals(visible.get(name.text())))
        .filter(name -> Lists.any(usedBy(name.symbol()), used -> isEarlier(used, global)))
        .toList();
  }

  /** Two files may each have a global of one name, and neither then replaces the other. */
  private boolean isEarlier(Symbol used, Name global) {
    return used.name().equals(global.text())
        && used.span().isUsers()
        && !used.equals(global.symbol())
        && !(belongsToAFile(used) && belongsToAFile(global.symbol()));
  }

  /** Whether this type is declared already, and in other words. */
  boolean isChanged(Decl.Data data) {
    Decl.Data earlier = earlier(data);
    return earlier != null && !words(data).equals(words(earlier));
  }

  boolean isDeclared(Decl.Data data) {
    return earlier(data) != null;
  }

  private Decl.@Nullable Data earlier(Decl.Data data) {
    Source source = data.span().source();
    return (isFile(source) ? declaredIn(source).types() : types).get(data.name().text());
  }

  private static List<String> words(Decl.Data data) {
    return Lists.map(Lexer.scan(Source.of("", data.span().text())).tokens(), Token::text);
  }

  /** In the order declared, so that a later one replaces an earlier. */
  List<Decl> operators() {
    return List.copyOf(operators);
  }

  /** The functions that use any of these, directly or not, but for these themselves. */
  List<Decl.Fun> callersOf(Set<Symbol> changed) {
    Map<Symbol, List<Symbol>> callers = new HashMap<>();
    for (Symbol caller : functions.keySet()) {
      for (Symbol used : usedBy(caller)) {
        callers.computeIfAbsent(used, key -> new ArrayList<>()).add(caller);
      }
    }
    Set<Symbol> found = closure(changed, symbol -> callers.getOrDefault(symbol, List.of()));
    found.removeAll(changed);
    return Lists.filter(functions.values(), fun -> found.contains(fun.name().symbol()));
  }

  /** All that running some code may call. {@code entry} has the newest uses. */
  Set<Symbol> reachableFrom(Set<Symbol> roots, ResolvedProgram entry) {
    return closure(
        roots,
        symbol ->
            entry.uses().containsKey(symbol)
                ? Lists.map(entry.uses().get(symbol), Name::symbol)
                : functions.containsKey(symbol) ? usedBy(symbol) : List.of());
  }

  private List<Symbol> usedBy(Symbol function) {
    return Lists.map(uses.getOrDefault(function, List.of()), Name::symbol);
  }

  private static Set<Symbol> closure(Set<Symbol> start, Function<Symbol, List<Symbol>> next) {
    Set<Symbol> found = new LinkedHashSet<>(start);
    Deque<Symbol> waiting = new ArrayDeque<>(start);
    while (!waiting.isEmpty()) {
      next.apply(waiting.pop()).stream().filter(found::add).forEach(waiting::add);
    }
    return found;
  }

  @Override
  public Set<String> names() {
    Set<String> names = new TreeSet<>(visible.keySet());
    names.addAll(prelude.names());
    return names;
  }

  @Override
  public @Nullable Symbol value(String name) {
    return visible.containsKey(name) ? visible.get(name) : prelude.value(name);
  }

  @Override
  public Set<String> typeNames() {
    Set<String> names = new TreeSet<>(types.keySet());
    names.addAll(prelude.typeNames());
    return names;
  }

  @Override
  public @Nullable Symbol type(String name) {
    Decl.Data data = types.get(name);
    return data != null ? data.name().symbol() : prelude.type(name);
  }

  @Override
  public boolean isConstructor(String name) {
    Symbol symbol = visible.get(name);
    return symbol == null ? prelude.isConstructor(name) : symbol.isConstructor();
  }
}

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
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;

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

  /** The values that each file declared when it was last loaded, by its path. */
  private final Map<String, Map<String, Symbol>> declaredIn = new HashMap<>();

  /** The entry that is being checked, with all its imports. */
  private Program current = new Program(List.of());

  Definitions(Prelude prelude) {
    this.prelude = prelude;
  }

  /** Takes in an entry. A function that is here already keeps its place in the scope, or out. */
  void add(ResolvedProgram entry) {
    uses.putAll(entry.uses());
    operators.clear();
    for (SourceFile file : entry.program().files()) {
      for (Decl decl : file.declarations()) {
        for (Name name : decl.names()) {
          declaredIn(file.source()).put(name.text(), name.symbol());
          if (!functions.containsKey(name.symbol())) {
            visible.put(name.text(), name.symbol());
          }
        }
        if (decl instanceof Decl.Fun fun) {
          functions.put(fun.name().symbol(), fun);
        } else if (decl instanceof Decl.Operator) {
          operators.add(decl);
        } else if (decl instanceof Decl.Data data) {
          types.put(data.name().text(), data);
        }
      }
    }
  }

  void startChecking(Program entry) {
    current = entry;
  }

  static String path(Source file) {
    return new File(file.name()).toPath().toAbsolutePath().normalize().toString();
  }

  private Map<String, Symbol> declaredIn(Source file) {
    return declaredIn.computeIfAbsent(path(file), path -> new HashMap<>());
  }

  private List<SourceFile> imports() {
    return current.files().subList(0, Math.max(0, current.files().size() - 1));
  }

  /** An imported file sees only what its own imports have declared, and the prelude. */
  @Override
  public Namespace seenFrom(Source file) {
    SourceFile imported =
        imports().stream().filter(each -> each.source() == file).findFirst().orElse(null);
    if (imported == null) {
      return this;
    }
    Definitions view = new Definitions(prelude);
    view.types.putAll(types);
    view.visible.putAll(visible);
    view.visible.values().removeIf(symbol -> symbol.span().isUsers());
    current.visibleIn(imported).stream()
        .map(decl -> decl.span().source())
        .distinct()
        .forEach(seen -> view.visible.putAll(declaredIn(seen)));
    return view;
  }

  /** The function that a file's declaration replaces: never one of another file of the program. */
  Decl.@Nullable Fun replacedBy(Name name) {
    Symbol own = declaredIn(name.span().source()).get(name.text());
    if (current.main().source() != name.span().source()) {
      return functions.get(own);
    }
    Symbol old = visible.get(name.text());
    boolean imported =
        imports().stream().anyMatch(file -> declaredIn(file.source()).containsValue(old));
    return imported ? null : function(name.text());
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
        .filter(name -> usedBy(name.symbol()).stream().anyMatch(used -> isEarlier(used, global)))
        .toList();
  }

  private static boolean isEarlier(Symbol used, Name global) {
    return used.name().equals(global.text())
        && used.span().isUsers()
        && !used.equals(global.symbol());
  }

  /** Whether a type of this name is declared already, and in other words. */
  boolean isChanged(Decl.Data data) {
    return isDeclared(data)
        && !words(data).equals(words(types.getOrDefault(data.name().text(), data)));
  }

  boolean isDeclared(Decl.Data data) {
    return types.containsKey(data.name().text());
  }

  private static List<String> words(Decl.Data data) {
    return Lexer.scan(Source.of("", data.span().text())).tokens().stream()
        .map(Token::text)
        .toList();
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
    return functions.values().stream().filter(fun -> found.contains(fun.name().symbol())).toList();
  }

  /** All that running some code may call. {@code entry} has the newest uses. */
  Set<Symbol> reachableFrom(Set<Symbol> roots, ResolvedProgram entry) {
    return closure(
        roots,
        symbol ->
            entry.uses().containsKey(symbol)
                ? entry.uses().get(symbol).stream().map(Name::symbol).toList()
                : functions.containsKey(symbol) ? usedBy(symbol) : List.of());
  }

  private List<Symbol> usedBy(Symbol function) {
    return uses.getOrDefault(function, List.of()).stream().map(Name::symbol).toList();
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

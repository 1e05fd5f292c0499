package tau.prelude;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.infer.Environment;
import tau.infer.Inference;
import tau.infer.Meaning;
import tau.parser.Parser;
import tau.resolve.Namespace;
import tau.resolve.ResolvedProgram;
import tau.resolve.Resolver;
import tau.source.DiagnosticLog;
import tau.source.Host;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Program;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.TypedProgram;
import tau.types.DataTypes;
import tau.types.Type;
import tau.types.TypeConstructor;
import tau.util.Lists;

/**
 * The names that every program starts with. The part written in Tau is in small modules, and each
 * is parsed and typed when one of its names is first used.
 */
public final class Prelude extends Environment implements Namespace {
  private static final List<String> TYPE_NAMES = List.of("Option", "Map");

  private final Host host;
  private final Set<String> loaded = new HashSet<>();
  private final Map<String, Symbol> symbols = new HashMap<>();
  private final Map<String, Symbol> typeSymbols = new HashMap<>();
  private final Map<Symbol, Function> functions = new HashMap<>();
  private int modulesBeingLoaded;

  public Prelude(Host host) {
    super(null);
    this.host = host;
    for (Type type :
        List.of(
            Type.INT,
            Type.LONG,
            Type.DOUBLE,
            Type.NUM,
            Type.BOOL,
            Type.CHAR,
            Type.STRING,
            Type.UNIT)) {
      defineBuiltIn(type.constructor());
    }
    defineBuiltIn(DataTypes.LIST);
    defineBuiltIn(DataTypes.ARRAY);
  }

  private void defineBuiltIn(TypeConstructor type) {
    Symbol symbol = new Symbol(type.name(), 0, Symbol.Kind.TYPE, Span.NONE);
    typeSymbols.put(type.name(), symbol);
    define(symbol, type);
  }

  /** Which of the prelude's functions this is a copy of; empty for the user's own. */
  public static String nameOf(Symbol function) {
    return function.span().isUsers() ? "" : function.writtenName();
  }

  /** The definition of a function that a program refers to, if it is the prelude's. */
  public @Nullable Function function(Symbol symbol) {
    return functions.get(symbol);
  }

  /** A function that the compiler needs, whether or not programs can see it. */
  public Function function(String module, String name) {
    load(module);
    return Objects.requireNonNull(functions.get(symbols.get(name)), name);
  }

  @Override
  public Set<String> names() {
    Set<String> names = new HashSet<>(Builtins.VISIBLE.keySet());
    for (List<String> module : PreludeIndex.MODULES) {
      names.addAll(module.subList(1, module.size()));
    }
    return names;
  }

  @Override
  public boolean isConstructor(String name) {
    return name.equals("None") || name.equals("Some");
  }

  @Override
  public @Nullable Symbol value(String name) {
    for (List<String> module : PreludeIndex.MODULES) {
      if (module.lastIndexOf(name) > 0) {
        load(module.get(0));
        return symbols.get(name);
      }
    }
    Meaning builtin = Builtins.VISIBLE.get(name);
    if (builtin == null && modulesBeingLoaded > 0) {
      builtin = Builtins.HIDDEN.get(name);
    }
    if (builtin == null) {
      return null;
    }
    if (!symbols.containsKey(name)) {
      Symbol symbol = Symbol.function(name, Span.NONE);
      symbols.put(name, symbol);
      define(symbol, builtin);
    }
    return symbols.get(name);
  }

  @Override
  public @Nullable Symbol type(String name) {
    if (TYPE_NAMES.contains(name)) {
      load(name.toLowerCase(Locale.ROOT));
    }
    return typeSymbols.get(name);
  }

  @Override
  public Set<String> typeNames() {
    Set<String> names = new HashSet<>(typeSymbols.keySet());
    names.addAll(TYPE_NAMES);
    return names;
  }

  private void load(String module) {
    if (!loaded.add(module)) {
      return;
    }
    modulesBeingLoaded++;
    DiagnosticLog log = new DiagnosticLog();
    String file = "prelude/" + module + ".tau";
    Program program =
        new Program(List.of(Parser.parse(Source.library("tau/" + file, host.resource(file)))));
    ResolvedProgram resolved = Resolver.resolve(program, this, log);
    TypedProgram typed = Inference.infer(resolved, this, host, log);
    log.rejectIfErrors();
    modulesBeingLoaded--;
    for (Function function : typed.exports()) {
      symbols.put(function.symbol().name(), function.symbol());
      functions.put(function.symbol(), function);
    }
    Lists.only(Decl.Data.class, resolved.program().main().declarations()).forEach(this::export);
  }

  /** A type whose constructors programs cannot see is opaque. */
  private void export(Decl.Data data) {
    typeSymbols.put(data.name().text(), data.name().symbol());
    for (Decl.Variant variant : data.variants()) {
      symbols.put(variant.name().text(), variant.name().symbol());
      if (!isConstructor(variant.name().text())) {
        Objects.requireNonNull(typeConstructor(data.name().symbol())).makeOpaque();
      }
    }
  }
}

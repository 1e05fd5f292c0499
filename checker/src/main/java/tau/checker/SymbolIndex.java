package tau.checker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tau.infer.Environment;
import tau.resolve.Namespace;
import tau.resolve.ResolvedProgram;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.syntax.Walker;
import tau.types.Kind;
import tau.types.Type;
import tau.types.TypeConstructor;
import tau.types.TypePrinter;

/** Where each symbol of a program is declared and used, and what its type is. */
public final class SymbolIndex {
  private final ResolvedProgram resolved;
  private final Environment environment;
  private final List<Occurrence> occurrences = new ArrayList<>();
  private final Map<Symbol, Definition> definitions = new HashMap<>();

  SymbolIndex(ResolvedProgram resolved, Environment environment) {
    this.resolved = resolved;
    this.environment = environment;
    List<Name> mentions = new ArrayList<>();
    for (SourceFile file : resolved.program().files()) {
      for (Decl declaration : file.declarations()) {
        List<Name> names = namesIn(declaration);
        // A type variable keeps its letter throughout a top-level declaration.
        TypePrinter printer = new TypePrinter();
        for (Name name : names) {
          if (isDeclaration(name)) {
            definitions.put(name.symbol(), define(name.symbol(), printer));
          }
        }
        mentions.addAll(names);
      }
    }
    for (Name name : mentions) {
      Definition definition = definition(name.symbol());
      occurrences.add(new Occurrence(name.span(), definition));
      if (!isDeclaration(name)) {
        definition.uses().add(name.span());
      }
    }
  }

  /** Those that have symbols, from left to right. */
  private static List<Name> namesIn(Decl declaration) {
    List<Name> names = Walker.namesIn(declaration);
    names.removeIf(
        name -> name.meaning() == null || name.text().isEmpty() || !name.span().isUsers());
    names.sort(Comparator.comparingInt(name -> name.span().start()));
    return names;
  }

  private static boolean isDeclaration(Name name) {
    return name.span().equals(name.symbol().span());
  }

  private Definition define(Symbol symbol, TypePrinter printer) {
    if (symbol.isType()) {
      TypeConstructor type = environment.typeConstructor(symbol);
      String text = type == null ? symbol.name() : printer.print(type.of(type.params()));
      return new Definition(symbol, text, "", new ArrayList<>());
    }
    Type type = environment.meaning(symbol).scheme(Span.NONE);
    String text = printer.printWithClasses(type);
    String result = type.kind() == Kind.FUNCTION ? printer.print(type.result()) : "";
    return new Definition(symbol, text, result, new ArrayList<>());
  }

  /** For any symbol of the program or of the prelude. */
  public Definition definition(Symbol symbol) {
    return definitions.computeIfAbsent(symbol, unseen -> define(unseen, new TypePrinter()));
  }

  /** Every name in the program that has a symbol, file by file and from left to right. */
  public List<Occurrence> occurrences() {
    return Collections.unmodifiableList(occurrences);
  }

  /** The name at an offset, or else the one that ends there. */
  public Optional<Occurrence> at(Source file, int offset) {
    return occurrences.stream()
        .filter(each -> file.span(offset, offset).startsIn(each.span()))
        .reduce((earlier, later) -> later);
  }

  /** The values in scope at an offset of the main file, the innermost first, and then the types. */
  public List<Definition> inScope(int offset) {
    SourceFile file = resolved.program().main();
    Namespace topLevel = Objects.requireNonNull(resolved.namespaces().get(file.source()));
    Map<String, Symbol> values = new LinkedHashMap<>();
    for (Symbol local : LocalScope.at(file, offset)) {
      values.putIfAbsent(local.name(), local);
    }
    for (String name : topLevel.names()) {
      values.computeIfAbsent(name, topLevel::value);
    }
    return Stream.concat(
            values.values().stream(), topLevel.typeNames().stream().map(topLevel::type))
        .filter(symbol -> symbol != null && !symbol.name().isEmpty())
        .map(this::definition)
        .toList();
  }
}

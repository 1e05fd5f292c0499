package tau.repl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.checker.Analysis;
import tau.imports.Prompt;
import tau.infer.Environment;
import tau.lexer.Lexer;
import tau.match.MatchChecker;
import tau.prelude.Prelude;
import tau.resolve.Resolver;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Name;
import tau.syntax.OperatorTable;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.util.Lists;

/** The REPL's front end. Checking an entry changes nothing; only {@link #commit} does. */
final class EntryChecker {
  /** An expression becomes a function of this name, which no program can write. */
  static final String EXPRESSION = "$entry";

  private final Prelude prelude;
  private final Definitions definitions;
  private final Host host;
  private final Map<String, String> loadedTexts = new HashMap<>();
  private Environment environment;
  private OperatorTable operators = OperatorTable.BUILT_IN;
  private Map<Symbol, Diagnostic> incomplete = Map.of();

  EntryChecker(Prelude prelude, Host host) {
    this.definitions = new Definitions(prelude);
    this.prelude = prelude;
    this.host = host;
    this.environment = prelude;
  }

  Definitions definitions() {
    return definitions;
  }

  Environment environment() {
    return environment;
  }

  Prompt parse(Lexer.Result lexed) {
    return Prompt.parse(lexed, operators, host);
  }

  /** {@code scope} is a new environment inside {@link #environment}, for the entry's names. */
  CheckedEntry check(Prompt entry, Source source, Environment scope) {
    if (entry instanceof Prompt.Declarations declared) {
      return check(
          false, seeingOldValue(declared.program(), source), source, declared.operators(), scope);
    }
    Program program = asFunction(((Prompt.Expression) entry).exp(), source);
    return check(true, program, source, operators, scope);
  }

  /** A file replaces the functions that it declares. */
  CheckedEntry load(Program program) {
    OperatorTable table = operators;
    for (SourceFile file : program.files()) {
      table = table.with(file.declarations());
    }
    try {
      return check(false, program, Span.NONE.source(), table, new Environment(environment));
    } catch (Rejection rejection) {
      // A hint may have to name a declaration in an import that was left out.
      requireResolvable(program.files());
      throw rejection;
    }
  }

  private CheckedEntry check(
      boolean expression, Program entry, Source source, OperatorTable table, Environment scope) {
    List<SourceFile> files = Lists.filter(entry.files(), file -> !file.source().equals(source));
    if (repeatsAName(files)) {
      requireResolvable(files);
    }
    definitions.startChecking(entry, source);
    Redefinition joined = new Redefinition(definitions, withoutLoadedImports(entry), source);
    Analysis analysis =
        Analysis.of(joined.program(), new Analysis.Surroundings(prelude, definitions, scope), host);
    try {
      return new CheckedEntry(
          expression,
          analysis.resolved(),
          analysis.recoveredTypes(),
          scope,
          table,
          incomplete(analysis),
          analysis.warnings());
    } catch (Rejection rejection) {
      throw joined.explain(rejection);
    }
  }

  /**
   * Loaded imports are seen through {@link Definitions}, which has one meaning for each name. So it
   * would hide that such a name is ambiguous.
   */
  private static boolean repeatsAName(List<SourceFile> files) {
    List<Decl> all = Lists.flatMap(files, SourceFile::declarations);
    List<String> names = Lists.map(Lists.flatMap(all, Decl::names), Name::text);
    Lists.only(Decl.Data.class, all).forEach(data -> names.add("type " + data.name().text()));
    return Set.copyOf(names).size() < names.size();
  }

  /** Refuses the names that the compiler would, with all its errors, whatever has been loaded. */
  private void requireResolvable(List<SourceFile> files) {
    Analysis.of(new Program(files), Analysis.afresh(host), host).resolved();
  }

  private static Program asFunction(Exp exp, Source source) {
    Decl.Clause only = new Decl.Clause(exp.span(), List.of(), null, exp);
    Decl function = new Decl.Fun(exp.span(), new Name(exp.span(), EXPRESSION), List.of(only));
    return new Program(List.of(new SourceFile(source, List.of(function))));
  }

  /** In {@code val x = x + 1} the second x is the old one, so the value is resolved on its own. */
  private Program seeingOldValue(Program entry, Source source) {
    List<Decl> declared = entry.main().declarations();
    if (declared.size() != 1 || !(declared.get(0) instanceof Decl.Val val)) {
      return entry;
    }
    definitions.startChecking(entry, source);
    Program alone =
        new Redefinition(definitions, asFunction(val.value(), source), source).program();
    DiagnosticLog log = new DiagnosticLog();
    Decl function =
        Resolver.resolve(alone, definitions, log).program().main().declarations().get(0);
    log.rejectIfErrors();
    Exp value = ((Decl.Fun) function).clauses().get(0).body();
    Decl resolved = new Decl.Val(val.span(), val.mutable(), val.binding(), value);
    return new Program(List.of(new SourceFile(source, List.of(resolved))));
  }

  /**
   * An import is loaded again if it, or one of its own imports, has been edited since. Of the
   * others only the operators are kept, which no namespace holds.
   */
  private Program withoutLoadedImports(Program entry) {
    List<SourceFile> files = new ArrayList<>();
    Set<Source> edited = new HashSet<>();
    for (SourceFile file : entry.files()) {
      if (file.source().equals(entry.main().source())
          || !file.source().text().equals(loadedTexts.get(path(file)))
          || Lists.any(file.imports(), edited::contains)) {
        edited.add(file.source());
        files.add(file);
      } else {
        List<Decl> kept = new ArrayList<>(file.declarations());
        kept.removeIf(decl -> !(decl instanceof Decl.Operator || decl instanceof Decl.Import));
        files.add(new SourceFile(file.source(), kept));
      }
    }
    return new Program(files);
  }

  private static String path(SourceFile file) {
    return Definitions.path(file.source());
  }

  /**
   * A missing clause may come in a later entry, so that error waits for the function to be used.
   */
  private Map<Symbol, Diagnostic> incomplete(Analysis analysis) {
    Map<Symbol, Diagnostic> missing = new HashMap<>(incomplete);
    List<Diagnostic> errors = analysis.errors();
    for (Function function : analysis.recoveredTypes().allFunctions()) {
      Symbol symbol = function.symbol();
      missing.remove(symbol);
      errors.stream()
          .filter(
              error -> error.span().equals(symbol.span()) && MatchChecker.isMissingClause(error))
          .findFirst()
          .ifPresent(error -> missing.put(symbol, error));
    }
    errors.removeAll(missing.values());
    Rejection.throwIfAny(errors);
    return missing;
  }

  /** Refuses to run an entry that could call a function with a clause missing. */
  void requireComplete(CheckedEntry entry) {
    Set<Symbol> roots = new HashSet<>();
    for (Symbol symbol : entry.resolved().uses().keySet()) {
      if (entry.expression() || symbol.kind() != Symbol.Kind.FUNCTION) {
        roots.add(symbol);
      }
    }
    List<Diagnostic> errors = new ArrayList<>();
    for (Symbol used : definitions.reachableFrom(roots, entry.resolved())) {
      if (entry.incomplete().containsKey(used)) {
        errors.add(entry.incomplete().get(used).hint("add the clause, and try again"));
      }
    }
    Rejection.throwIfAny(errors);
  }

  void commit(CheckedEntry entry) {
    definitions.add(entry.resolved());
    environment = entry.environment();
    operators = entry.operators();
    incomplete = entry.incomplete();
    entry.files().forEach(file -> loadedTexts.put(path(file), file.source().text()));
  }
}

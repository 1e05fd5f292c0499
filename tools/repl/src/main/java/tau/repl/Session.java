package tau.repl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import tau.checker.Analysis;
import tau.host.FileHost;
import tau.host.Messages;
import tau.imports.Loader;
import tau.imports.Prompt;
import tau.infer.Environment;
import tau.lexer.Lexer;
import tau.parser.Parser;
import tau.prelude.Prelude;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Outline;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.Defaults;
import tau.types.Kind;
import tau.types.Type;
import tau.types.TypePrinter;
import tau.util.Lists;

/**
 * The state of a REPL, and what each kind of entry does to it. An entry that fails does nothing.
 */
final class Session {
  private final boolean calculator;
  private final Prelude prelude;
  private final FileHost host;
  private final EntryChecker checker;
  private final EntryRunner runner;
  private final Map<Symbol, Function> functions = new HashMap<>();
  private final List<Variable> globals = new ArrayList<>();
  private final Set<Source> sources = new LinkedHashSet<>();

  Session(boolean calculator, ClassLoader classPath) {
    this.calculator = calculator;
    this.host = new FileHost(classPath);
    this.prelude = new Prelude(host);
    this.checker = new EntryChecker(prelude, host);
    this.runner = new EntryRunner(prelude, classPath);
    if (calculator) {
      ExactLibrary.declareIn(prelude).forEach(checker.definitions()::add);
      declare(checker.load(parse(ExactLibrary.IN_TAU)));
      ExactLibrary.RENAMED.forEach(checker.definitions()::rename);
    }
  }

  Set<String> names() {
    return checker.definitions().names();
  }

  boolean isUnfinished(Source entry) {
    try {
      return Parser.isUnfinished(scan(entry));
    } catch (Rejection notText) {
      return false;
    }
  }

  private Lexer.Result scan(Source entry) {
    return calculator ? new ExactNumbers(entry).scan() : Lexer.scan(entry);
  }

  private CheckedEntry check(Source entry) {
    return calculator
        ? new ExactNumbers(entry).check(checker)
        : checker.check(checker.parse(scan(entry)), entry, new Environment(checker.environment()));
  }

  /** Gives the lines to print in reply. */
  String enter(Source source) {
    CheckedEntry entry = check(source);
    return entry.expression() ? evaluate(entry) : declare(entry);
  }

  Program read(String file) {
    return parse(host.read(file));
  }

  private Program parse(Source file) {
    DiagnosticLog log = new DiagnosticLog();
    Program program = Loader.load(file, host, log);
    if (log.errorCount() > 0) {
      // The whole front end also finds the mistakes that these would hide.
      throw new Rejection(Analysis.of(file, host).errors());
    }
    return program;
  }

  String load(Program program) {
    return declare(checker.load(program));
  }

  /** A type that the program declares otherwise than this session has it. */
  Optional<Name> changedType(Program program) {
    List<Decl> all = Lists.flatMap(program.files(), SourceFile::declarations);
    Decl.Data changed =
        Lists.find(Lists.only(Decl.Data.class, all), checker.definitions()::isChanged);
    return Optional.ofNullable(changed).map(Decl.Data::name);
  }

  private String evaluate(CheckedEntry entry) {
    checker.requireComplete(entry);
    Function function = entry.typed().exports().get(0);
    Type type = new Defaults().apply(function.result());
    Term callee =
        new Term.FunctionRef(Span.NONE, Type.function(List.of(), type), function.symbol());
    Term value = new Term.Call(Span.NONE, type, callee, List.of());
    boolean quoted = !calculator && (type.kind() == Kind.STRING || type.kind() == Kind.CHAR);
    Term text =
        new Term.Operation(
            Span.NONE, Type.STRING, quoted ? Primitive.QUOTE : Primitive.SHOW, List.of(value));
    Object shown = run(entry, text);
    return type.kind() == Kind.UNIT ? "" : shown + (calculator ? "" : " : " + type) + "\n";
  }

  private String declare(CheckedEntry entry) {
    checker.requireComplete(entry);
    List<Function> declared = entry.typed().allFunctions();
    if (entry.typed().initialisers().isEmpty()) {
      declared.forEach(runner::define);
    } else {
      try {
        run(entry, Term.unit());
      } catch (RuntimeException failure) {
        functions.values().forEach(runner::define);
        throw failure;
      }
    }
    checker.commit(entry);
    declared.forEach(function -> functions.put(function.symbol(), function));
    globals.addAll(entry.typed().globals());
    sources.addAll(entry.typed().files());
    Messages.print(EntryWarnings.of(entry, checker.definitions()));
    return calculator ? "" : describe(entry);
  }

  private Object run(CheckedEntry entry, Term body) {
    Symbol main = Symbol.function("main", Span.NONE);
    TypedProgram typed = entry.typed();
    List<Function> exports = List.of(new Function(main, List.of(), body.type(), body));
    TypedProgram program =
        new TypedProgram(
            filesWith(entry), exports, typed.allFunctions(), typed.globals(), typed.initialisers());
    return String.valueOf(runner.run(program));
  }

  private List<Source> filesWith(CheckedEntry entry) {
    Set<Source> files = new LinkedHashSet<>(sources);
    files.addAll(entry.typed().files());
    return Lists.filter(files, file -> !file.isLibrary());
  }

  /** The name and type of all that the entry declares. */
  private static String describe(CheckedEntry entry) {
    StringBuilder out = new StringBuilder();
    for (SourceFile file : entry.files()) {
      for (Decl decl : file.source().isLibrary() ? List.<Decl>of() : file.declarations()) {
        for (Name name : decl.names()) {
          out.append(name.text()).append(" : ").append(typeOf(name, entry));
        }
        if (decl instanceof Decl.Operator operator) {
          out.append(operator.symbol().text())
              .append(" : ")
              .append(typeOf(operator.function(), entry));
        }
      }
    }
    return out.toString();
  }

  private static String typeOf(Name name, CheckedEntry entry) {
    Type type = entry.environment().meaning(name.symbol()).scheme(Span.NONE);
    return new TypePrinter().printWithClasses(type) + "\n";
  }

  String type(Source source) {
    CheckedEntry entry = check(source);
    if (!entry.expression()) {
      throw Diagnostic.error(source.lineSpan(1), "expected an expression, such as a name")
          .rejection();
    }
    Type type = entry.typed().exports().get(0).result();
    return source.text().strip() + " : " + new TypePrinter().printWithClasses(type) + "\n";
  }

  String tree(Source source) {
    Prompt entry = checker.parse(scan(source));
    return entry instanceof Prompt.Declarations declared
        ? Outline.of(declared.program().main()).text()
        : Outline.of(((Prompt.Expression) entry).exp()).text();
  }

  /** The code of a function if the entry is its name, else of the entry, with all that it calls. */
  String jasmin(Source source) {
    CheckedEntry entry = check(source);
    checker.requireComplete(entry);
    Decl.Fun named = checker.definitions().function(source.text().strip());
    List<Function> exports =
        named == null
            ? entry.typed().exports()
            : List.of(Objects.requireNonNull(functions.get(named.name().symbol())));
    List<Function> others = Lists.concat(functions.values(), entry.typed().functions());
    others.removeIf(other -> Lists.any(exports, export -> export.symbol() == other.symbol()));
    List<Variable> fields = Lists.concat(globals, entry.typed().globals());
    return EntryRunner.jasmin(
        new TypedProgram(List.of(source), exports, others, fields, entry.typed().initialisers()),
        prelude);
  }
}

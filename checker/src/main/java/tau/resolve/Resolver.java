package tau.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tau.resolve.FileScope.Declaration;
import tau.resolve.FileScope.Sort;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Source;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;

/**
 * Name resolution: gives each binding a numbered symbol, and each use the symbol of its binding. A
 * file's top-level names see each other in any order, so all are declared before any body is read.
 *
 * <p>A name that has its symbol already keeps it, so the REPL can mix old code with new.
 */
public final class Resolver {
  final Program program;
  final DiagnosticLog log;
  private final Dependencies dependencies = new Dependencies();
  private final Map<String, Integer> bindingCounts = new HashMap<>();
  private final Map<Source, FileScope> fileScopes = new HashMap<>();

  private Resolver(Program program, DiagnosticLog log) {
    this.program = program;
    this.log = log;
  }

  /** A file that sees all of {@code outer} also sees any library file that comes before it. */
  public static ResolvedProgram resolve(Program program, Namespace outer, DiagnosticLog log) {
    return new Resolver(program, log).resolveAll(outer);
  }

  private ResolvedProgram resolveAll(Namespace outer) {
    List<SourceFile> resolved = new ArrayList<>();
    List<FileScope> libraries = new ArrayList<>();
    for (SourceFile file : program.files()) {
      Namespace seen = outer.seenFrom(file.source());
      FileScope scope = new FileScope(file.source(), seen);
      if (seen.equals(outer)) {
        libraries.forEach(scope::importAll);
      }
      for (Source imported : file.imports()) {
        if (fileScopes.containsKey(imported)) {
          scope.importAll(fileScopes.get(imported));
        }
      }
      resolved.add(resolve(file, scope));
      fileScopes.put(file.source(), scope);
      if (file.source().isLibrary()) {
        libraries.add(scope);
      }
    }
    return new ResolvedProgram(
        new Program(resolved),
        dependencies.groups(log),
        dependencies.uses(),
        Map.copyOf(fileScopes));
  }

  private SourceFile resolve(SourceFile file, FileScope scope) {
    List<Decl> decls = new ArrayList<>(file.declarations());
    // Constructors come first, since they decide which names in a pattern bind.
    decls.replaceAll(decl -> decl instanceof Decl.Data data ? declareType(data, scope) : decl);
    decls.replaceAll(decl -> declareNames(decl, scope));
    decls.replaceAll(decl -> decl instanceof Decl.Operator op ? declareOperator(op, scope) : decl);
    decls.replaceAll(decl -> resolveBody(decl, new Scopes(this, scope)));
    return new SourceFile(file.source(), decls);
  }

  /** The number tells apart the bindings of one name. */
  Symbol newSymbol(Name name, Symbol.Kind kind) {
    int number = bindingCounts.merge(name.text(), 1, Integer::sum);
    return new Symbol(name.text(), name.span().isUsers() ? number : 0, kind, name.span());
  }

  private Decl declareType(Decl.Data data, FileScope scope) {
    Name name =
        data.name()
            .meaning(new Symbol(data.name().text(), 0, Symbol.Kind.TYPE, data.name().span()));
    enter(name, scope);
    Symbol.Kind kind =
        data.variants().size() == 1 ? Symbol.Kind.ONLY_CONSTRUCTOR : Symbol.Kind.CONSTRUCTOR;
    List<Decl.Variant> variants = new ArrayList<>();
    for (Decl.Variant variant : data.variants()) {
      variants.add(
          new Decl.Variant(variant.span(), declare(variant.name(), kind, scope), variant.fields()));
    }
    return new Decl.Data(data.span(), name, data.params(), variants);
  }

  private Decl declareNames(Decl decl, FileScope scope) {
    if (decl instanceof Decl.Fun fun) {
      return new Decl.Fun(
          fun.span(), declare(fun.name(), Symbol.Kind.FUNCTION, scope), fun.clauses());
    }
    if (decl instanceof Decl.Extern extern) {
      Name name = declare(extern.name(), Symbol.Kind.FUNCTION, scope);
      return new Decl.Extern(
          extern.span(), name, extern.params(), extern.result(), extern.target());
    }
    if (decl instanceof Decl.Val val) {
      Pattern pattern = new PatternResolver(new Scopes(this, scope), false).bind(val);
      pattern.names().forEach(name -> enter(name, scope));
      return new Decl.Val(
          val.span(), val.mutable(), new Param(pattern, val.binding().annotation()), val.value());
    }
    return decl;
  }

  private Name declare(Name name, Symbol.Kind kind, FileScope scope) {
    if (name.meaning() == null) {
      return enter(name.meaning(newSymbol(name, kind)), scope);
    }
    return scope.source.isLibrary() ? name : enter(name, scope);
  }

  /** A name that is declared twice is marked as damaged, since a use of it may mean either. */
  private Name enter(Name name, FileScope scope) {
    boolean type = name.symbol().isType();
    Declaration first =
        scope.declare(
            type ? Sort.TYPE : Sort.VALUE,
            name.text(),
            new Declaration(name.span(), name.symbol()));
    if (first != null) {
      Diagnostic error =
          Diagnostic.error(
                  name.span(), (type ? "the type `" : "`") + name.text() + "` is declared twice")
              .label(first.span(), "also declared here");
      boolean clauses =
          Objects.requireNonNull(first.symbol()).kind() == Symbol.Kind.FUNCTION
              && name.symbol().kind() == Symbol.Kind.FUNCTION;
      log.add(clauses ? error.hint("the clauses of one function must be adjacent") : error);
      log.markDamaged(first.span());
      log.markDamaged(name.span());
    }
    return name;
  }

  /** An operator is a second name for a top-level function, which no local hides. */
  private Decl declareOperator(Decl.Operator operator, FileScope scope) {
    Name function = new Scopes(this, scope).lookUp(operator.function());
    Sort sort =
        operator.fixity() == Decl.Fixity.PREFIX ? Sort.PREFIX_OPERATOR : Sort.INFIX_OPERATOR;
    scope.replace(
        sort,
        operator.symbol().text(),
        new Declaration(operator.symbol().span(), function.meaning()));
    return new Decl.Operator(
        operator.span(), operator.fixity(), operator.level(), operator.symbol(), function);
  }

  private Decl resolveBody(Decl decl, Scopes scopes) {
    TypeResolver types = new TypeResolver(scopes);
    BodyResolver body = new BodyResolver(scopes, types);
    if (decl instanceof Decl.Data data) {
      return types.resolve(data);
    }
    if (decl instanceof Decl.Extern extern) {
      return new Decl.Extern(
          extern.span(),
          extern.name(),
          types.all(extern.params()),
          types.resolve(extern.result()),
          extern.target());
    }
    if (decl instanceof Decl.Fun fun) {
      return dependencies.add(body.clauses(fun), body.uses());
    }
    if (decl instanceof Decl.Val val) {
      Param binding =
          new Param(val.binding().pattern(), types.optional(val.binding().annotation()));
      return dependencies.add(
          new Decl.Val(val.span(), val.mutable(), binding, body.rewrite(val.value())), body.uses());
    }
    return decl;
  }
}

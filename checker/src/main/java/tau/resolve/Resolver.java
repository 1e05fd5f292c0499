package tau.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;

/**
 * Name resolution: gives each binding a numbered symbol, and each use the symbol of its binding.
 * Top-level names see each other in any order, so all are declared before any body is read.
 *
 * <p>A name that has its symbol already keeps it, so the REPL can mix old code with new.
 */
public final class Resolver {
  private final List<Diagnostic> errors = new ArrayList<>();
  private final Scopes scopes;
  private final Operators operators = new Operators();
  private final Dependencies dependencies = new Dependencies();
  private final ClauseOrder clauseOrder = new ClauseOrder(errors);
  private final Map<String, Name> declared = new HashMap<>();

  private Resolver(Library library) {
    scopes = new Scopes(library, errors);
  }

  public static ResolvedProgram resolve(Program program, Library library) {
    return new Resolver(library).resolve(program);
  }

  private ResolvedProgram resolve(Program program) {
    List<List<Decl>> files = new ArrayList<>();
    for (SourceFile file : program.files()) {
      files.add(new ArrayList<>(file.declarations()));
    }
    // Constructors come first, since they decide which names in a pattern bind.
    for (Step step : Step.values()) {
      for (List<Decl> file : files) {
        for (int i = 0; i < file.size(); i++) {
          file.set(i, take(step, file.get(i)));
        }
      }
    }
    List<List<Decl>> groups = dependencies.groups(errors);
    List<SourceFile> resolved = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      resolved.add(new SourceFile(program.files().get(i).source(), files.get(i)));
    }
    Rejection.throwIfAny(errors);
    return new ResolvedProgram(new Program(resolved), groups, dependencies.uses());
  }

  private enum Step {
    CONSTRUCTORS,
    NAMES,
    OPERATORS,
    BODIES
  }

  private Decl take(Step step, Decl decl) {
    return switch (step) {
      case CONSTRUCTORS -> decl instanceof Decl.Data data ? declareConstructors(data) : decl;
      case NAMES -> declareNames(decl);
      case OPERATORS ->
          decl instanceof Decl.Operator operator ? operators.declare(operator, scopes) : decl;
      case BODIES -> resolveBody(decl);
    };
  }

  private Decl declareConstructors(Decl.Data data) {
    List<Decl.Variant> variants = new ArrayList<>();
    for (Decl.Variant variant : data.variants()) {
      boolean only = data.variants().size() == 1;
      Name name =
          declare(variant.name(), only ? Symbol.Kind.ONLY_CONSTRUCTOR : Symbol.Kind.CONSTRUCTOR);
      variants.add(new Decl.Variant(variant.span(), name, variant.fields()));
    }
    return new Decl.Data(data.span(), data.name(), data.params(), variants);
  }

  private Decl declareNames(Decl decl) {
    if (decl instanceof Decl.Fun fun) {
      return new Decl.Fun(fun.span(), declare(fun.name(), Symbol.Kind.FUNCTION), fun.clauses());
    }
    if (decl instanceof Decl.Extern extern) {
      Name name = declare(extern.name(), Symbol.Kind.FUNCTION);
      return new Decl.Extern(
          extern.span(), name, extern.params(), extern.result(), extern.target());
    }
    if (decl instanceof Decl.Val val) {
      Param binding = new PatternResolver(scopes, errors).bind(val);
      for (Name name : binding.pattern().names()) {
        requireFirst(name);
      }
      return new Decl.Val(val.span(), val.mutable(), binding, val.value());
    }
    return decl;
  }

  private Name declare(Name name, Symbol.Kind kind) {
    return name.meaning() != null ? name : requireFirst(scopes.bind(name, kind));
  }

  private Name requireFirst(Name name) {
    Name first = declared.putIfAbsent(name.text(), name);
    if (first != null) {
      Diagnostic error =
          Diagnostic.error(name.span(), "`" + name.text() + "` is declared twice")
              .label(first.span(), "also declared here");
      boolean clauses =
          first.symbol().kind() == Symbol.Kind.FUNCTION
              && name.symbol().kind() == Symbol.Kind.FUNCTION
              && first.span().source().equals(name.span().source());
      errors.add(clauses ? error.hint("the clauses of one function must be adjacent") : error);
    }
    return name;
  }

  private Decl resolveBody(Decl decl) {
    BodyResolver body = new BodyResolver(scopes, operators, clauseOrder, errors);
    if (decl instanceof Decl.Fun fun) {
      Decl.Fun resolved = body.clauses(fun);
      dependencies.add(resolved, List.of(fun.name()), body.uses());
      return resolved;
    }
    if (decl instanceof Decl.Val val) {
      Decl.Val resolved =
          new Decl.Val(val.span(), val.mutable(), val.binding(), body.rewrite(val.value()));
      dependencies.add(resolved, val.binding().pattern().names(), body.uses());
      return resolved;
    }
    return decl;
  }
}

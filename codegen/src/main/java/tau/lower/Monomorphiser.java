package tau.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tau.core.NameSupply;
import tau.prelude.Prelude;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.EntryPoint;
import tau.typed.Function;
import tau.typed.Term;
import tau.typed.TermRewriter;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.Defaults;
import tau.types.Substitution;
import tau.types.Type;
import tau.types.TypeTooLarge;
import tau.util.Lists;

/**
 * Copies each function once for each type at which it is used, so that no type variable is left and
 * no number is ever boxed. It starts from the compiled file's functions and the globals, so what
 * they do not reach is left out.
 */
public final class Monomorphiser extends TermRewriter {
  private static final int MAX_COPIES = 10_000;

  /** A function that may be generic, and the names of its copies by their types. */
  private record Template(Function function, boolean local, Map<Type, Symbol> copies) {
    Template(Function function, boolean local) {
      this(function, local, new LinkedHashMap<>());
    }
  }

  /** A copy that has been named but not yet made, and the user's code that needs it. */
  private record Request(Function function, Type type, Symbol name, Span use) {}

  private final Prelude prelude;
  private final Overloads overloads;
  private NameSupply names = new NameSupply(false);
  private final Map<Symbol, Template> templates = new HashMap<>();
  private final Map<Variable, Variable> variables = new HashMap<>();
  private final List<Request> requests = new ArrayList<>();
  private Substitution types = new Defaults();
  private Span place = Span.NONE;
  private int extraCopies;

  public Monomorphiser(Prelude prelude) {
    this.prelude = prelude;
    this.overloads = new Overloads(prelude, this);
  }

  public static TypedProgram run(TypedProgram program, Prelude prelude) {
    return new Monomorphiser(prelude).add(program);
  }

  /** Gives only the copies that no earlier addition made. The REPL adds each of its entries. */
  public TypedProgram add(TypedProgram program) {
    names = new NameSupply(false);
    types = new Defaults();
    requests.clear();
    extraCopies = 0;
    try {
      return copyAll(program);
    } catch (TypeTooLarge tooLarge) {
      throw tooLarge.at(place).rejection();
    }
  }

  /** Has every function copied afresh when it is next used. */
  public void forgetCopies() {
    templates.values().forEach(template -> template.copies().clear());
  }

  private TypedProgram copyAll(TypedProgram program) {
    program.allFunctions().forEach(this::define);
    Symbol entry = program.entry().map(Function::symbol).orElse(null);
    for (Function function : program.exports()) {
      Symbol own = function.symbol();
      place = own.span();
      Type type = own == entry ? EntryPoint.of(function).type() : type(function.type());
      request(template(own), type, names.exact(own.name()));
    }
    List<Variable> globals = Lists.map(program.globals(), this::bind);
    List<Term> initialisers = rewriteAll(program.initialisers());
    List<Function> copies = new ArrayList<>();
    while (copies.size() < requests.size()) {
      Request next = requests.get(copies.size());
      place = next.use();
      copies.add(copy(next.function(), next.type(), next.name()));
    }
    int exports = program.exports().size();
    return new TypedProgram(
        program.files(),
        copies.subList(0, exports),
        copies.subList(exports, copies.size()),
        globals,
        initialisers);
  }

  /** Makes a top-level function available, in place of any earlier one with its symbol. */
  public void define(Function function) {
    templates.put(function.symbol(), new Template(function, false));
  }

  private Template template(Symbol symbol) {
    if (!templates.containsKey(symbol)) {
      define(Objects.requireNonNull(prelude.function(symbol)));
    }
    return Objects.requireNonNull(templates.get(symbol));
  }

  /** The name of a function's copy at a type. The first use asks for the copy to be made. */
  Symbol instance(Symbol function, Type type) {
    Template template = template(function);
    Symbol known = template.copies().get(type);
    if (known != null) {
      return known;
    }
    if (!template.copies().isEmpty()) {
      countCopy();
    }
    Substitution around = template.local() ? scope() : new Substitution();
    String name =
        NameSupply.instance(function.name(), around.match(template.function().type(), type));
    return request(template, type, template.local() ? name : names.fresh(name));
  }

  private Symbol request(Template template, Type type, String name) {
    Symbol copy = Symbol.function(name, template.function().symbol().span());
    template.copies().put(type, copy);
    if (!template.local()) {
      requests.add(new Request(template.function(), type, copy, place));
    }
    return copy;
  }

  private void countCopy() {
    if (++extraCopies > MAX_COPIES) {
      throw Diagnostic.error(place, "generic functions need more than " + MAX_COPIES + " copies")
          .hint("each is compiled once for every type that it is used at")
          .rejection();
    }
  }

  private Substitution scope() {
    Substitution inner = new Defaults();
    inner.putAll(types);
    return inner;
  }

  private Function copy(Function function, Type type, Symbol name) {
    Substitution outer = types;
    types = scope();
    types.match(function.type(), type);
    Function copy = rewrite(function);
    types = outer;
    return new Function(name, copy.params(), copy.result(), copy.body());
  }

  @Override
  public Term rewrite(Term term) {
    if (term.span().isUsers()) {
      place = term.span();
    }
    return term.accept(this);
  }

  @Override
  protected Type type(Type type) {
    return types.apply(type);
  }

  @Override
  protected Variable bind(Variable variable) {
    Variable copy = variable.copy(type(variable.type()));
    variables.put(variable, copy);
    return copy;
  }

  @Override
  protected Variable use(Variable variable) {
    return Objects.requireNonNull(variables.get(variable));
  }

  @Override
  public Term visit(Term.FunctionRef node) {
    Type type = type(node.type());
    return new Term.FunctionRef(node.span(), type, instance(node.function(), type));
  }

  /** The rest of the block goes first, since it says which copies of a local function it needs. */
  @Override
  public Term visit(Term.LetFun node) {
    Template template = new Template(node.function(), true);
    templates.put(node.function().symbol(), template);
    Term rest = rewrite(node.body());
    for (Map.Entry<Type, Symbol> wanted : List.copyOf(template.copies().entrySet())) {
      Function copy = copy(node.function(), wanted.getKey(), wanted.getValue());
      rest = new Term.LetFun(node.span(), rest.type(), copy, rest);
    }
    return rest;
  }

  @Override
  public Term visit(Term.Operation node) {
    return overloads.resolve((Term.Operation) super.visit(node));
  }
}

package tau.grader.syllabus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tau.checker.Analysis;
import tau.generator.DefaultAnnotations;
import tau.generator.Feature;
import tau.grader.suite.TestCase;
import tau.host.FileHost;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.parser.Parser;
import tau.prelude.Prelude;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.typed.Function;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TermWalker;
import tau.typed.TypedProgram;
import tau.types.Kind;
import tau.types.Type;

/** Finds what a test asks of a compiler that the handouts up to one lab have not taught. */
final class Syllabus {
  private static final Set<Primitive> SHOWING =
      Set.of(Primitive.PRINT, Primitive.WRITE, Primitive.SHOW);
  private static final Set<Kind> NOT_SCALAR =
      Set.of(Kind.UNIT, Kind.ARRAY, Kind.DATA, Kind.FUNCTION);

  private final int lab;
  private final LabGrammar grammar;
  private final Set<String> untaughtNames = new HashSet<>();
  private final List<String> faults = new ArrayList<>();

  Syllabus(int lab) throws IOException {
    this.lab = lab;
    this.grammar = new LabGrammar(lab);
    Prelude prelude = new Prelude(FileHost.DEFAULT);
    untaughtNames.addAll(prelude.names());
    untaughtNames.addAll(prelude.typeNames());
    Feature.upTo(lab).forEach(feature -> untaughtNames.removeAll(feature.names()));
  }

  /** One line for each, with its place. */
  List<String> faults(TestCase test) {
    faults.clear();
    Optional<Span> stop = grammar.syntaxError(test.source());
    if (stop.isPresent()) {
      require(isMarked(test, stop.get()), stop.get(), "the lab's grammar stops here");
      return List.copyOf(faults);
    }
    checkNames(test.source());
    try {
      checkTypes(test);
    } catch (Rejection rejection) {
      Span place = rejection.diagnostics().get(0).span();
      require(isMarked(test, place), place, rejection.diagnostics().get(0).message());
    }
    return List.copyOf(faults);
  }

  /** A test may use a name of the prelude only if it is taught, or if the test declares it. */
  private void checkNames(Source source) {
    List<Token> tokens = Lexer.scan(source).tokens();
    Set<String> declared = new HashSet<>();
    for (int i = 1; i < tokens.size(); i++) {
      if (tokens.get(i - 1).kind() == TokenKind.FUN) {
        declared.add(tokens.get(i).text());
      }
    }
    require(Feature.FUNCTIONS.isIn(lab) || declared.contains("f"), source.span(0, 0), "no f");
    for (Token token : tokens) {
      boolean known = !untaughtNames.contains(token.text()) || declared.contains(token.text());
      require(known, token.span(), token.text() + " is not taught");
    }
  }

  /** Before inference, the program must mean the same with Int for every missing annotation. */
  private void checkTypes(TestCase test) {
    SourceFile file = Parser.parse(test.source());
    TypedProgram typed =
        check(Feature.INFERENCE.isIn(lab) ? file : new DefaultAnnotations().rewrite(file));
    require(!test.mustBeRejected(), test.source().span(0, 0), "the lab's rules accept this");
    new Limits().walk(typed);
    List<Function> inferred = check(file).exports();
    for (int i = 0; i < inferred.size(); i++) {
      Function function = inferred.get(i);
      List<Type> parts = function.type().arguments();
      List<Type> taught = typed.exports().get(i).type().arguments();
      for (int part = 0; part < parts.size(); part++) {
        boolean same =
            parts.get(part).kind() == taught.get(part).kind()
                || parts.get(part).kind() == Kind.UNKNOWN;
        require(same, function.symbol().span(), "inference finds " + function.type());
      }
    }
  }

  private static TypedProgram check(SourceFile file) {
    return Analysis.of(
            new Program(List.of(file)), Analysis.afresh(FileHost.DEFAULT), FileHost.DEFAULT)
        .typed();
  }

  private static boolean isMarked(TestCase test, Span place) {
    return test.errors().stream().anyMatch(mark -> mark.line() == place.line());
  }

  private void require(boolean holds, Span place, String otherwise) {
    if (!holds) {
      faults.add(place + ": " + otherwise);
    }
  }

  /** The limits that the handouts give in words, since a grammar cannot. */
  private final class Limits extends TermWalker {
    private boolean inLambda;

    @Override
    public void walk(Term term) {
      check(term);
      if (term instanceof Term.Call call && call.callee() instanceof Term.FunctionRef) {
        walkAll(call.arguments());
      } else if (term instanceof Term.LetFun let) {
        inside(false, let.function().body());
        walk(let.body());
      } else if (term instanceof Term.Lambda lambda) {
        inside(true, lambda.body());
      } else {
        super.walk(term);
      }
    }

    private void check(Term term) {
      if (term instanceof Term.Operation node
          && (node.primitive().isComparison() || SHOWING.contains(node.primitive()))) {
        Type type = node.operands().get(0).type();
        require(!NOT_SCALAR.contains(type.kind()), node.span(), "shows or compares a " + type);
      } else if (term instanceof Term.FunctionRef || term instanceof Term.LetFun) {
        require(Feature.CLOSURE.isIn(lab), term.span(), "a function as a value, or a local one");
      } else if (term instanceof Term.Return) {
        require(!inLambda, term.span(), "a return in an fn");
      }
    }

    private void inside(boolean lambda, Term body) {
      boolean outer = inLambda;
      inLambda = lambda;
      walk(body);
      inLambda = outer;
    }
  }
}

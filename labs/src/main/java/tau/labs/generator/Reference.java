package tau.labs.generator;

import java.util.List;
import java.util.Optional;
import tau.infer.Inference;
import tau.interpreter.Interpreter;
import tau.labs.syllabus.Feature;
import tau.match.MatchChecker;
import tau.parser.Loader;
import tau.parser.Parser;
import tau.prelude.Prelude;
import tau.resolve.Resolver;
import tau.runtime.Stop;
import tau.source.Rejection;
import tau.source.Source;
import tau.typed.EntryPoint;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TermRewriter;
import tau.typed.TypedProgram;
import tau.types.Kind;

/** A program as the front end and the reference interpreter see it. */
final class Reference {
  /** Few programs need more, and so few steps are over in milliseconds. */
  private static final long STEP_LIMIT = 20_000;

  private static final ClassLoader JAVA = ClassLoader.getPlatformClassLoader();
  private static final List<Primitive> SHOWING =
      List.of(Primitive.PRINT, Primitive.WRITE, Primitive.SHOW);

  private final String text;
  private final Prelude prelude = new Prelude(Parser::parse);
  private final TypedProgram program;
  private final EntryPoint entry;

  /** Throws a {@link Rejection} if the text is no program. */
  Reference(String text) {
    this.text = text;
    Source source = Source.of(Sample.FILE, text);
    program = Inference.infer(Resolver.resolve(Loader.load(source), prelude), prelude, JAVA);
    MatchChecker.check(program);
    entry = EntryPoint.require(program);
  }

  /** For a program that was edited with no regard to types, and so may be none of the dialect. */
  static Optional<Reference> ifValid(String text, Dialect dialect) {
    try {
      return Optional.of(new Reference(text)).filter(reference -> reference.isIn(dialect));
    } catch (Rejection rejection) {
      return Optional.empty();
    }
  }

  /** Edits add no syntax, but they may change what is shown or compared. */
  private boolean isIn(Dialect dialect) {
    var scalarsOnly =
        new TermRewriter() {
          boolean holds = true;

          @Override
          public Term visit(Term.Operation node) {
            if (node.primitive().isComparison() || SHOWING.contains(node.primitive())) {
              Kind kind = node.operands().get(0).type().kind();
              holds &= kind.isScalar() || (kind == Kind.UNKNOWN && dialect.has(Feature.INFERENCE));
            }
            return super.visit(node);
          }
        };
    scalarsOnly.walk(program);
    return dialect.has(Extra.STRUCTURAL) || scalarsOnly.holds;
  }

  /** Empty if the program runs for too long, or the entry does not take these arguments. */
  Optional<Sample> run(List<String> arguments, String input) {
    String[] words = arguments.toArray(new String[0]);
    Interpreter interpreter = new Interpreter(program, prelude, JAVA, STEP_LIMIT);
    try {
      entry.arguments(words);
      Outcome outcome = Outcome.of(input, () -> interpreter.run(words));
      return Optional.of(new Sample(text, List.copyOf(arguments), input, outcome));
    } catch (Stop tooLongOrMisused) {
      return Optional.empty();
    }
  }
}

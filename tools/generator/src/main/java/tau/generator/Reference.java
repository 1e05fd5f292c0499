package tau.generator;

import java.util.List;
import java.util.Optional;
import tau.checker.Analysis;
import tau.host.FileHost;
import tau.interpreter.Interpreter;
import tau.prelude.Prelude;
import tau.runtime.Stop;
import tau.source.Rejection;
import tau.source.Source;
import tau.typed.EntryPoint;
import tau.typed.TypedProgram;

/** A program as the front end and the reference interpreter see it. */
final class Reference {
  /** Few programs need more, and so few steps are over in milliseconds. */
  private static final long STEP_LIMIT = 20_000;

  private static final ClassLoader JAVA = ClassLoader.getPlatformClassLoader();

  private final String text;
  private final Prelude prelude;
  private final TypedProgram program;
  private final EntryPoint entry;

  /** Throws a {@link Rejection} if the text is no program. */
  Reference(String text) {
    this.text = text;
    Analysis analysis = Analysis.of(Source.of(Sample.FILE, text), new FileHost(JAVA));
    prelude = analysis.prelude();
    program = analysis.typed();
    entry = EntryPoint.require(program);
  }

  /** For a program that was edited with no regard to types, and so may be none of the dialect. */
  static Optional<Reference> ifValid(String text, Dialect dialect) {
    try {
      return Optional.of(new Reference(text)).filter(each -> each.limits(dialect).areKept());
    } catch (Rejection rejection) {
      return Optional.empty();
    }
  }

  LabLimits limits(Dialect dialect) {
    return new LabLimits(program, dialect);
  }

  /** Empty if the program runs for too long, or the entry does not take these arguments. */
  Optional<Sample> run(List<String> arguments, String input) {
    String[] words = arguments.toArray(new String[0]);
    Interpreter interpreter = new Interpreter(program, prelude, JAVA, STEP_LIMIT);
    try {
      entry.arguments(words);
      Behaviour outcome = Behaviour.of(input, () -> interpreter.run(words));
      return Optional.of(new Sample(text, List.copyOf(arguments), input, outcome));
    } catch (Stop tooLongOrMisused) {
      return Optional.empty();
    }
  }
}

package tau.interpreter;

import java.util.List;
import java.util.concurrent.ExecutionException;
import tau.Runtime;
import tau.prelude.Prelude;
import tau.runtime.DeepStack;
import tau.runtime.Frame;
import tau.runtime.Output;
import tau.runtime.Stop;
import tau.source.Span;
import tau.syntax.Unit;
import tau.typed.EntryPoint;
import tau.typed.Function;
import tau.typed.Term;
import tau.typed.TypedProgram;

/**
 * The reference interpreter: runs a typed program as it stands, with no lowering, so that it says
 * what every back end must do. {@link Evaluator} has the rule for each construct.
 *
 * <p>A value is an Integer, Long, Double, Num, Boolean, Character, String or Unit, an {@code
 * Object[]} for an array, a {@link Data} or a {@link Closure}. Values carry their types, so one
 * generic function serves at all its types.
 */
public final class Interpreter {
  /** Each call in Tau takes about a dozen Java frames. */
  private static final long STACK_BYTES = 2L << 30;

  private final TypedProgram program;
  private final RunState state;

  /** {@code classPath} holds the externs. Past {@code stepLimit} it throws {@link OutOfSteps}. */
  public Interpreter(TypedProgram program, Prelude prelude, ClassLoader classPath, long stepLimit) {
    this.program = program;
    this.state = new RunState(program, prelude, classPath, stepLimit);
  }

  /** Calls the entry with the words of a command line. A run that ends early throws a Stop. */
  public void run(String[] words) {
    EntryPoint entry = EntryPoint.require(program);
    List<Object> arguments =
        entry.takesAllWords()
            ? List.of(Data.list(List.of(words)))
            : List.of(entry.arguments(words));
    try {
      DeepStack.call(STACK_BYTES, () -> start(entry.function(), arguments));
    } catch (ExecutionException e) {
      Throwable thrown = e.getCause() == null ? e : e.getCause();
      throw thrown instanceof Stop stop ? stop : state.crash(thrown);
    }
  }

  private Object start(Function entry, List<Object> arguments) {
    state.enter(Frame.INITIALISER, Span.NONE);
    for (Term initialiser : program.initialisers()) {
      initialiser.accept(new Evaluator(state));
    }
    state.leave();
    Object result = state.function(entry.symbol()).call(arguments, Span.NONE, state);
    if (result != Unit.VALUE) {
      Runtime.print(Display.show(result, state));
    }
    Output.finish();
    return result;
  }
}

package tau.interpreter;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import tau.Runtime;
import tau.prelude.Prelude;
import tau.runtime.Arguments;
import tau.runtime.DeepStack;
import tau.runtime.Frame;
import tau.runtime.Stop;
import tau.source.Span;
import tau.syntax.Unit;
import tau.typed.Function;
import tau.typed.Term;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Type;
import tau.types.TypeVariable;

/**
 * The reference interpreter: runs a typed program as it stands, with no lowering, so that it says
 * what every back end must do. {@link Evaluator} has the rule for each construct.
 *
 * <p>A value is an Integer, Long, Double, Num, Boolean, Character, String or Unit, an {@code
 * Object[]} for an array, a {@link Data} or a {@link Closure}. Values know what they are, so one
 * generic function serves at all its types.
 */
public final class Interpreter {
  /** A call in Tau is a dozen calls here. */
  private static final long STACK_BYTES = 2L << 30;

  private final TypedProgram program;
  private final Machine machine;

  /** {@code classPath} holds the externs. Past {@code stepLimit} it throws {@link OutOfSteps}. */
  public Interpreter(TypedProgram program, Prelude prelude, ClassLoader classPath, long stepLimit) {
    this.program = program;
    this.machine = new Machine(program, prelude, classPath, stepLimit);
  }

  /** Calls the entry with the words of a command line. A run that ends early throws a Stop. */
  public void run(String[] words) {
    Function entry =
        program
            .entry()
            .orElseThrow(() -> Stop.rejected("there is nothing to run: no function main or f"));
    List<Object> arguments = arguments(entry, words);
    try {
      DeepStack.call(STACK_BYTES, () -> start(entry, arguments));
    } catch (ExecutionException e) {
      Throwable thrown = e.getCause() == null ? e : e.getCause();
      throw thrown instanceof Stop stop ? stop : machine.crash(thrown);
    }
  }

  private Object start(Function entry, List<Object> arguments) {
    machine.enter(Frame.INITIALISER, Span.NONE);
    for (Term initialiser : program.initialisers()) {
      initialiser.accept(new Evaluator(machine));
    }
    machine.leave();
    Object result = machine.function(entry.symbol()).call(arguments, Span.NONE, machine);
    if (result != Unit.VALUE) {
      Runtime.print(Display.show(result, machine));
    }
    return result;
  }

  private static List<Object> arguments(Function entry, String[] words) {
    List<Type> types = Variable.typesOf(entry.params());
    if (types.size() == 1 && types.get(0).constructor() == DataTypes.LIST) {
      return List.of(Data.list(List.of(words)));
    }
    List<Class<?>> classes = new ArrayList<>();
    for (Type type : types) {
      Type decided = type.resolved() instanceof TypeVariable open ? open.fallback() : type;
      if (!decided.kind().isScalar() || decided.kind() == Kind.CHAR) {
        throw Stop.rejected("the entry takes " + type + ", which no word can give");
      }
      classes.add(Arguments.typeNamed(decided.constructor().name()));
    }
    return List.of(Arguments.read(entry.symbol().name(), classes, words));
  }
}

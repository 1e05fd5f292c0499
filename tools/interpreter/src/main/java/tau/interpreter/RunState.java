package tau.interpreter;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tau.Runtime;
import tau.host.JavaMethods;
import tau.prelude.Prelude;
import tau.runtime.Crash;
import tau.runtime.Failure;
import tau.runtime.Frame;
import tau.runtime.Stop;
import tau.source.SourceNames;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.syntax.Unit;
import tau.typed.Extern;
import tau.typed.Function;
import tau.typed.TypedProgram;
import tau.typed.Variable;

/** The state of one run: the globals, the calls in progress and the steps that are left. */
final class RunState {
  private static final int MAX_DEPTH = 1_250_000;

  /** As many calls as the JVM keeps in a trace. */
  private static final int MAX_TRACE = 1024;

  private record Activation(String function, Span calledAt) {}

  private final Prelude prelude;
  private final ClassLoader classPath;
  private final SourceNames files;
  private final Map<Symbol, Closure> functions = new HashMap<>();
  private final Map<Variable, Object> globals = new HashMap<>();
  private final IdentityHashMap<Extern, Method> externs = new IdentityHashMap<>();
  private final List<Activation> calls = new ArrayList<>();
  private Span place = Span.NONE;
  private long stepsLeft;

  RunState(TypedProgram program, Prelude prelude, ClassLoader classPath, long stepLimit) {
    this.prelude = prelude;
    this.classPath = classPath;
    this.files = new SourceNames(program.files());
    this.stepsLeft = stepLimit;
    for (Function function : program.allFunctions()) {
      functions.put(function.symbol(), Closure.of(function, Scope.empty()));
    }
  }

  /** A top-level function of the program or of the prelude. */
  Closure function(Symbol symbol) {
    return functions.computeIfAbsent(
        symbol, s -> Closure.of(Objects.requireNonNull(prelude.function(s)), Scope.empty()));
  }

  /** The sorted pairs of a Map, as a list. */
  Object entries(Data map) {
    Span asked = place;
    return function(prelude.function("map", "entries").symbol()).call(List.of(map), asked, this);
  }

  Object global(Variable variable) {
    return Objects.requireNonNull(globals.get(variable));
  }

  void setGlobal(Variable variable, Object value) {
    globals.put(variable, value);
  }

  Object callJava(Extern extern, List<Object> arguments) {
    Method method = externs.computeIfAbsent(extern, e -> JavaMethods.find(e, classPath));
    try {
      Object result =
          method.invoke(null, arguments.stream().filter(a -> a != Unit.VALUE).toArray());
      return switch (extern.type().result().kind()) {
        case UNIT -> Unit.VALUE;
        case STRING -> Runtime.nonNull((String) result);
        default -> result;
      };
    } catch (Failure failure) {
      throw crash(failure);
    } catch (InvocationTargetException e) {
      Throwable thrown = e.getTargetException();
      throw thrown instanceof Stop stop ? stop : crash(thrown);
    } catch (IllegalAccessException e) {
      throw crash(e);
    }
  }

  /** A step is a call, a turn of a loop, or about as much work inside a primitive. */
  void spend(long steps) {
    stepsLeft -= steps;
    if (stepsLeft < 0) {
      throw new OutOfSteps();
    }
  }

  /** Notes the operation that is about to run, in case it fails. */
  void reach(Span operation) {
    place = operation;
  }

  void enter(String function, Span calledAt) {
    place = calledAt;
    if (calls.size() == MAX_DEPTH) {
      throw crash(new StackOverflowError());
    }
    calls.add(new Activation(function, calledAt));
  }

  /** A failure skips this, and so leaves the calls for {@link #crash} to read. */
  void leave() {
    calls.remove(calls.size() - 1);
  }

  /** The prelude has no lines, so a failure inside it is at the user's call. */
  Crash crash(Throwable cause) {
    List<Frame> trace = new ArrayList<>();
    Span span = place;
    for (int i = calls.size() - 1; i >= 0 && trace.size() < MAX_TRACE; i--) {
      if (span.isUsers()) {
        trace.add(new Frame(calls.get(i).function(), files.of(span.source()), span.line()));
      }
      span = calls.get(i).calledAt();
    }
    return new Crash(Failure.causeOf(cause), trace);
  }
}

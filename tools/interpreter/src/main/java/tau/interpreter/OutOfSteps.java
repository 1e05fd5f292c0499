package tau.interpreter;

import tau.runtime.Stop;

/** Ends a run that has done as much work as it was allowed. */
public final class OutOfSteps extends Stop {
  OutOfSteps() {
    super(FAILED, "error: the program ran for too long");
  }
}

package tau.driver.run;

import tau.driver.Pipeline;
import tau.interpreter.Interpreter;

/** Runs the typed tree on the reference interpreter. Nothing is lowered or optimised. */
public final class OnInterpreter implements Backend {
  @Override
  public void run(Pipeline pipeline, String[] words) {
    ClassLoader externs = pipeline.settings.classPath();
    new Interpreter(pipeline.typed.get(), pipeline.prelude, externs, Long.MAX_VALUE).run(words);
  }
}

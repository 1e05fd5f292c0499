package tau.run;

import tau.codegen.Pipeline;
import tau.interpreter.Interpreter;

/** Runs the typed tree on the reference interpreter. Nothing is lowered or optimised. */
public record OnInterpreter(ClassLoader classPath) implements Backend {
  @Override
  public void run(Pipeline pipeline, String[] words) {
    new Interpreter(pipeline.typed(), pipeline.prelude(), classPath, Long.MAX_VALUE).run(words);
  }
}

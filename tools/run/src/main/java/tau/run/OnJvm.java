package tau.run;

import java.util.Map;
import tau.codegen.Pipeline;
import tau.jasmin.assemble.AssemblyLine;
import tau.runtime.Entry;
import tau.runtime.MemoryLoader;
import tau.typed.EntryPoint;

/** Runs a program's classes in this JVM, as {@code Driver} does in one of its own. */
public record OnJvm(ClassLoader classPath) implements Backend {
  @Override
  public void run(Pipeline pipeline, String[] words) {
    run(pipeline, AssemblyLine.classFiles(pipeline.classes()), words);
  }

  public void run(Pipeline pipeline, Map<String, byte[]> classFiles, String[] words) {
    start(pipeline, new MemoryLoader(classFiles, classPath), words);
  }

  /** Runs the entry among a loader's classes, which may be the stack VM's. */
  static void start(Pipeline pipeline, ClassLoader loader, String[] words) {
    EntryPoint.require(pipeline.typed());
    Entry.find(pipeline.settings.className().replace('/', '.'), loader).run(words);
  }
}

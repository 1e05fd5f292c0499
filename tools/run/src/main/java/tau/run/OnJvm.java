package tau.run;

import java.lang.reflect.Method;
import java.util.Map;
import tau.codegen.Pipeline;
import tau.jasmin.assemble.AssemblyLine;
import tau.runtime.Entry;
import tau.runtime.MemoryLoader;
import tau.typed.EntryPoint;

/** Has {@code Driver} run a program's classes in this JVM. */
public record OnJvm(ClassLoader classPath) implements Backend {
  @Override
  public void run(Pipeline pipeline, String[] words) {
    run(pipeline, AssemblyLine.classFiles(pipeline.classes()), words);
  }

  public void run(Pipeline pipeline, Map<String, byte[]> classFiles, String[] words) {
    EntryPoint.require(pipeline.typed());
    ClassLoader loader = new MemoryLoader(classFiles, classPath);
    try {
      // Driver is in no package, so Java has no way to import it.
      Method run = loader.loadClass("Driver").getMethod("run", ClassLoader.class, String[].class);
      run.invoke(null, loader, words);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof RuntimeException stop ? stop : new IllegalStateException(e);
    }
  }

  /** Runs the entry among the stack VM's classes. */
  static void start(Pipeline pipeline, ClassLoader loader, String[] words) {
    EntryPoint.require(pipeline.typed());
    Entry.find(pipeline.settings.className().replace('/', '.'), loader).run(words);
  }
}

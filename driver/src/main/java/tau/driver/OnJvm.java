package tau.driver;

import java.util.Map;
import tau.runtime.Entry;
import tau.runtime.MemoryLoader;
import tau.typed.EntryPoint;

/** Runs a program's classes in this JVM, as {@code Driver} does in one of its own. */
public final class OnJvm implements Backend {
  @Override
  public void run(Pipeline pipeline, String[] words) {
    run(pipeline, Assembly.bare(pipeline.classes.get()).classFiles(), words);
  }

  static void run(Pipeline pipeline, Map<String, byte[]> classFiles, String[] words) {
    EntryPoint.require(pipeline.typed.get());
    ClassLoader loader = new MemoryLoader(classFiles, pipeline.settings.classPath());
    Entry.find(pipeline.settings.className().replace('/', '.'), loader).run(words);
  }
}

package tau.driver.fuzz;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tau.codegen.Assembly;
import tau.codegen.Pipeline;
import tau.host.FileHost;
import tau.jasmin.assemble.Assembler;
import tau.run.Backend;
import tau.runtime.Entry;
import tau.runtime.MemoryLoader;

/** The JVM back end, but the same text is assembled only once: most classes for data recur. */
final class RememberingJvm implements Backend {
  private static final int MAX_REMEMBERED = 20_000;

  private final Map<String, byte[]> byText = new ConcurrentHashMap<>();

  @Override
  public void run(Pipeline pipeline, String[] words) {
    if (byText.size() > MAX_REMEMBERED) {
      byText.clear();
    }
    Map<String, byte[]> classFiles = new HashMap<>();
    Assembly.bare(pipeline.classes())
        .texts()
        .forEach(
            (name, text) ->
                classFiles.put(
                    name, byText.computeIfAbsent(text, key -> Assembler.assemble(key).bytes())));
    Entry.find("Tau", new MemoryLoader(classFiles, FileHost.DEFAULT.classPath())).run(words);
  }
}

package tau.labs.runner;

import java.lang.reflect.Method;
import java.util.Optional;
import java.util.TreeSet;
import tau.runtime.Entry;

/** Finds a program's entry and calls it. */
final class Launch {
  private Launch() {}

  static long run(Job job, ClassLoader loader) {
    Entry.find(mainClass(job, loader), loader).run(job.arguments().toArray(new String[0]));
    return 0;
  }

  /** The class that the test names, else the first that has a Java {@code main}, else Tau. */
  private static String mainClass(Job job, ClassLoader loader) {
    if (job.classes().containsKey(job.mainClass())) {
      return job.mainClass();
    }
    for (String internalName : new TreeSet<>(job.classes().keySet())) {
      String name = internalName.replace('/', '.');
      if (javaMain(name, loader).isPresent()) {
        return name;
      }
    }
    return "Tau";
  }

  private static Optional<Method> javaMain(String name, ClassLoader loader) {
    try {
      return Optional.of(loader.loadClass(name).getMethod("main", String[].class));
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }
}

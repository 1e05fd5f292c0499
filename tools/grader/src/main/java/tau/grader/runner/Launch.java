package tau.grader.runner;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.runtime.Entry;
import tau.runtime.Stop;
import tau.source.Source;
import tau.vm.Halt;
import tau.vm.Machine;
import tau.workbench.read.JasminReader;

/** Finds a program's entry and calls it, on the JVM or, to count its instructions, on the VM. */
final class Launch {
  private final Job job;
  private @Nullable Machine machine;

  Launch(Job job) {
    this.job = job;
  }

  /** Throws a Stop unless the program ends normally. */
  void run(ClassLoader loader) {
    String[] words = job.arguments().toArray(new String[0]);
    if (job.counted().isEmpty()) {
      entry(loader).run(words);
      return;
    }
    List<ClassDef> classes = new ArrayList<>();
    for (String text : job.counted()) {
      classes.addAll(JasminReader.read(Source.of(job.mainClass() + ".j", text)).orReject());
    }
    machine = Machine.counting(classes, loader, Machine.NO_LIMIT);
    try {
      entry(machine.loader()).run(words);
    } catch (Stop stop) {
      Halt halt = machine.halt();
      if (halt == null) {
        throw stop;
      }
      throw halt.reason() == Halt.Reason.EXIT
          ? new Stop(halt.status(), "")
          : Stop.rejected(halt.toString());
    }
  }

  Profile profile() {
    return machine == null ? Profile.NONE : Profile.of(machine.counts());
  }

  /** The entry of the class that the test names, else any Java {@code main}, else Tau's entry. */
  private Entry entry(ClassLoader loader) {
    boolean named = job.classes().containsKey(job.mainClass());
    for (String name : named ? List.of(job.mainClass()) : new TreeSet<>(job.classes().keySet())) {
      Optional<Method> main = javaMain(name.replace('/', '.'), loader);
      if (main.isPresent()) {
        return new Entry(main.get());
      }
    }
    return Entry.find(named ? job.mainClass() : "Tau", loader);
  }

  private static Optional<Method> javaMain(String name, ClassLoader loader) {
    try {
      return Optional.of(loader.loadClass(name).getMethod("main", String[].class))
          .filter(method -> Modifier.isStatic(method.getModifiers()));
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }
}

package tau.codegen;

import static java.util.Objects.requireNonNull;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import tau.host.FileHost;
import tau.jasmin.assemble.AssemblyLine;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.MethodDef;
import tau.runtime.DeepStack;
import tau.runtime.Entry;
import tau.runtime.MemoryLoader;
import tau.source.Source;

/** A test's program, compiled as far as the test asks. */
record Compiled(Pipeline pipeline) {
  static Compiled plain(String program) {
    return of(program, Settings.DEFAULT);
  }

  static Compiled optimised(String program) {
    return of(program, new Settings(true, "Tau"));
  }

  private static Compiled of(String program, Settings settings) {
    return new Compiled(new Pipeline(Source.of("test.tau", program), FileHost.DEFAULT, settings));
  }

  String show(Stage stage) {
    return onDeepStack(() -> stage.print(pipeline));
  }

  List<ClassDef> classes() {
    return onDeepStack(pipeline::classes);
  }

  /** The Jasmin of one method. */
  String method(String name) {
    return show(Stage.JASMIN)
        .split("\\.method [a-z ]*\\Q" + name + "(", 2)[1]
        .split("\\.end method", 2)[0];
  }

  List<MethodDef> methods() {
    return classes().get(0).methods();
  }

  Object call(Object... arguments) {
    ClassLoader loader =
        new MemoryLoader(AssemblyLine.classFiles(classes()), Compiled.class.getClassLoader());
    return Entry.find("Tau", loader).call(arguments);
  }

  static void assertHas(String text, String... parts) {
    for (String part : parts) {
      assertTrue(text + "\nshould have: " + part, text.contains(part));
    }
  }

  static void assertLacks(String text, String part) {
    assertFalse(text + "\nshould lack: " + part, text.contains(part));
  }

  static long count(String text, String part) {
    return text.lines().filter(line -> line.contains(part)).count();
  }

  private static <T> T onDeepStack(Callable<T> task) {
    try {
      return requireNonNull(DeepStack.call(DeepStack.FOR_COMPILER, task));
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
    }
  }
}

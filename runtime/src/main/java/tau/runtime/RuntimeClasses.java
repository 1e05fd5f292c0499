package tau.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The class files that go beside a compiled program, so that it runs without the toolkit. */
public final class RuntimeClasses {
  private static final List<String> NAMES =
      List.of(
          "tau/Num",
          "tau/Num$Large",
          "tau/Runtime",
          "tau/runtime/Arguments",
          "tau/runtime/CheckedMath",
          "tau/runtime/Crash",
          "tau/runtime/DeepStack",
          "tau/runtime/Division",
          "tau/runtime/DoubleText",
          "tau/runtime/Entry",
          "tau/runtime/Entry$1",
          "tau/runtime/Failure",
          "tau/runtime/Frame",
          "tau/runtime/Input",
          "tau/runtime/LineTable",
          "tau/runtime/Output",
          "tau/runtime/Quoting",
          "tau/runtime/StandardOutput",
          "tau/runtime/StandardOutput$Abort",
          "tau/runtime/StandardOutput$Installed",
          "tau/runtime/StandardOutput$LastFlush",
          "tau/runtime/Stop",
          "tau/runtime/TextFiles");

  private RuntimeClasses() {}

  /** Each class's bytes by its internal name, such as {@code tau/Runtime}. */
  public static Map<String, byte[]> all() {
    Map<String, byte[]> classes = new LinkedHashMap<>();
    for (String name : NAMES) {
      classes.put(name, bytesOf(name));
    }
    return classes;
  }

  /** The bytes of one of the toolkit's own classes. */
  public static byte[] bytesOf(String name) {
    // Through the module, which skips the class loader's slow search of the JDK.
    try (InputStream in = RuntimeClasses.class.getModule().getResourceAsStream(name + ".class")) {
      return Objects.requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

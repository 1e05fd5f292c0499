package tau.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tau.source.Host;
import tau.source.JavaSignature;
import tau.source.Source;
import tau.source.Span;

/** Gives the compiler the files on disk, and the classes of a class path. */
public record FileHost(ClassLoader classPath) implements Host {
  /** Its classes are the JDK's and the run-time library's. */
  public static final FileHost DEFAULT = new FileHost(FileHost.class.getClassLoader());

  @Override
  public Source read(String path) {
    return SourceFiles.read(path);
  }

  @Override
  public String realPath(String path) {
    try {
      return new File(path).getCanonicalPath();
    } catch (IOException noSuchPath) {
      return path;
    }
  }

  @Override
  public Source prelude(String module) {
    String name = "tau/prelude/" + module + ".tau";
    return Source.library(name, resource(name));
  }

  @Override
  public String grammar() {
    return resource("tau/parser/Tau.cup");
  }

  @Override
  public List<JavaSignature> staticMethods(String className, Span use) {
    List<JavaSignature> signatures = new ArrayList<>();
    for (Method method : JavaMethods.staticMethods(className, use, classPath)) {
      signatures.add(JavaMethods.signature(method));
    }
    return signatures;
  }

  private static String resource(String name) {
    // Through the module, which skips the class loader's slow search of the JDK.
    try (InputStream in = Host.class.getModule().getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

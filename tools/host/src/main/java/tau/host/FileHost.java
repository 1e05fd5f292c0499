package tau.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import tau.source.Host;
import tau.source.JavaSignature;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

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
  public List<JavaSignature> staticMethods(String className, Span use) {
    return Lists.map(JavaMethods.staticMethods(className, use, classPath), JavaMethods::signature);
  }

  @Override
  public String resource(String name) {
    // Through the module, which skips the class loader's slow search of the JDK.
    try (InputStream in = Host.class.getModule().getResourceAsStream("tau/" + name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

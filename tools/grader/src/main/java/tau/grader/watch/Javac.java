package tau.grader.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The JDK's compiler, writing to memory. It keeps its index of the JDK and the jars. */
final class Javac implements AutoCloseable {
  private final JavaCompiler compiler;
  private final StandardJavaFileManager files;

  Javac(JavaCompiler compiler) {
    this.compiler = compiler;
    this.files = compiler.getStandardFileManager(null, null, UTF_8);
  }

  /** The class files by internal name, or else the errors as javac prints them. */
  record Output(Map<String, byte[]> classes, Optional<String> errors) {}

  Output compile(Collection<Path> sources, List<Path> classPath, int release) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-nowarn"));
    if (release != Runtime.version().feature()) {
      options.addAll(List.of("--release", Integer.toString(release)));
    }
    Iterable<? extends JavaFileObject> units = files.getJavaFileObjectsFromPaths(sources);
    StringWriter log = new StringWriter();
    boolean compiled = compiler.getTask(log, into(classes), null, options, null, units).call();
    return new Output(classes, compiled ? Optional.empty() : Optional.of(log.toString()));
  }

  private JavaFileManager into(Map<String, byte[]> classes) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name.replace('.', '/'), toByteArray());
              }
            };
          }
        };
      }
    };
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}

package tau.grader.warm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;

/** The standard streams of one run: files, as they are for a process, and buffered alike. */
final class RedirectedStreams implements Closeable {
  final FileInputStream in;
  final FileOutputStream out;
  final FileOutputStream err;

  RedirectedStreams(WorkOrder order) throws IOException {
    File input = new File(order.streams(), "stdin");
    Files.write(input.toPath(), order.input().getBytes(UTF_8));
    in = new FileInputStream(input);
    out = new FileOutputStream(order.output());
    err = new FileOutputStream(order.errors());
    System.setIn(new BufferedInputStream(in));
    System.setOut(printing(out, "stdout.encoding"));
    System.setErr(printing(err, "stderr.encoding"));
  }

  /** JDK 19 brought the property; before, a stream into a file has the default encoding. */
  private static PrintStream printing(FileOutputStream file, String property) throws IOException {
    String usual = Charset.defaultCharset().name();
    String encoding = Runtime.version().feature() < 19 ? usual : System.getProperty(property);
    return new PrintStream(new BufferedOutputStream(file), true, encoding);
  }

  /** Flushes nothing, since the end of a process does not. */
  @Override
  public void close() throws IOException {
    try (in;
        out) {
      err.close();
    }
  }
}

package tau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads and writes whole files as UTF-8, for a running program. */
public final class TextFiles {
  private TextFiles() {}

  public static String read(String path) {
    try (InputStream in = new FileInputStream(path)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new Failure("cannot read " + e.getMessage());
    }
  }

  public static void write(String path, String text) {
    try (OutputStream out = new FileOutputStream(path)) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new Failure("cannot write " + e.getMessage());
    }
  }
}

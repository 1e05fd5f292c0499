import static java.nio.charset.StandardCharsets.UTF_8;

import jasmin.ClassFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs Jasmin on each class of a {@code .j} file, and writes the class files beside it. */
public final class Assemble {
  private static final Pattern CLASS_START =
      Pattern.compile("(?m)^(\\h*\\.source\\h.*\\R(\\s|;.*)*+)?\\h*\\.(class|interface)\\h");
  private static final Pattern FIELD_NAME =
      Pattern.compile(
          "(?m)^(\\h*\\.field(?:\\h+(?:public|private|static|final))*+\\h+)([^\\s\"]+)");

  public static void main(String[] args) {
    try {
      file(Path.of(args[0]));
    } catch (Exception e) {
      System.err.println(args[0] + ": error: " + e.getMessage());
      System.err.println("  hint: `tau check " + args[0] + "` explains");
      System.exit(1);
    }
  }

  static void file(Path file) throws Exception {
    // This Jasmin wants a field's name quoted, where the classic one wants it bare.
    String text = FIELD_NAME.matcher(Files.readString(file)).replaceAll("$1\"$2\"");
    Matcher header = CLASS_START.matcher(text);
    if (!header.find()) {
      throw new IllegalArgumentException("there is no .class line");
    }
    int start = 0;
    while (start < text.length()) {
      int end = header.find() ? header.start() : text.length();
      String earlierLines = text.substring(0, start).replaceAll(".", "");
      oneClass(earlierLines + text.substring(start, end) + "\n", file);
      start = end;
    }
  }

  private static void oneClass(String text, Path file) throws Exception {
    ClassFile assembled = new ClassFile();
    assembled.readJasmin(new ByteArrayInputStream(text.getBytes(UTF_8)), file.toString(), false);
    if (assembled.errorCount() > 0) {
      throw new IllegalArgumentException("Jasmin cannot assemble this");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    assembled.write(bytes);
    Path target = file.resolveSibling(assembled.getClassName() + ".class").toAbsolutePath();
    Files.createDirectories(target.getParent());
    Files.write(target, bytes.toByteArray());
  }
}

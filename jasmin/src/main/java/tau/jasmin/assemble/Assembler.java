package tau.jasmin.assemble;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** The call into Jasmin: the text of one class in, its class file out. Any thread may call it. */
public final class Assembler {
  private static final String SAMPLE =
      """
      .class A
      .super A
      .method f()V
      .limit stack 1
      L:
      .line 1
      goto L
      iload 4
      ldc ""
      invokestatic A/f()V
      .end method
      """;

  private Assembler() {}

  /** A class file; the name has slashes between its packages. */
  @SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out or loaded.
  public record Assembled(String name, byte[] bytes) {}

  /**
   * Jasmin refused a text. Text from {@code Listing} of a class that passes the checker never is.
   */
  public static final class Refused extends RuntimeException {
    Refused(String message, @Nullable Throwable cause) {
      super("Jasmin refused the text: " + message, cause);
    }
  }

  /** Has Jasmin load its classes and parser tables, which is most of the cost of a first call. */
  public static void warmUp() {
    assemble(SAMPLE);
  }

  /** Assembles text as {@code Listing} prints it. */
  public static Assembled assemble(String text) {
    jasmin.ClassFile file = new jasmin.ClassFile();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      file.readJasmin(new ByteArrayInputStream(forJasmin(text).getBytes(UTF_8)), "Jasmin", false);
      if (file.errorCount() == 0) {
        file.write(bytes);
        return new Assembled(file.getClassName(), bytes.toByteArray());
      }
    } catch (Exception e) {
      throw new Refused(String.valueOf(e.getMessage()), e);
    }
    throw new Refused(file.errorCount() + " errors", null);
  }

  /**
   * The same lines as the embedded Jasmin wants them: with the names of fields in quotes, and each
   * ended. Comments and indentation go, because its scanner is slow over every character.
   */
  private static String forJasmin(String text) {
    StringBuilder out = new StringBuilder();
    for (String line : text.split("\n", -1)) {
      String code = withoutComment(line).trim();
      out.append(code.startsWith(".field ") ? withQuotedName(code) : code).append('\n');
    }
    return out.toString();
  }

  private static String withoutComment(String line) {
    int comment = line.startsWith(";") ? 0 : line.indexOf(" ;");
    int quote = line.indexOf('"');
    if (quote >= 0 && quote < comment) {
      do {
        quote += line.charAt(quote) == '\\' ? 2 : 1;
      } while (quote < line.length() && line.charAt(quote) != '"');
      comment = line.indexOf(" ;", quote);
    }
    return comment < 0 ? line : line.substring(0, comment);
  }

  /** The name is the last word but one before any {@code =}. */
  private static String withQuotedName(String field) {
    int value = field.indexOf(" = ");
    int end = field.lastIndexOf(' ', (value < 0 ? field.length() : value) - 1);
    int start = field.lastIndexOf(' ', end - 1) + 1;
    int quote = field.charAt(start) == '\'' ? 1 : 0;
    String name = field.substring(start + quote, end - quote);
    return field.substring(0, start) + '"' + name + '"' + field.substring(end);
  }
}

package tau.jasmin.assemble;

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

  /** The same on the second core, while the caller reads and checks. */
  public static void warmUpInBackground() {
    Thread thread = new Thread(Assembler::warmUp);
    thread.setDaemon(true);
    thread.start();
  }

  /** Assembles text as {@code Listing} prints it. */
  public static Assembled assemble(String text) {
    Feed whole = new Feed();
    whole.accept(text);
    whole.close();
    return assemble(whole);
  }

  static Assembled assemble(Feed text) {
    jasmin.ClassFile file = new jasmin.ClassFile();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      file.readJasmin(text, "Jasmin", false);
      if (file.errorCount() == 0) {
        file.write(bytes);
        return new Assembled(file.getClassName(), bytes.toByteArray());
      }
    } catch (Exception e) {
      throw new Refused(String.valueOf(e.getMessage()), e);
    }
    throw new Refused(file.errorCount() + " errors", null);
  }
}

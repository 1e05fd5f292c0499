package tau.explorer;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.util.function.Supplier;

/** Standard input for several runs: each reads what those before it did, and then any more. */
public final class ReplayedInput implements Supplier<InputStream> {
  private final InputStream source = System.in;
  private final PrintStream prompts = System.err;
  private final ByteArrayOutputStream history = new ByteArrayOutputStream();
  private boolean ended;

  @Override
  public InputStream get() {
    return new SequenceInputStream(
        new ByteArrayInputStream(history.toByteArray()),
        new InputStream() {
          @Override
          public int read() throws IOException {
            byte[] one = new byte[1];
            return readMore(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
          }

          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            return readMore(bytes, offset, length);
          }
        });
  }

  /** At a keyboard it prompts, since the program's own prompts go to the page. */
  private int readMore(byte[] bytes, int offset, int length) throws IOException {
    if (!ended && Boolean.getBoolean("tau.keyboard")) {
      prompts.print("(input) ");
    }
    int count = ended ? -1 : source.read(bytes, offset, length);
    ended = count < 0;
    history.write(bytes, offset, Math.max(0, count));
    return count;
  }
}

package tau.explorer;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Standard input, with a prompt at a keyboard, since the program's own prompts go to the page. */
public final class PromptedInput extends FilterInputStream {
  public PromptedInput(InputStream in) {
    super(in);
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (Boolean.getBoolean("tau.keyboard")) {
      System.err.print("(input) ");
    }
    return super.read(bytes, offset, length);
  }

  /** Standard input stays open for the next run. */
  @Override
  public void close() {}
}

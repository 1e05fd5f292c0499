package tau.vm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Collects UTF-8 and gives it back as text, though a character may be written a byte at a time. */
public class CapturedText extends ByteArrayOutputStream {
  private final CharsetDecoder decoder =
      UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

  /** The text since the last call. Unless it is the last, an unfinished character waits. */
  public synchronized String take(boolean last) {
    if (count == 0) {
      return "";
    }
    ByteBuffer bytes = ByteBuffer.wrap(buf, 0, count);
    CharBuffer text = CharBuffer.allocate(count);
    decoder.reset().decode(bytes, text, last);
    count = bytes.compact().position();
    return text.flip().toString();
  }
}

package tau.grader.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One run of a compiled program, as it is sent to a {@link Worker}.
 *
 * @param classes by internal name
 * @param mainClass the class in which to look for the entry first
 * @param counted Jasmin to run on the VM in place of the classes, so as to count its instructions
 */
public record Job(
    Map<String, byte[]> classes,
    String mainClass,
    List<String> arguments,
    String input,
    List<String> counted) {

  void write(DataOutputStream out) throws IOException {
    out.writeInt(classes.size());
    for (Map.Entry<String, byte[]> each : classes.entrySet()) {
      out.writeUTF(each.getKey());
      write(out, each.getValue());
    }
    out.writeUTF(mainClass);
    write(out, arguments);
    write(out, input.getBytes(UTF_8));
    write(out, counted);
  }

  static Job read(DataInputStream in) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      classes.put(in.readUTF(), bytes(in));
    }
    return new Job(classes, in.readUTF(), texts(in), new String(bytes(in), UTF_8), texts(in));
  }

  private static void write(DataOutputStream out, List<String> texts) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      write(out, text.getBytes(UTF_8));
    }
  }

  private static void write(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static List<String> texts(DataInputStream in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.add(new String(bytes(in), UTF_8));
    }
    return texts;
  }

  private static byte[] bytes(DataInputStream in) throws IOException {
    return in.readNBytes(in.readInt());
  }
}

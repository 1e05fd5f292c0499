package tau.grader.warm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;

/**
 * What the grader asks of the {@link Agent}: one run of the compiler.
 *
 * @param streams the empty folder in which the run's standard streams are files
 * @param build changes whenever the compiler's class files may have
 */
record WorkOrder(String source, String input, File streams, int build) {
  File output() {
    return new File(streams, "stdout");
  }

  File errors() {
    return new File(streams, "stderr");
  }

  void write(DataOutputStream out) throws IOException {
    byte[] bytes = input.getBytes(UTF_8);
    out.writeUTF(source);
    out.writeInt(bytes.length);
    out.write(bytes);
    out.writeUTF(streams.getPath());
    out.writeInt(build);
  }

  static WorkOrder read(DataInputStream in) throws IOException {
    String source = in.readUTF();
    String input = new String(in.readNBytes(in.readInt()), UTF_8);
    return new WorkOrder(source, input, new File(in.readUTF()), in.readInt());
  }
}

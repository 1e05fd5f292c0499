package tau.grader.runner;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * What a {@link Worker} says of a job. The program's output does not travel with it.
 *
 * @param started false if the program had no entry to call, or the JVM refused its code
 * @param reusable whether the worker is as it was before the job
 */
record Reply(boolean started, int status, String message, long instructions, boolean reusable) {
  /** Starts a reply, on a stream on which the JVM may print warnings too. */
  static final int START = 0;

  private static final int MAX_MESSAGE = 4000;

  void write(DataOutputStream out) throws IOException {
    out.write(START);
    out.writeBoolean(started);
    out.writeInt(status);
    out.writeUTF(message.substring(0, Math.min(MAX_MESSAGE, message.length())));
    out.writeLong(instructions);
    out.writeBoolean(reusable);
    out.flush();
  }

  /** Reads what follows {@link #START}. */
  static Reply read(DataInputStream in) throws IOException {
    return new Reply(in.readBoolean(), in.readInt(), in.readUTF(), in.readLong(), in.readBoolean());
  }
}

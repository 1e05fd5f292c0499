package tau.grader.runner;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import tau.grader.process.WorkerProcess;

/**
 * What a {@link Worker} says of a job. The program's output does not travel with it.
 *
 * @param started false if the program had no entry to call, or the JVM refused its code
 * @param reusable whether the worker is as it was before the job
 */
record Reply(boolean started, int status, String message, Profile profile, boolean reusable) {
  private static final int MAX_MESSAGE = 4000;

  void write(DataOutputStream out) throws IOException {
    out.write(WorkerProcess.START);
    out.writeBoolean(started);
    out.writeInt(status);
    out.writeUTF(message.substring(0, Math.min(MAX_MESSAGE, message.length())));
    profile.write(out);
    out.writeBoolean(reusable);
    out.flush();
  }

  /** Reads what follows {@link WorkerProcess#START}. */
  static Reply read(DataInputStream in) throws IOException {
    return new Reply(
        in.readBoolean(), in.readInt(), in.readUTF(), Profile.read(in), in.readBoolean());
  }
}

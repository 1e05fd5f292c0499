package tau.grader.warm;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * The {@link Agent}'s reply to a {@link WorkOrder}.
 *
 * @param faithful false if the compiler did something that only a process can do properly
 * @param reusable whether the JVM can take another order
 */
record Receipt(int status, boolean faithful, boolean reusable) {
  static final Receipt UNFAITHFUL = new Receipt(0, false, false);

  void write(DataOutputStream out) throws IOException {
    out.writeInt(status);
    out.writeBoolean(faithful);
    out.writeBoolean(reusable);
  }

  static Receipt read(DataInputStream in) throws IOException {
    return new Receipt(in.readInt(), in.readBoolean(), in.readBoolean());
  }
}

package tau.optimise;

import java.util.List;

/** The former name of {@link Remark}. */
public final class Step {
  private Step() {}

  public static String explain(List<Remark> remarks) {
    return Remark.explain(remarks);
  }
}

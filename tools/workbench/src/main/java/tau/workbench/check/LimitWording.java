package tau.workbench.check;

import tau.jasmin.code.Code.Limit;

/** Words the {@code .limit} that a method has gone past. */
final class LimitWording {
  private LimitWording() {}

  static String stated(String what, Limit limit) {
    return limit.span().isUsers()
        ? "`.limit " + what + "` is " + limit.slots()
        : "there is no `.limit " + what + "`, which makes it 1";
  }
}

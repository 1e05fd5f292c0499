package tau.interpreter;

/** Abandons the expressions around it, as far as the loop or the call that catches it. */
abstract sealed class Jump extends RuntimeException {
  private Jump() {
    super(null, null, false, false);
  }

  static final class Break extends Jump {}

  static final class Continue extends Jump {}

  static final class Return extends Jump {
    private final Object value;

    Return(Object value) {
      this.value = value;
    }

    Object value() {
      return value;
    }
  }
}

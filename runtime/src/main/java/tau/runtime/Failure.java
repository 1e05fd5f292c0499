package tau.runtime;

/** Thrown where a running program fails. The message is the cause, in the user's words. */
public final class Failure extends RuntimeException {
  public Failure(String cause) {
    super(cause);
  }

  public static Failure divisionByZero() {
    return new Failure("division by zero");
  }

  public static Failure outOfRange(int index, int length) {
    return new Failure("index " + index + " is out of range for length " + length);
  }

  /** Says in Tau's words what the JVM threw. */
  public static String causeOf(Throwable thrown) {
    String message = String.valueOf(thrown.getMessage());
    if (thrown instanceof Failure) {
      return message;
    }
    if (thrown instanceof ArithmeticException && message.equals("/ by zero")) {
      return causeOf(divisionByZero());
    }
    if (thrown instanceof ArrayIndexOutOfBoundsException && message.startsWith("Index ")) {
      return message.replace("Index", "index").replace("out of bounds", "is out of range");
    }
    if (thrown instanceof NegativeArraySizeException) {
      return "an array cannot have " + message + " items";
    }
    if (thrown instanceof StackOverflowError) {
      return "out of stack: the recursion is endless or too deep";
    }
    return thrown instanceof OutOfMemoryError ? "out of memory" : thrown.toString();
  }
}

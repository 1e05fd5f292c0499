package tau.vm.debug;

/** Says why a debugger command cannot be obeyed; the session goes on. */
final class Refusal extends RuntimeException {
  Refusal(String message) {
    super(message, null, false, false);
  }
}

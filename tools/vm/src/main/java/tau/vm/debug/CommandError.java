package tau.vm.debug;

/** Says why a debugger command cannot be obeyed; the session goes on. */
final class CommandError extends RuntimeException {
  CommandError(String message) {
    super(message, null, false, false);
  }
}

/** What any pass throws to reject the program. */
final class CompileError extends RuntimeException {
  final int line;

  CompileError(int line, String message) {
    super(message);
    this.line = line;
  }
}

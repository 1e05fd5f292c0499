package tau.source;

import java.util.List;

/** Thrown by a phase that found errors in its input. */
public final class Rejection extends RuntimeException {
  private final List<Diagnostic> diagnostics;

  public Rejection(List<Diagnostic> diagnostics) {
    super(null, null, false, false);
    this.diagnostics = List.copyOf(diagnostics);
  }

  /** Ends a phase that collects its errors, reporting them all in the order of the source. */
  public static void throwIfAny(List<Diagnostic> errors) {
    if (!errors.isEmpty()) {
      throw new Rejection(Diagnostic.inSourceOrder(errors));
    }
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  @Override
  public String getMessage() {
    return DiagnosticPrinter.PLAIN.print(diagnostics);
  }
}

package tau.types;

import tau.source.Diagnostic;
import tau.source.Span;

/** Ends a walk over a type that has too many parts. Each line of a program can double a type. */
public final class TypeTooLarge extends RuntimeException {
  public static final int MAX_PARTS = 1000;

  private TypeTooLarge() {
    super(null, null, false, false);
  }

  /** Gives the count after one more part. */
  static int count(int partsSoFar) {
    if (partsSoFar >= MAX_PARTS) {
      throw new TypeTooLarge();
    }
    return partsSoFar + 1;
  }

  public Diagnostic at(Span span) {
    return Diagnostic.error(span, "a type here has more than " + MAX_PARTS + " parts")
        .hint("declare a data type for the part that repeats");
  }
}

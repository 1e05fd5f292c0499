package tau.types;

import tau.source.Source;
import tau.source.Span;

/** A substitution that leaves no variable: one that it does not map is taken as undecided. */
public final class Defaults extends Substitution {
  /** The origin of a type that inference chose because nothing decided it. */
  public static final Span ORIGIN = Source.library("the default", "").span(0, 0);

  @Override
  protected Type missing(TypeVariable variable) {
    return variable.fallback();
  }
}

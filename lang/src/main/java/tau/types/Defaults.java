package tau.types;

/** A substitution that leaves no variable: one that it does not map is taken as undecided. */
public final class Defaults extends Substitution {
  @Override
  protected Type missing(TypeVariable variable) {
    return variable.fallback();
  }
}

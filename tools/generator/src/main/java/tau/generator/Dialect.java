package tau.generator;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import tau.util.Lists;

/** The switches of the generator: which parts of Tau a program may use. */
public final class Dialect {
  /** The features that all later ones are written with. */
  private static final Set<Part> FOUNDATIONS =
      Set.of(
          Feature.LET,
          Feature.IF,
          Feature.CALL,
          Feature.FUNCTIONS,
          Feature.ANNOTATION,
          Feature.BOOL,
          Feature.BLOCK,
          Feature.UNIT);

  /** Something that can be switched off. */
  public sealed interface Part permits Feature, Extra {}

  private static final List<Part> PARTS =
      Lists.concat(List.of(Feature.values()), List.of(Extra.values()));

  public static final Dialect WHOLE = new Dialect(part -> true);

  private final Set<Part> parts = new LinkedHashSet<>();

  /** Switching off a foundation, such as {@code if} or blocks, switches off all that follows it. */
  private Dialect(Predicate<Part> wanted) {
    for (Part part : PARTS) {
      if (wanted.test(part)) {
        parts.add(part);
      } else if (FOUNDATIONS.contains(part)) {
        return;
      }
    }
  }

  public static Dialect lab(int lab) {
    return new Dialect(part -> part instanceof Feature feature && feature.isIn(lab));
  }

  public Dialect without(Part unwanted) {
    return new Dialect(part -> part != unwanted && has(part));
  }

  public boolean has(Part part) {
    return parts.contains(part);
  }

  /** Whether annotations may be left out. The labs teach inference and widening, but not mixed. */
  boolean infers() {
    return has(Feature.INFERENCE) && (has(Extra.INFERRED_WIDENING) || !has(Feature.WIDE_NUMBERS));
  }

  /** A random part of this dialect. With fewer features, those that are left meet more often. */
  Dialect thinned(Dice dice) {
    Dialect thinned = this;
    for (Part part : parts) {
      boolean optional = part != Feature.ARITHMETIC && !FOUNDATIONS.contains(part);
      if (optional && dice.oneIn(part instanceof Feature ? 4 : 3)) {
        thinned = thinned.without(part);
      }
    }
    return thinned;
  }
}

package tau.generator;

import java.util.EnumSet;
import java.util.Set;

/** The switches of the generator: which parts of Tau a program may use. */
public final class Dialect {
  /** The features that all later ones are written with. */
  private static final Set<Feature> FOUNDATIONS =
      EnumSet.of(
          Feature.LET,
          Feature.IF,
          Feature.CALL,
          Feature.FUNCTIONS,
          Feature.ANNOTATION,
          Feature.BOOL,
          Feature.BLOCK,
          Feature.UNIT);

  public static final Dialect WHOLE =
      new Dialect(EnumSet.allOf(Feature.class), EnumSet.allOf(Extra.class));

  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final Set<Extra> extras = EnumSet.noneOf(Extra.class);

  private Dialect(Set<Feature> wanted, Set<Extra> wantedExtras) {
    for (Feature feature : Feature.values()) {
      if (wanted.contains(feature)) {
        features.add(feature);
      } else if (FOUNDATIONS.contains(feature)) {
        return;
      }
    }
    extras.addAll(wantedExtras);
  }

  public static Dialect lab(int lab) {
    return new Dialect(Set.copyOf(Feature.upTo(lab)), Set.of());
  }

  /** Switching off a foundation, such as {@code if} or blocks, switches off all that follows it. */
  public Dialect without(Feature feature) {
    Set<Feature> rest = EnumSet.copyOf(features);
    rest.remove(feature);
    return new Dialect(rest, extras);
  }

  public Dialect without(Extra extra) {
    Set<Extra> rest = EnumSet.copyOf(extras);
    rest.remove(extra);
    return new Dialect(features, rest);
  }

  public boolean has(Feature feature) {
    return features.contains(feature);
  }

  public boolean has(Extra extra) {
    return extras.contains(extra);
  }

  /** Whether annotations may be left out. The labs teach inference and widening, but not mixed. */
  boolean infers() {
    return has(Feature.INFERENCE) && (has(Extra.INFERRED_WIDENING) || !has(Feature.WIDE_NUMBERS));
  }

  /** A random part of this dialect. With fewer features, those that are left meet more often. */
  Dialect thinned(Dice dice) {
    Dialect thinned = this;
    for (Feature feature : features) {
      if (feature != Feature.ARITHMETIC && !FOUNDATIONS.contains(feature) && dice.oneIn(4)) {
        thinned = thinned.without(feature);
      }
    }
    for (Extra extra : extras) {
      if (dice.oneIn(3)) {
        thinned = thinned.without(extra);
      }
    }
    return thinned;
  }
}

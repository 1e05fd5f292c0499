package tau.generator;

import java.util.List;
import java.util.Optional;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Decl;
import tau.syntax.SourceFile;
import tau.syntax.SourcePrinter;

/**
 * Makes random programs for testing compilers. One seed and dialect always give one program.
 *
 * <p>A program is well typed by construction: see {@link Expressions}. Its loops and recursions are
 * bounded too, but closures in variables can still tie a knot and nested loops multiply, so one
 * that the reference interpreter does not finish quickly is dropped for the next.
 */
public final class Generator {
  private static final List<Integer> SIZES = List.of(12, 25, 50, 100, 100, 200, 400);
  private static final int INPUT_LINES = 60;

  private Generator() {}

  /** Of any size, from a line or two to a few hundred. */
  public static Sample generate(long seed, Dialect dialect) {
    Dice dice = new Dice(seed);
    return generate(dice, dialect, dice.pick(SIZES));
  }

  /** {@code size} is roughly the number of operations. */
  public static Sample generate(long seed, Dialect dialect, int size) {
    return generate(new Dice(seed), dialect, size);
  }

  private static Sample generate(Dice dice, Dialect whole, int size) {
    Optional<Sample> sample = Optional.empty();
    while (sample.isEmpty()) {
      Dialect dialect = dice.oneIn(2) ? whole : whole.thinned(dice);
      if (dialect.has(Feature.INFERENCE) && !dialect.infers() && dice.oneIn(2)) {
        dialect = dialect.without(Feature.WIDE_NUMBERS);
      }
      TopLevel program = new TopLevel(dice, dialect, size);
      String text = print(program.declarations());
      Reference reference = checked(text);
      if (dialect.infers() && dice.oneIn(2)) {
        reference = Erasure.apply(program.declarations(), whole, dice).orElse(reference);
      }
      sample = reference.run(program.arguments(), text.contains("read") ? input(dice) : "");
    }
    return sample.get();
  }

  static String print(List<Decl> declarations) {
    return SourcePrinter.print(new SourceFile(Source.of(Sample.FILE, ""), declarations));
  }

  private static Reference checked(String text) {
    try {
      return new Reference(text);
    } catch (Rejection rejection) {
      throw new IllegalStateException(
          "the front end rejects a generated program:\n" + rejection.getMessage() + "\n" + text,
          rejection);
    }
  }

  private static String input(Dice dice) {
    return String.join(
        "", dice.several(INPUT_LINES, INPUT_LINES, () -> dice.between(-9, 99) + "\n"));
  }
}

package tau.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Every random decision about one program. A seed gives the same decisions on any JVM. */
final class Dice {
  private final Random random;
  private final boolean reckless;

  Dice(long seed) {
    // Random's first numbers are alike for neighbouring seeds, so the seed is scrambled.
    random = new Random(new SplittableRandom(seed).nextLong());
    reckless = oneIn(3);
  }

  /** From {@code low} to {@code high}, both included. */
  int between(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }

  boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  /** Whether to write something that may fail. Most programs never do, and so run to their end. */
  boolean takesRisk() {
    return reckless && oneIn(4);
  }

  <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** Favours the end of the list, where a scope has its newest names. */
  <T> T pickLate(List<T> options) {
    return options.get(Math.max(random.nextInt(options.size()), random.nextInt(options.size())));
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  <T> List<T> atMost(int count, List<T> items) {
    return shuffled(items).subList(0, Math.min(count, items.size()));
  }

  <T> List<T> several(int low, int high, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int left = between(low, high); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }

  /** Starts a weighted choice with an option that is always open. */
  <T> Choice<T> either(int weight, Supplier<T> option) {
    return new Choice<>(weight, option);
  }

  /** Holds one of the options so far, each with a chance in proportion to its weight. */
  final class Choice<T> {
    private int total;
    private Supplier<T> chosen;

    private Choice(int weight, Supplier<T> option) {
      total = weight;
      chosen = option;
    }

    Choice<T> or(int weight, Supplier<T> option) {
      total += weight;
      if (random.nextInt(total) < weight) {
        chosen = option;
      }
      return this;
    }

    Choice<T> or(int weight, boolean open, Supplier<T> option) {
      return open ? or(weight, option) : this;
    }

    T get() {
      return chosen.get();
    }
  }
}

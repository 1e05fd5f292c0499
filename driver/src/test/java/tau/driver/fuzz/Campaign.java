package tau.driver.fuzz;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import tau.driver.fuzz.Comparison.Disagreement;
import tau.generator.Dialect;
import tau.generator.Generator;
import tau.generator.Sample;
import tau.generator.Shrinker;
import tau.runtime.DeepStack;

/**
 * Tries a range of seeds on every core. Each gives a program, a layout and a damaged copy, which is
 * compared too if it happens to be valid. A fault is shrunk before it is reported.
 */
final class Campaign {
  private static final int PATIENCE_SECONDS = 120;

  /** Roughly the operations in each program; if not set, each seed picks a size. */
  private static final Integer SIZE = Integer.getInteger("fuzz.size");

  /** {@code program} is the smallest that still shows the fault, as a test. */
  record Finding(long seed, String program, String detail) {
    @Override
    public String toString() {
      return "\n== seed " + seed + ": " + detail + "\n" + program;
    }
  }

  private final List<Target> targets;
  private final Dialect dialect;
  private final Path folder;
  private final int enoughFindings;
  private final List<Finding> findings = new CopyOnWriteArrayList<>();
  private final Set<Long> running = ConcurrentHashMap.newKeySet();
  private final AtomicLong started = new AtomicLong();
  private final AtomicLong comparisons = new AtomicLong();

  /** Kept, since a running program has {@code System.out}. */
  private final PrintStream console = System.out;

  Campaign(List<Target> targets, Dialect dialect, Path folder, int enoughFindings) {
    this.targets = targets;
    this.dialect = dialect;
    this.folder = folder;
    this.enoughFindings = enoughFindings;
  }

  List<Finding> run(long firstSeed, long count) throws InterruptedException {
    int cores = Runtime.getRuntime().availableProcessors();
    CountDownLatch working = new CountDownLatch(cores);
    for (int i = 0; i < cores; i++) {
      Runnable work = () -> work(firstSeed, count, working);
      Thread worker = new Thread(null, work, "worker" + i, DeepStack.FOR_COMPILER);
      worker.setDaemon(true);
      worker.start();
    }
    long before = -1;
    int shown = 0;
    while (!working.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
      if (comparisons.get() == before) {
        throw new AssertionError("one of the seeds " + running + " hangs" + findings);
      }
      before = comparisons.get();
      console.println(started + " of " + count + " programs, " + findings.size() + " faults");
      findings.stream().skip(shown).forEach(console::println);
      shown = findings.size();
    }
    return findings;
  }

  private void work(long firstSeed, long count, CountDownLatch working) {
    for (long next = started.getAndIncrement();
        next < count && findings.size() < enoughFindings;
        next = started.getAndIncrement()) {
      running.add(firstSeed + next);
      attempt(firstSeed + next);
      running.remove(firstSeed + next);
    }
    working.countDown();
  }

  private void attempt(long seed) {
    Layout layout = Layout.values()[Math.floorMod(seed, Layout.values().length)];
    Comparison comparison = new Comparison(targets, layout, folder);
    String text = "";
    try {
      Sample sample =
          SIZE == null
              ? Generator.generate(seed, dialect)
              : Generator.generate(seed, dialect, SIZE);
      text = sample.text();
      if (agrees(seed, sample, comparison)) {
        text = Damage.to(sample.source(), new Random(seed));
        sample
            .withText(text)
            .ifPresent(
                damaged ->
                    agrees(seed, damaged, new Comparison(targets, Layout.AS_PRINTED, folder)));
      }
    } catch (RuntimeException | Error e) {
      findings.add(new Finding(seed, text, Comparison.describe(e)));
    }
  }

  private boolean agrees(long seed, Sample sample, Comparison comparison) {
    Optional<Disagreement> found = check(sample, comparison);
    found.ifPresent(fault -> findings.add(shrunk(seed, sample, fault, comparison.layout())));
    return found.isEmpty();
  }

  private Finding shrunk(long seed, Sample sample, Disagreement fault, Layout layout) {
    Comparison alone = new Comparison(List.of(fault.target()), layout, folder);
    Sample small =
        Shrinker.shrink(
            sample,
            dialect,
            each -> check(each, alone).filter(d -> d.sort().equals(fault.sort())).isPresent());
    String detail = check(small, alone).orElse(fault).detail();
    return new Finding(seed, small.asTest(), fault.target().name() + ", " + layout + "\n" + detail);
  }

  private Optional<Disagreement> check(Sample sample, Comparison comparison) {
    comparisons.incrementAndGet();
    return comparison.check(sample);
  }
}

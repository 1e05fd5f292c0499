package tau.driver.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.generator.Behaviour;
import tau.generator.Sample;
import tau.host.FileHost;
import tau.run.Backend;
import tau.run.OnInterpreter;
import tau.source.Source;

/** Runs one program on the reference interpreter and on some targets. */
record Comparison(List<Target> targets, Layout layout, Path folder) {
  /**
   * @param sort stays the same while a program is shrunk, so that one fault does not become another
   */
  record Disagreement(Target target, String sort, String detail) {}

  Optional<Disagreement> check(Sample sample) {
    try {
      Path library = folder.resolve(Thread.currentThread().getName() + ".tau");
      Source source = layout.apply(sample, library);
      Optional<Disagreement> found = check(sample, source);
      Files.deleteIfExists(library);
      return found;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<Disagreement> check(Sample sample, Source source) {
    Settings usual = Settings.DEFAULT;
    Pipeline plain = new Pipeline(source, FileHost.DEFAULT, usual);
    Pipeline optimised =
        new Pipeline(source, FileHost.DEFAULT, new Settings(true, usual.className()));
    for (Target target : targets) {
      try {
        Pipeline pipeline = target.optimised() ? optimised : plain;
        // Runs take turns, but threads can compile side by side.
        if (!target.takes(pipeline)) {
          continue;
        }
        Behaviour expected =
            layout == Layout.AS_PRINTED || sample.expected().status() == 0
                ? sample.expected()
                : run(new OnInterpreter(FileHost.DEFAULT.classPath()), pipeline, sample);
        Behaviour actual = run(target.backend(), pipeline, sample);
        if (!actual.equals(expected)) {
          String detail = "expected " + expected + "\nbut found " + actual;
          return Optional.of(new Disagreement(target, "status " + actual.status(), detail));
        }
      } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
        return Optional.of(new Disagreement(target, e.getClass().getName(), describe(e)));
      }
    }
    return Optional.empty();
  }

  private static Behaviour run(Backend backend, Pipeline pipeline, Sample sample) {
    return Behaviour.of(
        sample.input(),
        () -> {
          try {
            backend.run(pipeline, sample.arguments().toArray(new String[0]));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  static String describe(Throwable thrown) {
    StringBuilder text = new StringBuilder(thrown.toString());
    StackTraceElement[] calls = thrown.getStackTrace();
    for (int i = 0; i < Math.min(6, calls.length); i++) {
      text.append("\n  at ").append(calls[i]);
    }
    return text.toString();
  }
}

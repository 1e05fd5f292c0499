package tau.grader.syllabus;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.Test;
import tau.generator.Dialect;
import tau.generator.Generator;
import tau.generator.Sample;
import tau.generator.Shrinker;
import tau.grader.suite.TestReader;

/** Every program that the shrinker offers is held to the handouts, as the suites are. */
public class ShrunkProgramsTest {
  private static final int PROGRAMS = Integer.getInteger("tau.programs", 1);

  @Test
  public void useOnlyWhatTheirLabTeaches() throws IOException {
    for (int lab = 1; lab <= 8; lab++) {
      Syllabus syllabus = new Syllabus(lab);
      Dialect dialect = Dialect.lab(lab);

      for (int seed = 0; seed < PROGRAMS; seed++) {
        Sample sample = Generator.generate(seed, dialect, 20);
        Shrinker.shrink(
            sample, dialect, each -> check(each, syllabus).expected().equals(sample.expected()));
      }
    }
  }

  private static Sample check(Sample sample, Syllabus syllabus) {
    assertEquals(sample.text(), List.of(), syllabus.faults(TestReader.read(sample.source())));
    return sample;
  }
}

package tau.driver.fuzz;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.codegen.Assembly;
import tau.driver.fuzz.Campaign.Finding;
import tau.generator.Dialect;
import tau.host.FileHost;
import tau.jasmin.assemble.Assembler;
import tau.run.Backend;
import tau.runtime.Entry;
import tau.runtime.MemoryLoader;

/** The campaign can fail: it finds each fault that is planted in the Jasmin, and shrinks it. */
public class PlantedFaultsTest {
  private static final int MAX_PROGRAMS = 3_000;
  private static final int MAX_LINES = 10;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void operandsTheWrongWayRound() throws InterruptedException {
    plant("\\bidiv\\b", "swap\nidiv", 1);
  }

  @Test
  public void aComparisonThatLetsNanThrough() throws InterruptedException {
    plant("\\bdcmpg\\b", "dcmpl", 4);
  }

  @Test
  public void aWideningThroughFloat() throws InterruptedException {
    plant("\\bi2d\\b", "i2f\nf2d", 4);
  }

  @Test
  public void aFailureOnTheWrongLine() throws InterruptedException {
    plant("\\.line (?=[1-9])", ".line 1", 3);
  }

  private void plant(String pattern, String replacement, int lab) throws InterruptedException {
    Backend faulty =
        (pipeline, words) -> {
          Map<String, String> texts =
              new LinkedHashMap<>(Assembly.bare(pipeline.classes()).texts());
          texts.replaceAll((name, text) -> text.replaceAll(pattern, replacement));
          Map<String, byte[]> classFiles = new HashMap<>();
          texts.forEach((name, text) -> classFiles.put(name, Assembler.assemble(text).bytes()));
          ClassLoader loader = new MemoryLoader(classFiles, FileHost.DEFAULT.classPath());
          Entry.find(pipeline.settings.className(), loader).run(words);
        };
    List<Target> targets = List.of(new Target("planted", faulty, false));
    List<Finding> findings =
        new Campaign(targets, Dialect.lab(lab), folder.getRoot().toPath(), 1).run(0, MAX_PROGRAMS);

    assertFalse("the fault was missed", findings.isEmpty());
    // Which later seeds were tried too depends on the number of cores.
    Finding first = Collections.min(findings, Comparator.comparingLong(Finding::seed));
    long lines = first.program().lines().filter(line -> !line.startsWith("//")).count();
    assertTrue(first.toString(), first.detail().contains("but found") && lines <= MAX_LINES);
  }
}

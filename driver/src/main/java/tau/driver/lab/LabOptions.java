package tau.driver.lab;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.grading.Key;
import tau.grader.grading.LabSettings;
import tau.util.Lists;

/** The options that the coursework commands share, and what they stand for. */
final class LabOptions {
  static final Option LAB = Usage.valued("", "lab", "N", "the labs up to N");
  static final Option COMPILER =
      Usage.valued("", "compiler", "COMMAND", "run as COMMAND FILE (default: ./compile)");
  static final Option PROJECT =
      Usage.valued("C", "project", "DIR", "the compiler's folder (default: this one)");
  static final Option SUITE =
      Usage.valued("", "suite", "DIR", "tests of your own, in any language; may be repeated");
  static final Option HIDDEN =
      Usage.valued("", "hidden", "DIR", "tests of which students learn only the count");
  static final Option PHASE =
      Usage.valued("", "phase", "PHASE", "parse, check, interpret or compile (the default)");
  static final Option RANDOM =
      Usage.valued("", "random", "N", "add a hidden suite of N random programs");
  static final Option ROSTER =
      Usage.valued("", "roster", "CSV", "the gradebook's export; writes upload.csv to import");
  static final Option COLUMN =
      Usage.valued("", "column", "TITLE", "the roster's assignment, if it has several");
  static final Option SETTINGS =
      Usage.valued("", "settings", "FILE", "commands, weights and limits (default: lab.conf)");
  static final Option JOBS =
      Usage.valued("j", "jobs", "N", "how much to run at once (default: the number of cores)");

  private static final String DEFAULT_SETTINGS = "lab.conf";
  private static final int MAX_JOBS = 1024;

  private LabOptions() {}

  /** The options that say what is marked and how, and then a command's own. */
  static List<Option> marking(Option... own) {
    List<Option> shared = List.of(LAB, SUITE, HIDDEN, Usage.CLASS_PATH, COMPILER, PHASE, SETTINGS);
    return Lists.concat(shared, List.of(own));
  }

  static Path settingsFile(Invocation invocation) {
    Path usual = project(invocation).resolve(DEFAULT_SETTINGS);
    return Path.of(invocation.value(SETTINGS, usual.toString()));
  }

  /** The settings file, with the command line's options over it. */
  static LabSettings settings(Invocation invocation) {
    Path file = settingsFile(invocation);
    LabSettings settings =
        invocation.has(SETTINGS) || Files.exists(file)
            ? LabSettings.read(file)
            : LabSettings.DEFAULTS;
    return settings
        .withSuites(values(invocation, SUITE, Key.SUITE), values(invocation, HIDDEN, Key.HIDDEN))
        .with(Key.LAB, values(invocation, LAB, Key.LAB))
        .with(Key.COMPILE, values(invocation, COMPILER, Key.COMPILE))
        .with(Key.PHASE, values(invocation, PHASE, Key.PHASE))
        .with(Key.RANDOM, values(invocation, RANDOM, Key.RANDOM))
        .with(Key.ROSTER, values(invocation, ROSTER, Key.ROSTER))
        .with(Key.COLUMN, values(invocation, COLUMN, Key.COLUMN))
        .with(Key.CLASS_PATH, Lists.map(invocation.classPath(), File::getPath));
  }

  private static List<String> values(Invocation invocation, Option option, Key key) {
    List<String> values = invocation.values(option);
    if (!Lists.all(values, key::accepts)) {
      throw invocation.misuse("--" + option.getLongOpt() + " takes " + key.expected());
    }
    return values;
  }

  static void expectNoOperand(Invocation invocation) {
    if (!invocation.operands().isEmpty()) {
      throw invocation.misuse("unexpected " + invocation.operands().get(0));
    }
  }

  static Path project(Invocation invocation) {
    Path project = Path.of(invocation.value(PROJECT, ""));
    if (!Files.isDirectory(project)) {
      throw invocation.misuse("there is no folder " + project);
    }
    return project;
  }

  static int jobs(Invocation invocation) {
    long jobs = invocation.count(JOBS, Runtime.getRuntime().availableProcessors());
    if (jobs < 1 || jobs > MAX_JOBS) {
      throw invocation.misuse("--jobs takes a number from 1 to " + MAX_JOBS);
    }
    return (int) jobs;
  }
}

package tau.driver.bench;

import java.io.IOException;
import java.util.List;
import tau.grader.process.Scratch;

/** {@code make bench}: runs the sections that are named, or all, from the top of the checkout. */
public final class Bench {
  private static final List<Section> SECTIONS =
      List.of(
          new Programs(),
          new Languages(),
          new Native(),
          new SelfCompilation(),
          new EditToAnswer(),
          new Analysing(),
          new CompileTime(),
          new Scaling(),
          new Workbench(),
          new Keystrokes(),
          new Assembling(),
          new GrammarConflicts(),
          new StudentLoop(),
          new Grading());

  private Bench() {}

  public static void main(String[] words) throws IOException {
    List<String> known = SECTIONS.stream().map(Section::name).toList();
    List<String> wanted = words.length == 0 ? known : List.of(words);
    if (!known.containsAll(wanted)) {
      System.err.println("error: the sections are " + String.join(", ", known));
      System.exit(2);
    }
    int rounds = Integer.getInteger("bench.rounds", 5);
    Table.line(
        "Java %s, %d cores; whole processes in turn, median of %d rounds",
        Runtime.version(), Runtime.getRuntime().availableProcessors(), rounds);
    for (Section section : SECTIONS) {
      if (wanted.contains(section.name())) {
        try (Scratch scratch = new Scratch()) {
          section.run(new Stopwatch(scratch.folder(), rounds));
        }
      }
    }
  }
}

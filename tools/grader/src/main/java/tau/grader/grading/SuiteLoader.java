package tau.grader.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import tau.grader.grading.LabSettings.Line;
import tau.grader.suite.Exercise;
import tau.grader.suite.Phase;
import tau.grader.suite.Suite;
import tau.grader.suite.SuiteLayout;
import tau.grader.suite.TestGroup;
import tau.runtime.Stop;
import tau.source.Diagnostic;
import tau.source.Spelling;
import tau.util.Lists;

/**
 * Reads the suites that some settings name. A mistake of the instructor's is refused here, once,
 * before it can be charged to any student.
 */
final class SuiteLoader {
  private SuiteLoader() {}

  static List<Suite> load(LabSettings settings) throws IOException {
    SuiteLayout layout = settings.layout();
    List<Suite> suites = new ArrayList<>();
    for (int lab = 1; lab <= settings.lastLab(); lab++) {
      Suite suite = Suite.ofLab(lab, layout);
      suites.add(layout.phase() == Phase.PARSE ? suite.only(LabPrograms::testsSyntax) : suite);
    }
    List<Line> own = own(settings);
    List<String> names = ownNames(settings);
    for (int i = 0; i < own.size(); i++) {
      Line line = own.get(i);
      suites.add(Suite.read(names.get(i), Path.of(line.value()), line.key() == Key.HIDDEN, layout));
    }
    checkNames(settings, suites);
    checkGroups(settings, suites);
    for (Line line : settings.lines(Key.CLASS_PATH, Key.SUPPLY, Key.VISIBLE, Key.STARTER)) {
      if (!Files.exists(Path.of(line.value()))) {
        throw Diagnostic.error(line.place(), line.value() + " does not exist").rejection();
      }
    }
    CourseClasses.check(settings.classPath(), Runtime.version().feature(), "the grader runs on");
    return suites;
  }

  /** The lines of the instructor's suites: the open ones, then the hidden ones. */
  static List<Line> own(LabSettings settings) {
    return Lists.concat(settings.lines(Key.SUITE), settings.lines(Key.HIDDEN));
  }

  /** Each is named after its folder, and after as many above it as tell it from the others. */
  static List<String> ownNames(LabSettings settings) {
    List<Line> own = own(settings);
    List<String> names = new ArrayList<>();
    for (Line line : own) {
      int depth = 1;
      while (depth < Path.of(line.value()).toAbsolutePath().getNameCount()
          && isShared(line, depth, own)) {
        depth++;
      }
      names.add(name(line, depth));
    }
    return names;
  }

  private static boolean isShared(Line line, int depth, List<Line> all) {
    return all.stream().filter(other -> name(other, depth).equals(name(line, depth))).count() > 1;
  }

  private static String name(Line line, int depth) {
    return Suite.name(Path.of(line.value()), line.key() == Key.HIDDEN, depth);
  }

  private static void checkNames(LabSettings settings, List<Suite> suites) {
    if (suites.isEmpty()) {
      throw Stop.usage("there is nothing to test: name a lab from 1 to 9, or a suite");
    }
    List<String> names = Lists.map(suites, Suite::name);
    for (Suite suite : suites) {
      if (Collections.frequency(names, suite.name()) > 1) {
        throw Stop.usage(suite.folder() + " is given twice, or has the name of a lab");
      }
    }
    for (Line line : settings.lines(Key.WEIGHT)) {
      String suite = line.suite();
      if (!suite.matches("[1-9]") && !suite.equals(RandomSuite.NAME) && !names.contains(suite)) {
        String hint = Spelling.suggestion(suite, names);
        throw Diagnostic.error(line.place(), "there is no suite " + suite + hint).rejection();
      }
    }
  }

  /** A misspelt folder would drop its tests without a word. */
  private static void checkGroups(LabSettings settings, List<Suite> suites) {
    List<Path> programs = new ArrayList<>();
    for (Suite suite : suites) {
      for (Exercise exercise : suite.exercises()) {
        exercise.original().map(suite.folder()::relativize).ifPresent(programs::add);
      }
    }
    for (Line line : settings.lines(Key.ACCEPT, Key.REJECT, Key.RUN, Key.FAIL)) {
      TestGroup group = LabSettings.group(line);
      boolean compiled = settings.layout().phase() == Phase.COMPILE;
      if (compiled && line.key() == Key.FAIL && !group.saying().isEmpty()) {
        throw Diagnostic.error(line.place(), "a compiled program's standard error is not read")
            .hint("leave out `saying`, or set `phase = interpret`")
            .rejection();
      }
      for (String pattern : group.patterns()) {
        Predicate<Path> matcher = TestGroup.matcher(pattern);
        if (!programs.isEmpty() && !Lists.any(programs, matcher)) {
          throw Diagnostic.error(line.place(), "no suite has a program in " + pattern).rejection();
        }
      }
    }
  }
}

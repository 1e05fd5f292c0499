package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import tau.grader.judge.CommandCompiler;
import tau.grader.suite.Exercise;
import tau.grader.suite.Suite;
import tau.grader.watch.IncrementalBuild;
import tau.grader.watch.ProjectWatcher;
import tau.runtime.Stop;
import tau.source.Wording;
import tau.util.Lists;

/** {@code tau lab test --watch}: tests the compiler again whenever one of its sources is saved. */
final class WatchLoop {
  private static final int NAMED_FILES = 3;

  private final TestRequest request;
  private final Path folder;
  private final ProjectWatcher watcher;

  WatchLoop(TestRequest request, Path project) {
    this.request = request;
    this.folder = project.toAbsolutePath();
    this.watcher = new ProjectWatcher(folder);
  }

  /** Ends only with Ctrl-C, which arrives as a Stop with no message. */
  int run() throws IOException {
    while (true) {
      try (StudentProject project = request.project()) {
        buildAndServe(project);
      } catch (Stop stop) {
        if (String.valueOf(stop.getMessage()).isEmpty()) {
          throw stop;
        }
        stop.report();
        awaitChange();
      }
    }
  }

  /** Runs the project's own build, and then serves each edit that does not need it again. */
  private void buildAndServe(StudentProject project) throws IOException {
    TestSelection tests = request.select(project);
    if (tests.suites().isEmpty()) {
      // With --failed, they have all been mended.
      tests = request.selectPassedToo(project);
    }
    CommandCompiler compiler;
    try {
      compiler = request.build(project);
    } finally {
      watcher.overlookGenerated();
    }
    try (TestSession session =
        new TestSession(project, compiler, request.jobs(), watcher::hasChanges)) {
      test(session, tests);
      Optional<IncrementalBuild> javac = IncrementalBuild.of(folder, compiler.classPath());
      if (javac.isEmpty()) {
        awaitChange();
        return;
      }
      try (IncrementalBuild build = javac.get()) {
        build.rehearse(watcher::hasChanges);
        serve(build, compiler, session, tests);
      }
    }
  }

  private void serve(
      IncrementalBuild build, CommandCompiler compiler, TestSession session, TestSelection tests)
      throws IOException {
    Set<Path> edited = new TreeSet<>(awaitChange());
    while (build.covers(edited)) {
      Optional<String> errors = build.update(edited);
      if (errors.isPresent()) {
        System.err.print(errors.get());
      } else {
        edited.clear();
        compiler.wasRebuilt();
        test(session, tests);
      }
      edited.addAll(awaitChange());
    }
  }

  private void test(TestSession session, TestSelection tests) throws IOException {
    TestSelection ordered = tests.failedFirst();
    Suite suite = ordered.suites().get(0);
    Exercise first = suite.exercises().get(0);
    if (ordered.failedLast(suite, first)) {
      session.preview(suite, first);
    }
    request.writeReport(session.run(ordered));
  }

  private Set<Path> awaitChange() throws IOException {
    if (!watcher.hasChanges()) {
      System.out.println("\nwatching for changes; Ctrl-C stops");
    }
    Set<Path> changed = watcher.await();
    String names =
        changed.size() > NAMED_FILES
            ? Wording.count(changed.size(), "file")
            : Lists.join(", ", changed, file -> folder.relativize(file).toString());
    System.out.println("\n--- " + names + " changed");
    return changed;
  }
}

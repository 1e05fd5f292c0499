package tau.driver.lab;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.starter.Starter;
import tau.grader.suite.Labs;
import tau.runtime.Stop;

/** {@code tau lab new}: writes the starter project. */
final class NewCommand implements Command {
  private static final Option AFTER =
      Usage.valued("", "after", "N", "start with the labs up to N solved, from 2 to 9");
  private static final Option CLASSROOM =
      Usage.flag("classroom", "add the handouts and a workflow, for GitHub Classroom");

  @Override
  public Usage usage() {
    return new Usage(
        "lab new [--after N] [--classroom] DIR",
        """
        Write a compiler project to start the labs from

        The project compiles `fun f(x) = 42`. It holds JFlex, CUP, Jasmin, JUnit and the labs'
        tests, so it builds with only a JDK and no network. An IDE opens it by its pom.xml.
        """,
        "tau lab new my-compiler",
        List.of(AFTER, CLASSROOM));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Path project = Path.of(invocation.lastOperand(0, "DIR"));
    int solved = solved(invocation);
    int next = Starter.nextLab(solved);
    if (invocation.has(CLASSROOM)) {
      Starter.writeForClassroom(project, solved);
    } else {
      Starter.write(project, solved);
    }
    String run =
        File.separatorChar == '\\' ? "build && run examples\\%s 10" : "make run PROG=%s ARG=10";
    System.out.print(
        """
        Wrote a compiler in %s. There, try:
          %s
          tau lab test --lab %s
        The handout of lab %s is %s
        """
            .formatted(
                project,
                run.replace("%s", solved == 0 ? "answer.tau" : "fact.tau"),
                next,
                next,
                Labs.folder(next).resolve("README.md")));
    return 0;
  }

  private static int solved(Invocation invocation) {
    long solved = invocation.count(AFTER, 0);
    if (solved == 1 || solved > Labs.COUNT) {
      throw invocation.misuse("--after takes a lab from 2 to " + Labs.COUNT);
    }
    if (!Starter.forms().contains((int) solved)) {
      throw Stop.rejected(
          "this copy of the toolkit has no solution past lab "
              + Starter.LAST_SOLVED
              + "\n  hint: ask your instructor; they are in labs/solutions of the toolkit's source");
    }
    return (int) solved;
  }
}

package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.starter.Starter;
import tau.grader.suite.Labs;

/** {@code tau lab new}: writes the starter project. */
final class NewCommand implements Command {
  private static final Option AFTER =
      Usage.valued("", "after", "2", "start with labs 1 and 2 solved");

  @Override
  public Usage usage() {
    return new Usage(
        "lab new [--after 2] DIR",
        """
        Write a compiler project to start the labs from

        The project compiles `fun f(x) = 42`. It holds JFlex, CUP, Jasmin and JUnit, so it builds
        with only a JDK and no network.
        """,
        "tau lab new my-compiler",
        List.of(AFTER));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Path project = Path.of(invocation.lastOperand(0, "DIR"));
    long solved = invocation.count(AFTER, 0);
    if (!Starter.FORMS.contains(solved)) {
      throw invocation.misuse("--after takes 2: there is no other solved form");
    }
    Starter.write(project, solved);
    int next = (int) solved + 1;
    System.out.print(
        """
        Wrote a compiler in %s. There, try:
          make run PROG=%s ARG=10
          tau lab test --lab %s
        The next handout is %s
        """
            .formatted(
                project,
                solved == 0 ? "answer.tau" : "fact.tau",
                next,
                Labs.folder(next).resolve("README.md")));
    return 0;
  }
}

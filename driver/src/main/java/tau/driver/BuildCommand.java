package tau.driver;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Option;

/** {@code tau build}: writes a program that runs without the toolkit. */
final class BuildCommand implements Command {
  private static final Option OUTPUT =
      Usage.valued("o", "output", "DIR", "write into DIR, not build");
  private static final Option JAR = Usage.flag("jar", "also write a jar that java -jar runs");

  @Override
  public Usage usage() {
    return new Usage(
        "build [OPTION...] FILE.tau",
        """
        Write a program's .j and .class files into build/
        Driver and the run-time library go with them, so `java -cp build Driver 10` runs it.
        """,
        "tau build --jar examples/fact.tau",
        List.of(Usage.OPTIMISE, OUTPUT, Settings.CLASS, JAR, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    String file = invocation.lastOperand(0, "FILE");
    File output = new File(invocation.value(OUTPUT, "build"));
    try (BuildFolder folder = BuildFolder.clear(output, Settings.of(invocation).className())) {
      JvmBuild.write(Pipeline.of(file, invocation), folder, invocation.has(JAR));
    }
    return 0;
  }
}

package tau.driver.startup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tau.driver.Main;
import tau.runtime.StandardOutput;

/** Runs the usual commands once, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes the folder of examples, and a scratch folder. */
  public static void main(String[] folders) throws IOException {
    new WarmUp().start();
    StandardOutput.install();
    String fact = folders[0] + "/fact.tau";
    String tour = folders[0] + "/tour/main.tau";
    String grammars = folders[0] + "/grammars/";
    String build = folders[1];
    Path wrong = Files.writeString(Path.of(build, "wrong.tau"), "fun f(x) = x + \"\"");
    List<List<String>> commands =
        List.of(
            List.of("run", fact, "10"),
            List.of("run", "--output", build, tour),
            List.of(
                "assemble",
                "-d",
                build + "/classes",
                build + "/Tau.j",
                folders[0] + "/jasmin/Countdown.j"),
            List.of("run", "-O", tour),
            List.of("check", wrong.toString()),
            List.of("build", "--output", build, fact),
            List.of("run", build + "/Tau.j", "10"),
            List.of("check", folders[0] + "/jasmin/Faulty.j"),
            List.of("run", "--on", "vm", fact, "10"),
            List.of("trace", fact, "1"),
            List.of("explore", "--output", build + "/fact.html", fact, "1"),
            List.of(
                "check",
                grammars + "if.cup",
                grammars + "if.flex",
                grammars + "tiger.cup",
                grammars + "minijava.cup",
                grammars + "calc.cf"),
            List.of(
                "show",
                "tree",
                "--grammar",
                grammars + "calc.cup",
                "--lexer",
                grammars + "calc.flex",
                grammars + "sum.txt"),
            List.of("disassemble", build + "/Tau.class"),
            List.of("show", "c", fact),
            List.of("show", "closures", tour),
            List.of(tour));
    for (List<String> command : commands) {
      Main.run(command);
    }
  }
}

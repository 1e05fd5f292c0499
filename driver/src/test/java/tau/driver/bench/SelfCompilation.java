package tau.driver.bench;

import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.driver.Tools;
import tau.source.Source;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/** Our largest real program, the self-hosted compiler, compiling its own source. */
final class SelfCompilation implements Section {
  private static final String MAIN = "examples/selfhost/main.tau";
  private static final String LIBRARY = "examples/selfhost/library/prelude.tau";

  @Override
  public String name() {
    return "selfhost";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    Path plain = watch.folder().resolve("plain");
    Path optimised = watch.folder().resolve("optimised");
    watch.run(command(TAU, "build", "-o", plain, MAIN));
    watch.run(command(TAU, "build", "-O", "-o", optimised, MAIN));

    Map<String, List<String>> builds = new LinkedHashMap<>();
    builds.put("tau build", onJvm(plain));
    builds.put("tau build -O", onJvm(optimised));
    builds.put("itself", onJvm(buildByItself(watch, plain)));
    if (Tools.isInstalled("cc")) {
      Path c = watch.folder().resolve("c");
      watch.run(command(TAU, "build", "--target", "c", "-o", c, MAIN));
      watch.run(command("cc", "-O2", c.resolve("Tau.c"), "-lm", "-o", c.resolve("native")));
      builds.put("tau build --target c", command(c.resolve("native"), LIBRARY, MAIN));
    }

    double[] seconds = watch.race(new ArrayList<>(builds.values()));
    Table table = new Table("The self-hosted compiler on its own source", "Built by", "Time");
    int row = 0;
    for (String builder : builds.keySet()) {
      table.row(builder, Table.time(seconds[row++]));
    }
  }

  private static List<String> onJvm(Object classPath) {
    return command(JAVA, "-cp", classPath, "Driver", LIBRARY, MAIN);
  }

  /** Its classes go before those of the build that made them, which lends its Driver. */
  private static String buildByItself(Stopwatch watch, Path compiler) throws IOException {
    Source jasmin = Source.of("Tau.j", watch.run(onJvm(compiler)));
    Path boxed = Files.createDirectory(watch.folder().resolve("boxed"));
    for (var type : JasminProgram.of(List.of(jasmin), new ClassPath(List.of())).assemble()) {
      Files.write(boxed.resolve(type.name() + ".class"), type.bytes());
    }
    return boxed + File.pathSeparator + compiler;
  }
}

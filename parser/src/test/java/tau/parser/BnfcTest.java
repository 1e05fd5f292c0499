package tau.parser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assume.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java_cup.runtime.ComplexSymbolFactory;
import java_cup.runtime.Scanner;
import java_cup.runtime.SymbolFactory;
import java_cup.runtime.lr_parser;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.host.SourceFiles;
import tau.source.Source;

/** The parser that BNFC builds from Tau.cf takes the examples, the prelude and the lab tests. */
public class BnfcTest {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  @Test
  public void parsesEveryProgramThatMustRun() throws Exception {
    assumeTrue("bnfc is not installed", System.getenv("CI") != null || isInstalled("bnfc"));
    run(
        "bnfc",
        "--java",
        "--jflex",
        "-p",
        "bnfc",
        Path.of("lang/Tau.cf").toAbsolutePath().toString());
    java("jflex.Main", "bnfc/tau/Yylex");
    String report =
        java(
            "java_cup.Main",
            "-expect",
            "100",
            "-locations",
            "-destdir",
            "bnfc/tau",
            "bnfc/tau/_cup.cup");
    assertFalse(report, report.contains("Reduce/Reduce"));
    java(
        "com.sun.tools.javac.Main",
        "-proc:none",
        "-sourcepath",
        ".",
        "bnfc/tau/parser.java",
        "bnfc/tau/Yylex.java");

    try (URLClassLoader classes =
        new URLClassLoader(
            new URL[] {FOLDER.getRoot().toURI().toURL()}, getClass().getClassLoader())) {
      for (Source program : programs()) {
        try {
          parse(classes, program.text());
        } catch (Exception | Error e) {
          throw new AssertionError(program.name() + ": " + e.getMessage(), e);
        }
      }
      assertThrows(Exception.class, () -> parse(classes, "fun f(x) = if x 1"));
    }
  }

  /** A program with an "// error" comment is meant to be rejected. */
  private static List<Source> programs() throws IOException {
    List<Source> programs = new ArrayList<>(List.of(SourceFiles.read(Trees.EVERY_RULE)));
    for (String folder : List.of("examples", "lang/src/main/resources", "labs")) {
      if (!Files.exists(Path.of(folder))) {
        continue;
      }
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        files
            .map(Path::toString)
            .filter(name -> name.endsWith(".tau") && !name.contains("/target/"))
            .map(SourceFiles::read)
            .filter(source -> !source.text().contains("// error"))
            .forEach(programs::add);
      }
    }
    return programs;
  }

  private static void parse(ClassLoader classes, String text) throws Exception {
    Object lexer =
        classes
            .loadClass("bnfc.tau.Yylex")
            .getConstructor(Reader.class)
            .newInstance(new StringReader(text + "\n"));
    Object parser =
        classes
            .loadClass("bnfc.tau.parser")
            .getConstructor(Scanner.class, SymbolFactory.class)
            .newInstance(lexer, new ComplexSymbolFactory());
    ((lr_parser) parser).parse();
  }

  private static boolean isInstalled(String tool) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(folder -> new File(folder, tool).canExecute());
  }

  private static String java(String... words) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return run(
        Stream.concat(Stream.of(java, "-XX:TieredStopAtLevel=1"), Stream.of(words))
            .toArray(String[]::new));
  }

  private static String run(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(FOLDER.getRoot());
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(output, 0, process.waitFor());
    return output;
  }
}

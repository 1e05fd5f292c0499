package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** {@code tau run --on vm}, {@code tau trace} and {@code tau debug}, as a user meets them. */
public class VmCommandsTest {
  private static final String FACT = "examples/fact.tau";

  /** Reads two numbers through a Scanner, which buffers, and prints their quotient. */
  private static final String DIVIDE =
      """
      .class public Divide
      .super java/lang/Object
      .method public static main([Ljava/lang/String;)V
      .limit stack 3
      .limit locals 3
      .var 2 is top I from Start to End
      Start:
        new java/util/Scanner
        dup
        getstatic java/lang/System/in Ljava/io/InputStream;
        invokespecial java/util/Scanner/<init>(Ljava/io/InputStream;)V
        astore_1
        aload_1
        invokevirtual java/util/Scanner/nextInt()I
        istore_2
        ; print(top / read())
        iload_2
        aload_1
        invokevirtual java/util/Scanner/nextInt()I
        idiv
        dup
        invokestatic tau/Runtime/print(I)V
        invokestatic java/lang/System/exit(I)V
      End:
        return
      .end method
      """;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void countsByMethodOnStandardError() {
    String table = "instructions  method\n          34  Tau/f(I)I\n          34  total\n";
    assertEquals(new Outcome(0, "6\n", table), Outcome.ofTau("run", "--count", FACT, 3));
    assertEquals(2, Outcome.ofTau("run", "--on", "jvm", "--count", FACT, 3).status());
  }

  @Test
  public void aGlobalShowsWhatTheProgramOrALibraryWroteIntoIt() throws IOException {
    String program =
        """
        .class public G
        .super java/lang/Object
        .field static a [I
        .method public static f()V
        .limit stack 3
          iconst_2
          newarray int
          putstatic G/a [I
          getstatic G/a [I
          iconst_0
          iconst_5
          iastore
          getstatic G/a [I
          iconst_3
          invokestatic java/util/Arrays/fill([II)V
          return
        .end method
        """;
    Path file = Files.writeString(folder.newFile("G.j").toPath(), program);
    String commands = "step 3\nglobals\nstep 4\nglobals\nstep 3\nglobals\n";
    String out = Outcome.ofTau(commands, List.of("debug", file.toString())).out();
    assertEquals(
        List.of("G/a = [0, 0] : int[]", "G/a = [5, 0] : int[]", "G/a = [3, 3] : int[]"),
        out.lines().filter(line -> line.startsWith("G/a")).toList());
  }

  @Test
  public void theLimitIsExact() {
    assertEquals(Outcome.printing("6\n"), Outcome.ofTau("run", "--max-steps", 34, FACT, 3));
    Outcome stopped = Outcome.ofTau("run", "--max-steps", 33, FACT, 3);
    assertEquals(3, stopped.status());
    assertHas("error: stopped at the limit of 33 instructions", stopped.err());
  }

  @Test
  public void jasminFailsAsOnTheJvmAndExitsWithItsStatus() throws IOException {
    String file = write("Divide.j", DIVIDE);
    Outcome failed = Outcome.ofTau("1 0", List.of("run", "--on", "vm", file));
    assertEquals(Outcome.ofTau("1 0", List.of("run", file)), failed);
    assertHas("Divide.j:20: error: division by zero", failed.err());
    assertEquals(new Outcome(7, "7\n", ""), Outcome.ofTau("14 2", List.of("run", "--on=vm", file)));
  }

  @Test
  public void traceShowsChangesOutputAndDepth() throws IOException {
    String file = write("t.tau", "fun g(n) = print(n)\nfun main() = { val big = 2L; g(big) }");
    assertEquals(
        """
              Tau/main()V
           2    ldc2_w 2                      [2]
           2    lstore_0                      []  big = 2
           2    lload_0                       [2]
           2    invokestatic Tau/g$Long(J)V
                Tau/g$Long(J)V with n = 2
           1      lload_0                       [2]
           1      invokestatic tau/Runtime/print(J)V  []
                  output: 2
        """,
        Outcome.ofTau("trace", file).out().replaceAll("(?m)^.*return\n", ""));
  }

  @Test
  public void traceNamesTheFileWhenItChanges() throws IOException {
    String library = write("twice.tau", "fun twice(n) = n * 2");
    String file = write("t.tau", "import \"twice.tau\"\nfun main() = twice(3) + 1");
    assertEquals(
        List.of("in " + library + ":", "in " + file + ":"),
        Outcome.ofTau("trace", file)
            .out()
            .lines()
            .map(String::strip)
            .filter(row -> row.startsWith("in "))
            .toList());
  }

  @Test
  public void valuesAreShownAsTauPrintsThem() throws IOException {
    List<String> values =
        List.of(
            "Red",
            "Leaf",
            "[Node(Leaf, Dot, Leaf), Node(Leaf, Ring(0.5, (), Green), Leaf)]",
            "[(true, 'é', \"汉😀\")]",
            "array(12, Green)",
            "array(1, array(1, [false]))",
            "put(put(put(emptyMap(), 2, ()), 1, ()), 3, ())",
            "(3000000000L, 1.0E21, [[Leaf]], ())");
    StringBuilder program =
        new StringBuilder(
            """
            type Colour = Red | Green
            type Tree(a) = Leaf | Node(Tree(a), a, Tree(a))
            type Shape = Dot | Ring(Double, Unit, Colour) | Box(Int)
            fun main() = {
            """);
    values.forEach(value -> program.append("  print(" + value + ");\n"));
    String file = write("values.tau", program + "}");
    String trace = Outcome.ofTau("trace", file).out();
    List<String> printed = Outcome.ofTau("run", file).out().lines().toList();
    assertEquals(values.size(), printed.size());
    printed.forEach(text -> assertHas(" with value = " + text + "\n", trace));
  }

  @Test
  public void aClosureShowsItsFunctionAndWhatItCapturedAsThatWasThen() {
    String session = debug("b 13, c, p tick, b 12, rewind, p tick", "examples/closures.tau", "10");
    assertHas("tick = <fun next: count = Cell(2), step = 2> : () -> Int\n(debug) b 12", session);
    assertEnds("tick = <fun next: count = Cell(0), step = 2> : () -> Int\n", session);
  }

  @Test
  public void mainHasNoCallerOnceTheGlobalsAreInitialised() throws IOException {
    String file = write("g.tau", "val g = [1]\nfun main() = 1");
    assertEnds("(debug) bt\n#0 Tau/main at " + file + ":2\n", debug("finish, bt", file));
  }

  @Test
  public void breakpointsStopBothWays() {
    assertHas(
        "#1 Tau/f at examples/fact.tau:3  x = 3\n", debug("break f, continue, bt", FACT, "3"));
    assertEnds("[]  x = 0\n", debug("break 4, continue", FACT, "3"));
    assertEnds("[]  x = 1\n", debug("break 3, delete, continue, b f, rewind, ", FACT, "3"));
  }

  @Test
  public void nextAndFinishRunWholeCalls() {
    assertEnds("; x * f (x - 1)\n   [3, 2]  x = 3\n", debug("next 7", FACT, "3"));
    assertEnds("; x * f (x - 1)\n   [3, 2]  x = 3\n", debug("step 7, finish", FACT, "3"));
    assertEnds("; x * f (x - 1)\n   []  x = 3\n", debug("line", FACT, "3"));
  }

  @Test
  public void steppingBackOverInputDoesNotReadItAgain() throws IOException {
    String session = debug("b 20, c, 84, 2, rewind, c, print top, stack", write("D.j", DIVIDE));
    assertHas("(input) 84\n(input) 2\n", session);
    assertEquals(session, 2, session.lines().filter(line -> line.startsWith("(input)")).count());
    assertHas("; print(top / read())", session);
    assertEnds("top = 84 : int\n(debug) stack\n84 : int\n2 : int\n", session);
  }

  @Test
  public void aFailureCanBeSteppedBackInto() throws IOException {
    String session = debug("continue, back", "--input", write("in", "5 0"), write("D.j", DIVIDE));
    assertHas("thrown: ArithmeticException: / by zero\nthe program ended with status 3", session);
    assertHas("D.j:20\n=> idiv", session);
  }

  @Test
  public void aWrongCommandLosesNothing() {
    String session =
        debug("stpe, step x, print, print y, break g, break 99, delete 1, s", FACT, "3");
    for (String message :
        List.of(
            "did you mean step?",
            "expected a number of steps, but found x",
            "usage: print NAME",
            "nothing called y",
            "there is no method g",
            "no code in examples/fact.tau from line 99 on",
            "there is no breakpoint 1",
            "step 1 in Tau/f")) {
      assertHas(message, session);
    }
  }

  /** What a session prints; a comma separates its lines of input. */
  private static String debug(String commands, String... words) {
    List<String> all = new ArrayList<>(List.of(words));
    all.add(0, "debug");
    return Outcome.ofTau(commands.replace(", ", "\n") + "\n", all).out();
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(Path.of(folder.getRoot().getPath(), name), text).toString();
  }

  private static void assertHas(String part, String text) {
    assertTrue(text, text.contains(part));
  }

  private static void assertEnds(String end, String text) {
    assertTrue(text, text.endsWith(end));
  }
}

package tau.repl;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.Outcome;

/** Sessions, written as entries after "> ", replies, and the words of errors after "! ". */
public class ReplTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static void holds(String command, String session) {
    StringBuilder input = new StringBuilder();
    StringBuilder replies = new StringBuilder();
    List<String> words = session.lines().filter(line -> line.startsWith("! ")).toList();
    for (String line : session.lines().toList()) {
      if (line.startsWith("> ")) {
        input.append(line.substring(2)).append('\n');
      } else if (!line.startsWith("! ")) {
        replies.append(line).append('\n');
      }
    }
    Outcome outcome = Outcome.ofTau(input.toString(), List.of(command));
    assertEquals(outcome.err(), replies.toString(), outcome.out());
    List<String> errors = outcome.err().lines().filter(line -> line.contains("error: ")).toList();
    assertEquals(outcome.err(), words.size(), errors.size());
    for (int i = 0; i < errors.size(); i++) {
      assertTrue(errors.get(i), errors.get(i).contains(words.get(i).substring(2)));
    }
    assertEquals(words.isEmpty(), outcome.status() == 0);
  }

  @Test
  public void anEntryMayBeLaidOutAsInAFile() {
    holds(
        "repl",
        """
        > fun f(x) =
        >   if x then
        >     x * f (x - 1)
        >   else 1
        f : (Int) -> Int
        > type T =
        >   | A
        >   | B
        A : T
        B : T
        > f(5)
        >   + 1
        121 : Int
        > -1
        -1 : Int
        """);
  }

  @Test
  public void clausesAreAddedAndReplacedAndCallersSeeThem() {
    holds(
        "repl",
        """
        > fun fib(n) = fib(n - 1) + fib(n - 2) fun fib(0) = 0
        fib : (Int) -> Int
        > fun fib(1) = 1
        fib : (Int) -> Int
        > fun twice(n) = 2 * fib(n)
        twice : (Int) -> Int
        > val old = twice
        old : (Int) -> Int
        > fib(10)
        55 : Int
        > fun fib(0) = 1
        fib : (Int) -> Int
        > fun fib(2) = 2
        fib : (Int) -> Int
        > (fib(10), twice(10), old(10))
        (89, 178, 110) : (Int, Int, Int)
        > fun fib(a, b) = a
        ! this would break `twice`
        > fun twice(a, b) = a ++ b
        twice : (a, a) -> a where a: sequence
        > twice("a", show(fib(3)))
        "a3" : String
        """);
  }

  @Test
  public void aMissingClauseMattersOnlyWhenTheFunctionIsUsed() {
    holds(
        "repl",
        """
        > fun name(0) = 'z'
        name : (Int) -> Char
        > fun first() = name(0)
        first : () -> Char
        > first()
        ! `name` has no clause for `name(1)`
        > val early = first()
        ! no clause
        > fun name(_) = 'n'
        name : (Int) -> Char
        > first()
        'z' : Char
        > match 1 with 1 -> 2 end
        ! no case for `0`
        """);
  }

  @Test
  public void globalsKeepTheirValuesAndAFailureLosesNothing() {
    holds(
        "repl",
        """
        > var count = { print("once"); 1 }
        once
        count : Int
        > fun bump() = { count := count + 1; count }
        bump : () -> Int
        > fun ten() = 10
        ten : () -> Int
        > fun ten() = 11 val broken = ten() + bump() / 0
        ! division by zero
        > broken
        ! not defined
        > val count = count * ten()
        count : Int
        > (bump(), count)
        (3, 20) : (Int, Int)
        > var xs = []
        xs : List(Int)
        > xs := [count]
        > :reset
        > count
        ! not defined
        """);
  }

  @Test
  public void typesAndOperatorsLastAndEntriesGoOnOverLines() {
    holds(
        "repl",
        """
        > type Box(a) = Empty | Box(a)
        Empty : Box(a)
        Box : (a) -> Box(a)
        > val box = Box(2.5)
        box : Box(Double)
        > infixl 6 <+> = max
        <+> : (a, a) -> a where a: comparable
        > match box with
        >   | Box(x) -> 1 <+> x * 2
        >   | Empty -> 0
        > end
        5.0 : Double
        > type Box = Other
        ! declared already
        > :type fn(x) -> [x]
        fn(x) -> [x] : (a) -> List(a)
        > :tree -box
        Neg
        └─ Var box
        > :tpye 1
        ! did you mean :type?
        > :quit
        > 1
        """);
  }

  @Test
  public void loadingAFileAgainReplacesItsFunctions() throws IOException {
    Path first = Files.writeString(folder.newFile("a b.tau").toPath(), "fun g(0) = 1 fun g(n) = 2");
    Path second = Files.writeString(folder.newFile("c.tau").toPath(), "fun g(n) =\n 6 / n");
    holds(
        "repl",
        """
        > :load %s
        g : (Int) -> Int
        > :load %s
        g : (Int) -> Int
        > g(0)
        ! c.tau:2: error: division by zero
        > :load none.tau
        ! no such file
        """
            .formatted(first, second));
  }

  @Test
  public void anEditedImportStillSeesOnlyItsOwnNames() throws IOException {
    String library =
        "import \\\"base.tau\\\" fun helper() = %s fun total(n) = (length(range(0, n)), helper(),"
            + " one)";
    Files.writeString(folder.newFile("base.tau").toPath(), "val one = 1");
    Path lib = folder.newFile("lib.tau").toPath();
    Path main =
        Files.writeString(
            folder.newFile("main.tau").toPath(),
            "import \"lib.tau\" val one = 9 fun range(a, b) = [a] fun helper() = 0");
    String load = "writeFile(\"" + lib + "\", \"" + library + "\")\n:load " + main + "\n";
    String session = load.formatted("10") + load.formatted("20") + "(total(4), helper(), one)\n";
    Outcome outcome = Outcome.ofTau(session, List.of("repl"));
    assertTrue(outcome.toString(), outcome.out().contains("((4, 20, 1), 0, 9) :"));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.getRoot().toPath().resolve(name), text);
  }

  @Test
  public void twoFilesKeepTheirOwnNamesInAnyOrderOfLoading() throws IOException {
    Path lib = write("lib.tau", "type T = A val n = 1 fun helper() = (A, n) fun g() = helper()");
    Path main =
        write(
            "main.tau",
            "import \"lib.tau\" type T = B val n = 2 fun helper() = (B, n) fun h() = helper()");
    String session =
        ":load %1$s\n:load %2$s\nprint((g(), h(), helper()))\n:load %1$s\n(g(), h(), helper())\n";
    Outcome outcome = Outcome.ofTau(session.formatted(main, lib), List.of("repl"));
    assertEquals("", outcome.err());
    assertTrue(outcome.out(), outcome.out().contains("((A, 1), (B, 2), (A, 1))\n"));
    assertTrue(outcome.out(), outcome.out().contains("((A, 1), (B, 2), (B, 2)) :"));
  }

  @Test
  public void aLoadedFileSeesNeitherThePromptNorTheCalculator() throws IOException {
    Path file = write("a.tau", "fun g() = (length(range(0, 3)), sqrt(2.0), abs(-7) / 2)");
    for (String load : List.of(":load " + file, "import \"" + file + "\"")) {
      holds("calc", "> fun range(a, b) = [a]\n> " + load + "\n> g()\n(3, 1.4142135623730951, 3)\n");
    }
  }

  @Test
  public void anEditReachesThroughAnImportThatIsUnchanged() throws IOException {
    Path base = write("base.tau", "val n = 1");
    write("lib.tau", "import \"base.tau\" fun g() = n");
    Path main = write("main.tau", "import \"lib.tau\" fun h() = (g(), n)");
    String session = ":load %1$s\nwriteFile(\"%2$s\", \"val n = 2\")\n:load %1$s\nh()\n";
    Outcome outcome = Outcome.ofTau(session.formatted(main, base), List.of("repl"));
    assertTrue(outcome.toString(), outcome.out().endsWith("(2, 2) : (Int, Int)\n"));
  }

  @Test
  public void aLoadedFileHasTheOperatorsOfItsOwnImports() throws IOException {
    String operator = "infixl 6 <+> = join2 fun join2(a: Int, b) = a %s b";
    Path plus = Files.writeString(folder.newFile("plus.tau").toPath(), operator.formatted("+"));
    Path times = Files.writeString(folder.newFile("times.tau").toPath(), operator.formatted("*"));
    Path user =
        Files.writeString(
            folder.newFile("user.tau").toPath(), "import \"plus.tau\" val w = 2 <+> 3");
    String session = ":load %s\n:load %s\n:load %s\nw\n".formatted(plus, times, user);
    Outcome outcome = Outcome.ofTau(session, List.of("repl"));
    assertTrue(outcome.toString(), outcome.out().endsWith("\n5 : Int\n"));
  }

  @Test
  public void aNameOfTwoLoadedImportsIsStillAmbiguous() throws IOException {
    Path one = Files.writeString(folder.newFile("one.tau").toPath(), "fun helper() = 1");
    Path two = Files.writeString(folder.newFile("two.tau").toPath(), "fun helper() = 2");
    String text = "import \"one.tau\" import \"two.tau\" fun g() = helper()";
    Path both = Files.writeString(folder.newFile("both.tau").toPath(), text);
    String session = ":load %s\n:load %s\n:load %s\n".formatted(one, two, both);
    assertEquals(Outcome.ofTau("check", both).err(), Outcome.ofTau(session, List.of("repl")).err());
    assertEquals(1, Outcome.ofTau("check", both).status());
  }

  @Test
  public void aFileWithATypeLoadsAgain() throws IOException {
    String shapes = "type Shape = Dot | Box(Int) %s fun area(Box(n)) = %s fun area(_) = 0";
    Path file = folder.newFile("shapes.tau").toPath();
    Files.writeString(file, shapes.formatted("", "n"));
    String session =
        """
        :load FILE
        val box = Box(3)
        writeFile("FILE", "%s")
        :load FILE
        area(box)
        writeFile("FILE", "%s")
        :load FILE
        (area(Box(4)), Ring)
        box
        """
            .formatted(
                shapes.formatted("/* as it was */", "n * n"), shapes.formatted("| Ring", "-n"))
            .replace("FILE", file.toString());
    Outcome outcome = Outcome.ofTau(session, List.of("repl"));
    assertTrue(outcome.out(), outcome.out().contains("9 : Int\n"));
    assertTrue(outcome.out(), outcome.out().endsWith("(-4, Ring) : (Int, Shape)\n"));
    assertTrue(
        outcome.err(), outcome.err().matches("(?s).*`Shape` has changed.*`box` is not defined.*"));
  }

  @Test
  public void itWarnsOfAHiddenGlobalAndOfADefaultedType() {
    String err =
        Outcome.ofTau(
                "val a = 1\nfun g() = a\nval a = 2\nvar m = emptyMap()\nvar xs = range(1, 2)\n",
                List.of("repl"))
            .err();
    assertEquals(
        List.of(
            "entry3:1:5: warning: the earlier `a` is still used by `g`",
            "entry4:1:5: warning: nothing here decides the type of `m`, so it is Map(Int, Int)"),
        err.lines().filter(line -> line.contains("warning")).toList());
  }

  @Test
  public void theCalculatorAgreesWithBigDecimal() {
    Random random = new Random(1);
    StringBuilder session = new StringBuilder();
    for (int i = 0; i < 150; i++) {
      Sum sum = Sum.random(random, 4);
      session.append(
          "> " + sum.text + "\n" + sum.value.stripTrailingZeros().toPlainString() + "\n");
    }
    holds("calc", session.toString());
  }

  /** An expression with its value. Its leaves are literals, and Ints and Longs from the prelude. */
  private record Sum(String text, BigDecimal value) {
    static Sum random(Random random, int depth) {
      if (depth == 0) {
        BigDecimal whole = BigDecimal.valueOf(random.nextInt(Integer.MAX_VALUE));
        BigDecimal fraction = whole.movePointLeft(random.nextInt(12));
        return List.of(
                new Sum("toInt(" + whole + ")", whole),
                new Sum(whole + "L", whole),
                new Sum("length(\"abc\")", new BigDecimal(3)),
                new Sum(fraction.toPlainString(), fraction))
            .get(random.nextInt(4));
      }
      Sum left = random(random, random.nextInt(depth));
      Sum right = random(random, random.nextInt(depth));
      char operator = "+-*/%".charAt(random.nextInt(right.value.signum() == 0 ? 3 : 5));
      BigDecimal value =
          switch (operator) {
            case '+' -> left.value.add(right.value);
            case '-' -> left.value.subtract(right.value);
            case '*' -> left.value.multiply(right.value);
            case '/' -> quotient(left.value, right.value);
            default -> left.value.remainder(right.value);
          };
      return new Sum("(" + left.text + " " + operator + " " + right.text + ")", value);
    }

    private static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
      try {
        return dividend.divide(divisor);
      } catch (ArithmeticException endless) {
        return dividend.divide(divisor, MathContext.DECIMAL128);
      }
    }
  }

  @Test
  public void aPauseBetweenLinesChangesNothing() {
    Outcome outcome =
        Outcome.ofProcess("sh", "-c", "(echo :type 1; echo 5; sleep 1; echo ' -3') | ./tau repl");
    assertEquals(Outcome.printing("1 : Int\n2 : Int\n"), outcome);
  }

  @Test
  public void jasminShowsAFunctionWithWhatItNeedsAndRunsNothing() {
    String out =
        Outcome.ofTau(
                "val a = 1\nval b = 2\nfun f(x) = x + a\n:jasmin f\n:jasmin print(77 * 2)\n",
                List.of("repl"))
            .out();
    assertTrue(
        out, out.contains(".method public static f(I)I") && out.contains("getstatic Tau/a I"));
    assertFalse(out, out.contains(" b I") || out.contains("154"));
  }

  @Test(timeout = 60_000)
  public void anInterruptEndsOneEntry() {
    ScheduledExecutorService keys = Executors.newSingleThreadScheduledExecutor();
    String session =
        """
        > var n = 0
        n : Int
        > fun spin(x) = if x > 0 then spin(x) else 0
        spin : (Int) -> Int
        > while true do n := 1
        ! interrupted
        > spin(n)
        ! interrupted
        """;
    keys.scheduleAtFixedRate(() -> interruptIfLooping(), 200, 200, TimeUnit.MILLISECONDS);
    try {
      holds("repl", session);
    } finally {
      keys.shutdownNow();
    }
  }

  private static void interruptIfLooping() {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      for (StackTraceElement frame : stack) {
        if (frame.getClassName().startsWith("Entry") && !frame.getMethodName().equals("<clinit>")) {
          Interrupts.request(true);
        }
      }
    }
  }

  @Test
  public void theCalculatorIsExactUnlessAPlaceNeedsAnotherType() {
    holds(
        "calc",
        """
        > 9223372036854775807 + 1
        9223372036854775808
        > 0.1 + 0.2
        0.3
        > 1 / 3
        0.3333333333333333333333333333333333
        > 1 / 0
        ! division by zero
        > sqrt(4) * (1 / 4)
        0.5
        > map(range(1, 2 + 2), fn(x) -> x / 2)
        [0.5, 1, 1.5]
        > array(0x3, 1.5)[1 + 1]
        1.5
        > fun f(0) = 1
        > fun f(n) = n * f(n - 1)
        > f(25)
        15511210043330985984000000
        > range(1, 2.5)
        ! 2.5 is not whole
        > length([1, 2, 3]) / length([1, 2])
        1.5
        > fold(range(1, 5000), 0, fn(s, n) -> s + n * n * n)
        156187506250000
        > fixed(2.675, 2)
        2.68
        > range(1, 7 / 2)
        ! 3.5 is not whole
        > fun square(x) = x * x
        > map(map(["ab"], length), fn(n) -> square(square(square(square(square(square(n)))))))
        [18446744073709551616]
        > tabulate(3, f)
        [|1, 1, 2|]
        > (pow(2, 70), pow(2, -2), pow(8, 1 / 3), floor(-2.5), sqrt(0.0225))
        (1180591620717411303424, 0.25, 2, -3, 0.15)
        > charAt("abc", 1 / 2)
        ! 0.5 is not whole
        > toInt(1e10)
        ! does not fit an Int
        > pow(10, 1e9)
        ! million digits
        > fun down(n: Int): Int = if n == 0 then 0 else down(n - 1)
        > fun first(xs: List(Int)) = fold(xs, 0, max)
        > extern fun cos(Double): Double = "java.lang.Math.cos"
        > (down(5 + 5), first([1, 2]), cos(0) / 4, cos(0) < 2)
        (0, 2, 0.25, true)
        > fun range(a, b) = "mine"
        > range(1, 2)
        mine
        """);
    assertEquals(Outcome.printing("-3\n"), Outcome.ofTau("calc", "-sqrt(4)", "-", "1"));
    assertEquals(3, Outcome.ofTau("calc", "1 % 0").status());
  }
}

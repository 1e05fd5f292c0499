package tau.repl;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    assertEquals(0, outcome.status());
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
        ! expects Int
        """);
    assertEquals(Outcome.printing("-3.0\n"), Outcome.ofTau("calc", "-sqrt(4)", "-", "1"));
    assertEquals(3, Outcome.ofTau("calc", "1 % 0").status());
  }
}

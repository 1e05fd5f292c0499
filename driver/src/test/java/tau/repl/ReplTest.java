package tau.repl;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static tau.repl.Transcript.holds;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.Test;
import tau.driver.Outcome;

/** Entries and commands at the prompt. */
public class ReplTest {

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
}

package tau.parser;

import static org.junit.Assert.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.Test;
import tau.host.FileHost;
import tau.source.Source;
import tau.syntax.OperatorTable;
import tau.syntax.Outline;
import tau.syntax.SourceFile;
import tau.syntax.SourcePrinter;

/** The printers of the syntax tree and of the parse. */
public class PrintingTest {
  private static final String OPERATORS =
      "infixl 1 |> = f  infixr 6 +> = f  infixl 5 <+ = f  infix 4 =~ = f  infixr 9 ** = f  prefix ~ = f\n";

  /** Each # stands for an expression. */
  private static final List<String> FORMS =
      List.of(
          "# + #",
          "# - #",
          "# * #",
          "# < #",
          "# :: #",
          "# && #",
          "# |> #",
          "# +> #",
          "# <+ #",
          "# =~ #",
          "# ** #",
          "-#",
          "!#",
          "~#",
          "#(#)",
          "#[#]",
          "x := #",
          "#[#] := #",
          "if # then #",
          "if # then # else #",
          "let x = # in #",
          "while # do #",
          "fn(x) -> #",
          "return #",
          "{ #; val x = #; fun f(0) = #; fun f(n) = # }",
          "(#, #)",
          "[#]",
          "match # with x when # -> # | _ -> # end");

  private static final List<String> ATOMS =
      List.of("x", "1", "-1", "-0.0", "return", "break", "()");

  private static String random(Random random, int depth) {
    if (depth == 0 || random.nextInt(6) == 0) {
      return ATOMS.get(random.nextInt(ATOMS.size()));
    }
    String form = FORMS.get(random.nextInt(FORMS.size()));
    return Pattern.compile("#")
        .matcher(form)
        .replaceAll(hole -> "(" + random(random, depth - 1) + ")");
  }

  private static String reprint(String exp) {
    SourceFile file = Trees.parse(OPERATORS + "val it = " + exp);
    return new SourcePrinter(OperatorTable.BUILT_IN.with(file.declarations()))
        .text(Trees.lastValue(file));
  }

  @Test
  public void printingAndParsingGivesTheSameTree() {
    Random random = new Random(1);
    for (int round = 0; round < Integer.getInteger("tau.mutations", 2_000); round++) {
      SourceFile file = Trees.parse(OPERATORS + "val it = " + random(random, 4));
      String printed = SourcePrinter.print(file);
      assertEquals(printed, Outline.of(file).text(), Outline.of(Trees.parse(printed)).text());
    }
  }

  @Test
  public void onlyNeededParenthesesArePrinted() {
    assertEquals("a - b - c * d", reprint("((a - b) - (c * d))"));
    assertEquals("a - (b - c)", reprint("a - (b - c)"));
    assertEquals("(a + b) +> c", reprint("(a + b) +> c"));
    assertEquals("1 + if a then b else c", reprint("1 + (if a then b else c)"));
    assertEquals("1 * (fn() -> b) + 2", reprint("(1 * (fn() -> b)) + 2"));
    assertEquals("if a then (if b then c) else d", reprint("if a then (if b then c) else d"));
    assertEquals("-(1) - -1", reprint("(-(1)) - (-1)"));
  }

  @Test
  public void literalsArePrintedAsTheyAreRead() {
    String literals = "[1L, 2.0E23, 0.5N, 1E+30N, '\\'', '\"', \"a\\\"\\n\\u0000\\ufffd\\ud83dé\"]";
    assertEquals(literals, reprint(literals));
  }

  @Test
  public void sourceIsLaidOutForReading() {
    String text =
        """
        fun classify(temperature) =
          if temperature < 0 then "freezing"
          else if temperature < 20 then "cool"
          else "warm enough to sit outside"

        fun size(tree) = match tree with
          | Leaf -> 0
          | Node(l, r) -> size(l) + size(r)
        end

        fun main() = {
          var total = 0;
          while total < 9 do { total := total + 1 };
          "a rather long piece of text"
            ++ "and another rather long piece of text"
            ++ show(total)
        }
        """;
    assertEquals(text, SourcePrinter.print(Trees.parse(text.replaceAll("\\s+", " "))));
  }

  @Test
  public void theTreeHasTheGrammarsLabels() {
    assertEquals(
        """
        File
        └─ Func f
           ├─ VarPat x
           └─ Add
              ├─ App
              │  ├─ Var g
              │  └─ Var x
              └─ Int 1
        """,
        Outline.of(Trees.parse("fun f(x) = g x + 1")).text());
  }

  @Test
  public void textStaysTextInADrawing() {
    assertEquals(
        """
        digraph tree {
          ordering=out;
          node [shape=box, style=rounded, fontname="monospace"];
          n0 [label="Not"];
          n0 -> n1;
          n1 [label="StringLit \\"&amp;\\\\n\\""];
        }
        """,
        Outline.of(Trees.lastValue(Trees.parse("val it = !\"&\\n\""))).dot());
  }

  @Test
  public void theTraceShowsEachShiftAndReduction() {
    assertEquals(
        """
        ACTION                                              STACK
        reduce  decl_list ::= (empty)                       decl_list
        shift   prefix                                      decl_list prefix
        shift   ~                                           decl_list prefix OPERATOR
        shift   =                                           decl_list prefix OPERATOR =
        shift   f                                           decl_list prefix OPERATOR = NAME
        reduce  Prefix. decl ::= prefix OPERATOR = NAME     decl_list decl
        reduce  decl_list ::= decl_list decl                decl_list
        reduce  File. program ::= decl_list                 program
        accept
        """,
        ParseTrace.print(Source.of("t.tau", "prefix ~ = f"), FileHost.DEFAULT));
  }
}

package tau.parser;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.List;
import org.junit.Test;
import tau.host.FileHost;
import tau.lexer.Lexer;
import tau.source.Source;
import tau.syntax.OperatorTable;
import tau.syntax.Outline;

/** Entries of the REPL. */
public class PromptTest {
  private OperatorTable operators = OperatorTable.BUILT_IN;

  private String enter(String text) {
    Prompt.Entry entry =
        Prompt.parse(Lexer.scan(Source.of("entry", text)), operators, FileHost.DEFAULT);
    if (entry instanceof Prompt.Declarations declarations) {
      operators = declarations.operators();
      return Trees.shape(Outline.of(declarations.program().main()));
    }
    return Trees.shape(Outline.of(((Prompt.Expression) entry).exp()));
  }

  @Test
  public void anEntryIsAnExpressionOrDeclarations() {
    assertEquals("Add(1, 2)", enter("1 + 2"));
    assertEquals("File(Constant(x, 1), f(x))", enter("val x = 1 fun f() = x"));
    assertEquals("File", enter("// nothing"));
  }

  @Test
  public void operatorsLastUntilTheyAreDeclaredAnew() {
    assertEquals(
        List.of("entry:1:3: there is no operator `**`"), Trees.errors(() -> enter("2 ** 3")));
    enter("infixr 8 ** = power");
    assertEquals("Mul(1, **(2, 3))", enter("1 * 2 ** 3"));
    enter("infixl 1 ** = power");
    assertEquals("**(Mul(1, 2), 3)", enter("1 * 2 ** 3"));
  }

  @Test
  public void anUnfinishedEntryIsToldFromAWrongOne() {
    for (String text : List.of("1 +", "fun f(x) =", "{ a;", "match x with | 0 -> 1", "1 /* more")) {
      assertTrue(text, Prompt.isUnfinished(Lexer.scan(Source.of("entry", text))));
    }
    for (String text : List.of("", "1", "if a then b", "1 + )", "(1 + * ", "f(\"open", "( # x")) {
      assertFalse(text, Prompt.isUnfinished(Lexer.scan(Source.of("entry", text))));
    }
  }

  @Test
  public void errorsAreThoseOfAFile() {
    assertEquals(
        List.of("entry:1:3: expected an operator or the end of the entry, but found `=`"),
        Trees.errors(() -> enter("x = 1")));
  }
}

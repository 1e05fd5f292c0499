package tau.imports;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.List;
import org.junit.Test;
import tau.host.FileHost;
import tau.lexer.Lexer;
import tau.parser.Parser;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.OperatorTable;
import tau.syntax.SourcePrinter;

/** Entries of the REPL. */
public class PromptTest {
  private OperatorTable operators = OperatorTable.BUILT_IN;

  /** The entry as it is printed without any declared operator, so with all its parentheses. */
  private String enter(String text) {
    Prompt entry = Prompt.parse(Lexer.scan(Source.of("entry", text)), operators, FileHost.DEFAULT);
    if (entry instanceof Prompt.Declarations declarations) {
      operators = declarations.operators();
      return SourcePrinter.print(declarations.program());
    }
    return new SourcePrinter(OperatorTable.BUILT_IN).text(((Prompt.Expression) entry).exp());
  }

  @Test
  public void anEntryIsAnExpressionOrDeclarations() {
    assertEquals("1 + 2", enter("1+2"));
    assertEquals("val x = 1\n\nfun f() = x\n", enter("val x = 1 fun f() = x"));
    assertEquals("", enter("// nothing"));
  }

  @Test
  public void operatorsLastUntilTheyAreDeclaredAnew() {
    assertEquals(
        "there is no operator `**`",
        assertThrows(Rejection.class, () -> enter("2 ** 3")).diagnostics().get(0).message());
    enter("infixr 8 ** = power");
    assertEquals("1 * (2 ** 3)", enter("1 * 2 ** 3"));
    enter("infixl 1 ** = power");
    assertEquals("(1 * 2) ** 3", enter("1 * 2 ** 3"));
  }

  @Test
  public void anUnfinishedEntryIsToldFromAWrongOne() {
    for (String text : List.of("1 +", "fun f(x) =", "{ a;", "match x with | 0 -> 1", "1 /* more")) {
      assertTrue(text, Parser.isUnfinished(Lexer.scan(Source.of("entry", text))));
    }
    for (String text : List.of("", "1", "if a then b", "1 + )", "(1 + * ", "f(\"open", "( # x")) {
      assertFalse(text, Parser.isUnfinished(Lexer.scan(Source.of("entry", text))));
    }
  }

  @Test
  public void errorsAreThoseOfAFile() {
    assertEquals(
        "expected an operator or the end of the entry, but found `=`",
        assertThrows(Rejection.class, () -> enter("x = 1")).diagnostics().get(0).message());
  }
}

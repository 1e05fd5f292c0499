package tau.match;

import static org.junit.Assert.assertEquals;
import static tau.checker.Programs.analyse;

import java.util.List;
import org.junit.Test;
import tau.source.Diagnostic;

/** Missing and unreachable cases. */
public class MatchCheckerTest {
  private static List<String> errors(String cases) {
    return analyse("fun f(x) = match x with " + cases + " end").errors().stream()
        .map(Diagnostic::message)
        .toList();
  }

  @Test
  public void aMissingCaseIsShownByAValue() {
    assertEquals(
        List.of("this match has no case for `(false, None)`"),
        errors("(true, _) -> 1 | (_, Some(_)) -> 2"));
    assertEquals(List.of("this match has no case for `_ :: _ :: _`"), errors("[] -> 1 | [_] -> 2"));
    assertEquals(
        List.of("this match has no case for `2`"), errors("0 -> 1 | 1 -> 2 | n when n > 0 -> 3"));
    assertEquals(List.of(), errors("[] -> 1 | true :: _ -> 2 | false :: _ -> 3"));
  }

  @Test
  public void aCaseThatOthersCoverTogetherIsUnreachable() {
    assertEquals(
        List.of("this case is never reached"),
        errors("(true, _) -> 1 | (false, _) -> 2 | (_, 0) -> 3"));
  }
}

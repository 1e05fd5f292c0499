package tau.grader.suite;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.util.List;
import java.util.Optional;
import org.junit.Test;
import tau.source.Source;

/** Expectations are read from comments, and only from comments. */
public class TestReaderTest {
  private static TestCase read(String text) {
    return TestReader.read(Source.of("t.tau", text));
  }

  @Test
  public void eachArgsLineStartsARun() {
    TestCase test =
        read(
            """
            // args: 10 "two words" ""
            // input:  7
            // expect: 1
            // expect:
            // args: 0
            fun f(x) = 1 / x // fails: division by zero
            // args:
            // fails
            """);
    assertEquals(
        List.of(
            new Run(List.of("10", "two words", ""), " 7\n", "1\n\n", Optional.empty()),
            new Run(List.of("0"), "", "", Optional.of(new ExpectedFault(6, "division by zero"))),
            new Run(List.of(), "", "", Optional.of(new ExpectedFault(ExpectedFault.ANYWHERE, "")))),
        test.runs());
    assertEquals("\n\n\n\n\nfun f(x) = 1 / x\n\n\n", test.program());
  }

  @Test
  public void slashesInTextAndOtherCommentsAreLeftAlone() {
    String text = "print(\"\\\" // error\", '\"', \"// error\") /* // error */ // error prone\n";
    assertFalse(read(text).mustBeRejected());
    assertEquals(text, read(text).program());
  }

  @Test
  public void anUnclosedStringOrCommentCanBeMarked() {
    assertEquals(
        List.of(new ExpectedFault(1, "not closed"), new ExpectedFault(2, "")),
        read("\"abc // error: not closed\n/* // error").errors());
  }

  @Test
  public void filesAsPeopleSaveThemReadAlike() {
    assertEquals(
        read("// args: 1 2\n// expect: 3\n").runs(),
        read("\uFEFF//\u00a0args:\t1\u00a02\r\n//expect:\u00a03").runs());
  }

  @Test
  public void wordsSurviveJoiningAndSplitting() {
    List<String> words = List.of("a b", "", "it's", "say \"$x\" 'y'", "C:\\My Files\\c.exe", "-5");
    assertEquals(words, CommandWords.split(CommandWords.join(words)));
  }
}

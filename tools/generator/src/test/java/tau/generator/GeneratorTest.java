package tau.generator;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.Test;
import tau.parser.Parser;
import tau.source.Source;
import tau.syntax.Decl;
import tau.syntax.Exp;

/** The generator makes valid programs, reaches the whole language and obeys its switches. */
public class GeneratorTest {
  /** Text that appears only if a feature is used. */
  private static final Map<Feature, String> SIGNS =
      Map.ofEntries(
          Map.entry(Feature.LET, "\\blet\\b"),
          Map.entry(Feature.IF, "\\bif\\b"),
          Map.entry(Feature.CALL, "(?<!fun )\\bf\\("),
          Map.entry(Feature.FUNCTIONS, "\\bmain\\b|,"),
          Map.entry(Feature.ANNOTATION, ": [A-Z]"),
          Map.entry(Feature.BOOL, "\\b(true|false|Bool)\\b| [<>] "),
          Map.entry(Feature.WIDE_NUMBERS, "Long|Double|\\dL\\b|\\d\\.\\d+(?![\\dN])"),
          Map.entry(Feature.BLOCK, "\\{|\\bva[lr]\\b|:="),
          Map.entry(Feature.UNIT, "\\bUnit\\b"),
          Map.entry(Feature.WHILE, "\\bwhile\\b"),
          Map.entry(Feature.JUMP, "\\b(break|continue|return)\\b"),
          Map.entry(Feature.SHORT_CIRCUIT, "&&|\\|\\|"),
          Map.entry(Feature.GLOBAL, "(?m)^va[lr] "),
          Map.entry(Feature.INPUT_OUTPUT, "\\b(print|write|readInt|readDouble)\\b"),
          Map.entry(Feature.ARRAY, "\\b[aA]rray\\("),
          Map.entry(Feature.TEXT, "\\b(String|Char|charAt|show|fail)\\b"),
          Map.entry(Feature.DATA, "\\btype\\b"),
          Map.entry(Feature.MATCH, "\\bmatch\\b"),
          Map.entry(Feature.CLOSURE, "\\bfn\\b|  fun "),
          Map.entry(Feature.INFERENCE, "(?m)^type \\S+\\(|[^:]: [ab]\\b"));

  private static final Map<Extra, String> EXTRA_SIGNS =
      Map.of(
          Extra.NUM, "Num\\b|\\dN\\b",
          Extra.LIST, "\\bList\\b| :: ",
          Extra.OPERATOR, "\\b(infix[lr]?|prefix)\\b",
          Extra.PRELUDE, "\\b(fold|abs|tabulate|Option|Map|exit|printError)\\b",
          Extra.EXTERN, "\\bextern\\b",
          Extra.RARE_LITERALS, "\\dE|\\\\u|-2147483648",
          Extra.AWKWARD_NAMES, "\\b(pop|swap|goto|Object)\\b|λ");

  private static List<Decl> tree(long seed, Dialect dialect) {
    return new TopLevel(new Dice(seed), dialect, 150).declarations();
  }

  private static String text(int programs, Dialect dialect) {
    return String.join(
        "",
        LongStream.range(0, programs).mapToObj(s -> Generator.print(tree(s, dialect))).toList());
  }

  private static boolean shows(String sign, String text) {
    return Pattern.compile(sign).matcher(text).find();
  }

  @Test
  public void aSeedAlwaysGivesOneProgram() {
    assertEquals(Generator.generate(7, Dialect.WHOLE), Generator.generate(7, Dialect.WHOLE));
    assertNotEquals(Generator.generate(7, Dialect.WHOLE), Generator.generate(8, Dialect.WHOLE));
  }

  @Test
  public void aLabsProgramsUseWhatItAdds() {
    for (Feature feature : SIGNS.keySet()) {
      assertTrue(feature.name(), shows(SIGNS.get(feature), text(12, Dialect.lab(feature.lab()))));
    }
  }

  @Test
  public void eachSwitchWorksAlone() {
    String whole = text(40, Dialect.WHOLE);
    for (Feature feature : SIGNS.keySet()) {
      assertFalse(
          feature.name(), shows(SIGNS.get(feature), text(3, Dialect.WHOLE.without(feature))));
    }
    for (Extra extra : EXTRA_SIGNS.keySet()) {
      assertTrue(extra.name(), shows(EXTRA_SIGNS.get(extra), whole));
      assertFalse(
          extra.name(), shows(EXTRA_SIGNS.get(extra), text(3, Dialect.WHOLE.without(extra))));
    }
  }

  @Test
  public void someLocalFunctionIsUsedOnlyByTheNext() {
    String pair = "(?m)^ +fun (\\w+)\\(.*;\\n +fun \\w+\\(.*\\)(: .*)? =\\s+\\1\\(";
    assertTrue(shows(pair, text(30, Dialect.lab(7))));
  }

  @Test
  public void everySortOfNodeComesUp() {
    Set<Class<?>> missing = new HashSet<>();
    for (Class<?> sort : List.of(Decl.class, Exp.class, tau.syntax.Pattern.class)) {
      missing.addAll(List.of(sort.getPermittedSubclasses()));
    }
    for (long seed = 0; seed < 60; seed++) {
      Nodes.of(tree(seed, Dialect.WHOLE)).forEach(node -> missing.remove(node.getClass()));
    }
    assertEquals(Set.of(Decl.Import.class, Exp.Missing.class), missing);
  }

  @Test
  public void printingATreeAndParsingItGivesTheSameTree() {
    for (long seed = 0; seed < 100; seed++) {
      List<Decl> tree = tree(seed, Dialect.WHOLE);
      String text = Generator.print(tree);
      List<Decl> parsed = Parser.parse(Source.of("printed.tau", text)).declarations();
      assertEquals(text, Nodes.shape(tree), Nodes.shape(parsed));
    }
  }
}

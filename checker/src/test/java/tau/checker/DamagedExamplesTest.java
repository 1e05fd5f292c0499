package tau.checker;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Test;
import tau.host.FileHost;
import tau.host.SourceFiles;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Walker;

/**
 * Analyses each example cut short at each token, and with each token deleted. By default it takes
 * every fifth token, and no benchmark; {@code .ci/try-damaged-examples} takes all.
 */
public class DamagedExamplesTest {
  private static final boolean ALL = "all".equals(System.getProperty("tau.examples"));

  private int trials;
  private int messages;

  /** The texts with a syntax error that got a second message, which is a cascade. */
  private final List<String> cascades = new ArrayList<>();

  private static List<Source> examples() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("examples"))) {
      return files
          .map(Path::toString)
          .filter(name -> name.endsWith(".tau") && !name.contains("selfhost"))
          .filter(name -> ALL || !name.contains("benchmarks"))
          .sorted()
          .map(SourceFiles::read)
          .toList();
    }
  }

  @Test
  public void aFileCutShortGivesFewMessagesAndKeepsItsEarlierTypes() throws IOException {
    for (Source example : examples()) {
      Analysis whole = Analysis.of(example, FileHost.DEFAULT);
      for (Token token : places(example)) {
        damage(whole, example.span(token.span().start(), example.text().length()));
      }
    }
    assertFewCascades();
  }

  @Test
  public void aDeletedTokenGivesFewMessagesAndLeavesTheOtherFunctionsTyped() throws IOException {
    for (Source example : examples()) {
      Analysis whole = Analysis.of(example, FileHost.DEFAULT);
      for (Token token : places(example)) {
        damage(whole, token.span());
      }
    }
    assertFewCascades();
  }

  private static List<Token> places(Source example) {
    List<Token> tokens = Lexer.scan(example).tokens();
    return IntStream.range(0, tokens.size())
        .filter(i -> ALL || i % 5 == 0)
        .mapToObj(tokens::get)
        .toList();
  }

  private void assertFewCascades() {
    assertTrue(trials > 500);
    String some = cascades.subList(0, Math.min(cascades.size(), 20)).toString();
    assertTrue(cascades.size() + " of " + trials + ": " + some, cascades.size() < trials / 100);
    assertTrue(messages + " for " + trials, messages < 1.2 * trials);
  }

  /** Blanks a span out, so that every other offset stays as it was. */
  private void damage(Analysis whole, Span gone) {
    StringBuilder text = new StringBuilder(gone.source().text());
    text.replace(gone.start(), gone.end(), " ".repeat(gone.end() - gone.start()));
    Analysis damaged =
        Analysis.of(Source.of(gone.source().name(), text.toString()), FileHost.DEFAULT);
    trials++;
    messages += damaged.errors().size();
    // Each use of a declaration that is wholly gone is a mistake of its own.
    long others =
        damaged.errors().stream()
            .filter(
                error ->
                    !error.message().matches(".*(not defined|there is no|not a constructor).*"))
            .count();
    if (others > 1 && !parses(damaged)) {
      cascades.add(gone + " " + Programs.messages(damaged) + "\n");
    }
    for (Decl decl : whole.recovered().main().declarations()) {
      if (decl instanceof Decl.Fun fun && isIndependent(fun, whole, gone)) {
        int name = fun.name().span().start();
        assertEquals(
            gone + ", " + fun.name().text(),
            whole.at(name).map(Occurrence::type),
            damaged.at(name).map(Occurrence::type));
      }
    }
  }

  private static boolean parses(Analysis analysis) {
    try {
      analysis.syntax();
      return true;
    } catch (Rejection syntaxError) {
      return false;
    }
  }

  /** Whether a function uses no declaration that the damage is in or is next to. */
  private static boolean isIndependent(Decl.Fun fun, Analysis whole, Span gone) {
    List<Decl> declarations = whole.recovered().main().declarations();
    Set<Decl> reached = Collections.newSetFromMap(new IdentityHashMap<>());
    reach(fun, declarations, reached);
    for (int i = 0; i < declarations.size(); i++) {
      Decl decl = declarations.get(i);
      int end =
          i + 1 < declarations.size() ? declarations.get(i + 1).span().start() : Integer.MAX_VALUE;
      boolean shared =
          !(decl instanceof Decl.Fun || decl instanceof Decl.Data || decl instanceof Decl.Val);
      boolean touched = gone.start() <= end && decl.span().start() < gone.end();
      // Any function may decide the type of a global.
      if (reached.contains(decl) ? touched || decl instanceof Decl.Val : touched && shared) {
        return false;
      }
    }
    return true;
  }

  private static void reach(Decl from, List<Decl> declarations, Set<Decl> reached) {
    if (reached.add(from)) {
      new Walker() {
        @Override
        protected void name(Name name) {
          declarations.stream()
              .filter(decl -> name.symbol().span().startsIn(decl.span()))
              .forEach(decl -> reach(decl, declarations, reached));
        }
      }.walk(from);
    }
  }
}

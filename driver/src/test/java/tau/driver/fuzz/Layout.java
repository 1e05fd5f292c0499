package tau.driver.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tau.generator.Sample;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.parser.Parser;
import tau.source.Source;
import tau.syntax.Decl;

/** Ways to set out one program, which differ in the place that a failure must be given. */
enum Layout {
  AS_PRINTED,
  /** No two operations share a line, so a line that is only nearly right shows. */
  TOKEN_A_LINE,
  /** Up to half of the declarations are in an imported file. */
  TWO_FILES;

  /** {@code library} is a file that the layout may write. */
  Source apply(Sample sample, Path library) throws IOException {
    String text =
        switch (this) {
          case AS_PRINTED -> sample.text();
          case TOKEN_A_LINE ->
              String.join(
                  "\n", Lexer.scan(sample.source()).tokens().stream().map(Token::text).toList());
          case TWO_FILES -> split(Parser.parse(sample.source()).declarations(), library);
        };
    return Source.of(library.resolveSibling(Sample.FILE).toString(), text);
  }

  private static String split(List<Decl> declarations, Path library) throws IOException {
    int moved = (declarations.size() + 1) / 2;
    while (moved > 0 && !standsAlone(declarations, moved)) {
      moved--;
    }
    List<String> texts = declarations.stream().map(each -> each.span().text()).toList();
    Files.write(library, texts.subList(0, moved));
    String own = String.join("\n", texts.subList(moved, texts.size()));
    return "import \"" + library.getFileName() + "\"\n" + own;
  }

  /** An imported file cannot use what its importer declares, and cannot hold the entry. */
  private static boolean standsAlone(List<Decl> declarations, int count) {
    List<Decl> library = declarations.subList(0, count);
    Set<String> used = new HashSet<>();
    library.forEach(each -> used.addAll(words(each.span().text())));
    return library.stream().noneMatch(Layout::isEntry)
        && declarations.stream().skip(count).flatMap(Layout::declared).noneMatch(used::contains);
  }

  private static Stream<String> declared(Decl declaration) {
    if (declaration instanceof Decl.Fun fun) {
      return Stream.of(fun.name().text());
    }
    String head = declaration.span().text();
    if (declaration instanceof Decl.Val val) {
      head = val.binding().pattern().span().text();
    }
    // Too many names only move less.
    return words(head).stream().filter(word -> !word.matches("[(),:=|]|type|Int"));
  }

  private static List<String> words(String text) {
    return Lexer.scan(Source.of(Sample.FILE, text)).tokens().stream()
        .map(Token::text)
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static boolean isEntry(Decl declaration) {
    return declaration instanceof Decl.Fun fun && List.of("main", "f").contains(fun.name().text());
  }
}

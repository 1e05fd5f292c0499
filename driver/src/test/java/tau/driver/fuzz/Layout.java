package tau.driver.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
  /** The first half of the declarations is in an imported file. */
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
    List<String> imported = new ArrayList<>();
    List<String> own = new ArrayList<>(List.of("import \"" + library.getFileName() + "\""));
    for (int i = 0; i < declarations.size(); i++) {
      Decl declaration = declarations.get(i);
      boolean moves = 2 * i < declarations.size() && !isEntry(declaration);
      (moves ? imported : own).add(declaration.span().text());
    }
    Files.write(library, imported);
    return String.join("\n", own);
  }

  private static boolean isEntry(Decl declaration) {
    return declaration instanceof Decl.Fun fun && List.of("main", "f").contains(fun.name().text());
  }
}

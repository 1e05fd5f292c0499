import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;

/** The whole compiler: from text to tokens, to a tree, to Jasmin. */
public final class Main {
  public static String compile(String text) throws Exception {
    Lexer tokens = new Lexer(new StringReader(text));
    Fun tree = (Fun) new Parser(tokens).parse().value;
    return new Emitter().program(tree);
  }

  public static void main(String[] args) throws Exception {
    try {
      byte[] bytes = Files.readAllBytes(Path.of(args[0]));
      System.out.print(compile(new String(bytes, UTF_8)));
    } catch (CompileError e) {
      System.err.println(args[0] + ":" + e.line + ": error: " + e.getMessage());
      System.exit(1);
    } catch (IOException e) {
      System.err.println(args[0] + ": error: cannot read this file");
      System.exit(1);
    }
  }
}

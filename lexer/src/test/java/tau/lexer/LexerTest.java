package tau.lexer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.Test;
import tau.source.Rejection;
import tau.source.Source;

/** Tokens, the values of literals, and files as people save them. */
public class LexerTest {
  private static List<Token> tokens(String text) {
    Lexer.Result lexed = Lexer.scan(Source.of("t.tau", text));
    Rejection.throwIfAny(lexed.errors());
    return lexed.tokens().subList(0, lexed.tokens().size() - 1);
  }

  private static String split(String text) {
    return tokens(text).stream().map(Token::text).collect(Collectors.joining(" "));
  }

  private static List<Object> values(String text) {
    return tokens(text).stream().map(Token::value).toList();
  }

  private static String error(String text) {
    return assertThrows(Rejection.class, () -> tokens(text)).diagnostics().stream()
        .map(error -> error.span() + ": " + error.message())
        .collect(Collectors.joining("\n"));
  }

  private static String saved(String text, Charset charset) {
    return new String(text.getBytes(charset), UTF_8);
  }

  @Test
  public void everyFixedSpellingIsItsOwnToken() {
    for (TokenKind kind : TokenKind.values()) {
      if (!kind.spelling().isEmpty()) {
        assertEquals(List.of(kind), tokens(kind.spelling()).stream().map(Token::kind).toList());
      }
    }
  }

  @Test
  public void anOperatorDoesNotEndInASignOrHoldAComment() {
    assertEquals("x * - 1 a == - 1 ! ! b x := - ! y", split("x*-1 a==-1 !!b x:=-!y"));
    assertEquals("<-> ! ! |> -->", split("<-> !! |> -->"));
    assertEquals("a + b * c - - d </> e /", split("a+/* */b*//\nc--/**/d</>e/"));
  }

  @Test
  public void namesAreOfAnyScript() {
    assertEquals("f' _x x1 iffy größe λ 変数 हिन्दी 𝑥", split("f' _x x1 iffy größe λ 変数 हिन्दी 𝑥"));
    assertEquals(split("caf\u00E9"), split("cafe\u0301"));
  }

  @Test
  public void numbersHaveTheirValues() {
    assertEquals(
        List.of(12, 1000, 255, 5, 15, 10, 1),
        values("12 1_000 0xff 0b101 0o17 010 00000000000000000001"));
    assertEquals(List.of(12L, 255L, Long.MAX_VALUE), values("12L 0xffL 9223372036854775807L"));
    assertEquals(
        List.of(1.5, 1e9, 2.5e-3, 0.0, 4.9e-324), values("1.5 1e9 2.5e-3 0.0e-999 4.9e-324"));
    assertEquals(
        List.of(
            new BigDecimal("12"),
            new BigDecimal("1.5"),
            new BigDecimal("1e20"),
            new BigDecimal("30")),
        values("12N 1.5N 1e20N 0x1eN"));
  }

  @Test
  public void numbersThatDoNotFitAreErrors() {
    assertEquals("t.tau:1:1: this number is too large for an Int", error("0xffffffff"));
    assertEquals("t.tau:1:1: this number is too close to zero for a Double", error("1e-999"));
    assertEquals(List.of(new BigDecimal("1e99999")), values("1e99999N"));
    for (String text :
        List.of("1e100000N", "1e-100001N", "1e99999999999N", "9".repeat(1_000_000))) {
      assertEquals("t.tau:1:1: this number has too many digits", error(text));
    }
  }

  @Test
  public void escapesHaveTheirValues() {
    assertEquals(
        List.of("\n\t\r\\\"'é//", '\'', '"', 'A'),
        values("\"\\n\\t\\r\\\\\\\"\\'\\u00e9//\" '\\'' '\"' '\\u0041'"));
    assertEquals(
        "t.tau:1:2: `\\u` needs four hexadecimal digits, as in `\\u00e9`", error("\"\\u12\""));
    assertEquals(
        "t.tau:1:1: this character does not fit in a Char, which is one UTF-16 unit",
        error("'😀'"));
  }

  @Test
  public void everyKindOfSpaceAndLineEndIsTheSame() {
    assertEquals(
        "a b c d e f", split("\uFEFFa\u00A0b\t// x\rc // y\r\nd\u2003\uFEFFe /* \n */ f // z"));
  }

  @Test
  public void latin1IsHarmlessOnlyInAComment() {
    assertEquals("a", split(saved("/* café */ a // naïve", ISO_8859_1)));
    assertEquals(
        "t.tau:1:4: this character is not in UTF-8\nt.tau:2:5: this character is not in UTF-8",
        error(saved("café \n\"café!\"", ISO_8859_1)));
  }

  @Test
  public void utf16AndBinaryFilesGetOneMessage() {
    for (Charset charset : List.of(UTF_16, UTF_16LE, UTF_16BE)) {
      assertEquals(
          "t.tau: this file is in UTF-16, but Tau reads UTF-8",
          error(saved("fun f(x) = x", charset)));
    }
    assertEquals("t.tau: this is a binary file, not a Tau program", error("\177ELF\2\1\1\0\0\0"));
    String classFile = saved("\u00CA\u00FE\u00BA\u00BE\0\0\0=\0\35", ISO_8859_1);
    assertEquals("t.tau: this is a binary file, not a Tau program", error(classFile));
  }

  @Test
  public void theListingGivesPlaceKindAndText() {
    assertEquals(
        """
        1:1     NAME       𝑥
        1:3     LE         <=
        2:2     STRING     "a b"
        2:7     EOF
        """,
        TokenPrinter.print(Source.of("t.tau", "𝑥 <=\n \"a b\"\n")));
  }
}

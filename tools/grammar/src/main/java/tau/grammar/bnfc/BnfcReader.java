package tau.grammar.bnfc;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tau.grammar.bnfc.LabelledRule.Word;
import tau.grammar.rules.GrammarFile;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.source.Spelling;

/** Parses a {@code .cf} file and expands its macros, going on after each error at the next rule. */
public final class BnfcReader {
  private static final int MAX_LEVELS = 100;
  private static final List<String> MACROS =
      List.of(
          "comment coercions define entrypoints internal layout position rules separator terminator token"
              .split(" "));

  private final BnfcTokens tokens;
  private final BnfcLexer lexer;
  private final BnfcGrammarBuilder builder;

  private BnfcReader(Source source, BnfcLexer lexer) {
    tokens = new BnfcTokens(source);
    this.lexer = lexer;
    builder = new BnfcGrammarBuilder(source, lexer, tokens.found);
  }

  /** The file's keywords, tokens and comments go to the lexer. */
  public static GrammarFile read(Source source, BnfcLexer lexer) {
    BnfcReader reader = new BnfcReader(source, lexer);
    BnfcTokens tokens = reader.tokens;
    while (!tokens.atEnd()) {
      try {
        if (!tokens.accept(";")) {
          reader.definition();
          reader.semicolon();
        }
      } catch (Rejection rejection) {
        tokens.found.addAll(rejection.diagnostics());
        while (!tokens.atEnd() && !tokens.accept(";")) {
          tokens.take();
        }
      }
    }
    return reader.builder.build();
  }

  private void semicolon() {
    if (tokens.atEnd() || tokens.accept(";")) {
      return;
    }
    if (tokens.initial(0) == '|') {
      throw Diagnostic.error(tokens.peek(0), "a labelled rule has one alternative")
          .hint("give each alternative a rule of its own, or use `rules`")
          .rejection();
    }
    if (tokens.peek(0).line() == tokens.peek(-1).line() && !atDefinition()) {
      throw tokens.unexpected("`;`").rejection();
    }
    tokens.found.add(tokens.missing(";"));
  }

  private boolean atDefinition() {
    return tokens.peek(1).text().equals(".") || MACROS.contains(tokens.peek(0).text());
  }

  private void definition() {
    Span first = tokens.peek(0);
    if (!MACROS.contains(first.text())) {
      builder.add(rule());
      return;
    }
    switch (tokens.take().text()) {
      case "comment" -> comment(first);
      case "coercions" -> coercions(first);
      case "entrypoints" -> {
        do {
          builder.entryPoint(category());
        } while (tokens.accept(","));
      }
      case "internal" -> builder.addInternal(rule());
      case "position", "token" -> {
        if (first.text().equals("position")) {
          tokens.expect("token");
        }
        Span name = tokens.name("the token's name");
        builder.token(name, new BnfcRegex(tokens).choice());
      }
      case "rules" -> alternatives();
      case "separator", "terminator" -> list(first);
      default -> {
        if (first.text().equals("layout")) {
          tokens.found.add(Diagnostic.warning(first, "BNFC's Java parsers have no layout rule"));
          List<String> marks = tokens.at(0, "toplevel") ? List.of(";") : List.of("{", "}", ";");
          builder.layout(first, tokens.at(0, "stop") ? List.of() : marks);
        } else {
          builder.labels.define(tokens.name("a label"));
        }
        while (!tokens.atEnd() && tokens.initial(0) != ';') {
          tokens.take();
        }
      }
    }
  }

  private void comment(Span first) {
    String opener = tokens.string();
    String closer = tokens.initial(0) == '"' ? tokens.string() : null;
    Span span = first.to(tokens.peek(-1));
    if (opener.isEmpty() || "".equals(closer)) {
      throw Diagnostic.error(span, "a comment's delimiter cannot be empty").rejection();
    }
    lexer.comment(opener, closer, span);
  }

  private void coercions(Span first) {
    Word loosest = category();
    String count = tokens.peek(0).text();
    boolean fits = count.matches("[0-9]{1,3}") && Integer.parseInt(count) <= MAX_LEVELS;
    Span span = first.to(tokens.takeIf(fits, "the number of levels, up to " + MAX_LEVELS));
    LabelledRule.coercions(loosest, Integer.parseInt(count), span).forEach(builder::add);
  }

  private void list(Span first) {
    boolean nonempty = tokens.accept("nonempty");
    Word item = category();
    List<Word> mark = Word.keywords(tokens.string(), tokens.peek(-1));
    boolean separates = first.text().equals("separator");
    LabelledRule.list(item, mark, separates, nonempty, first.to(tokens.peek(-1)))
        .forEach(builder::add);
  }

  private void alternatives() {
    Word lhs = category();
    tokens.expect("::=");
    do {
      Span opener = tokens.peek(-1);
      List<Word> rhs = rightSide();
      Span span = rhs.isEmpty() ? opener : rhs.get(0).span().to(tokens.peek(-1));
      builder.add(new LabelledRule("", lhs, rhs, span));
    } while (tokens.accept("|"));
  }

  private LabelledRule rule() {
    Span first = tokens.peek(0);
    String label = label();
    if (!tokens.accept(".")) {
      Optional<String> meant = Spelling.closest(label, MACROS);
      String hint = meant.map(m -> "did you mean `" + m + "`?").orElse("as in `Add. Exp ::= ...`");
      throw Diagnostic.error(first, "a rule begins with its label and a dot")
          .hint(hint)
          .rejection();
    }
    Word lhs = category();
    tokens.expect("::=");
    return new LabelledRule(label, lhs, rightSide(), first.to(tokens.peek(-1)));
  }

  private String label() {
    for (String label : List.of("_", "[]", "(:)", "(:[])")) {
      if (IntStream.range(0, label.length()).allMatch(i -> tokens.initial(i) == label.charAt(i))) {
        label.chars().forEach(c -> tokens.take());
        return label;
      }
    }
    return tokens.name("a rule or a macro").text();
  }

  private List<Word> rightSide() {
    List<Word> words = new ArrayList<>();
    while (!atDefinition()) {
      if (tokens.initial(0) == '"') {
        words.addAll(Word.keywords(tokens.string(), tokens.peek(-1)));
      } else if (tokens.initial(0) == '[' || Character.isLetter(tokens.initial(0))) {
        words.add(category());
      } else {
        break;
      }
    }
    return words;
  }

  private Word category() {
    Span first = tokens.peek(0);
    int depth = 0;
    while (tokens.accept("[")) {
      depth++;
    }
    Span name = tokens.name("a category");
    if (!Character.isUpperCase(name.text().charAt(0))) {
      tokens.found.add(
          Diagnostic.error(name, "the name of a category begins with a capital")
              .hint("a keyword stands in double quotes"));
    }
    for (int i = 0; i < depth; i++) {
      tokens.expect("]");
    }
    return new Word("[".repeat(depth) + name.text() + "]".repeat(depth), first.to(tokens.peek(-1)));
  }
}

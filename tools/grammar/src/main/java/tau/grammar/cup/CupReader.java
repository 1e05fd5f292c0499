package tau.grammar.cup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.Phrases;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.source.Spelling;

/** Parses a {@code .cup} file, going on after each error at the next {@code ;}. */
public final class CupReader {
  /** The parts of a file, in the order that CUP requires. */
  private enum Part {
    PACKAGE("`package`"),
    IMPORTS("imports"),
    CLASS("`class`"),
    CODE("blocks of code"),
    SYMBOLS("declarations of symbols"),
    PRECEDENCES("precedence lines"),
    START("`start with`"),
    RULES("rules");

    final String description;

    Part(String description) {
      this.description = description;
    }
  }

  private static final List<String> SIDES = List.of("left", "right", "nonassoc");
  private static final List<String> OPENERS =
      List.of("terminal", "nonterminal", "non", "precedence", "start", "import", "package");

  private final CupTokens tokens;
  private final CupGrammarBuilder builder;
  private Part part = Part.PACKAGE;

  private CupReader(Source source) {
    tokens = new CupTokens(source);
    builder = new CupGrammarBuilder(source, tokens.found);
  }

  public static GrammarFile read(Source source) {
    CupReader reader = new CupReader(source);
    while (!reader.tokens.atEnd()) {
      Span first = reader.tokens.peek(0);
      try {
        reader.statement();
      } catch (Rejection rejection) {
        reader.tokens.found.addAll(rejection.diagnostics());
        reader.builder.lostText();
        reader.skipStatement(first);
      }
    }
    return reader.builder.build();
  }

  private void skipStatement(Span first) {
    if (tokens.peek(0).start() == first.start() && tokens.take().text().equals(";")) {
      return;
    }
    while (!tokens.atEnd() && !tokens.accept(";") && !atRule()) {
      tokens.take();
    }
  }

  private boolean atRule() {
    return tokens.atWord(0) && tokens.at(1, "::=");
  }

  private void statement() {
    switch (atRule() ? "" : tokens.peek(0).text()) {
      case "package" -> javaLine(Part.PACKAGE);
      case "import" -> javaLine(Part.IMPORTS);
      case "class" -> javaLine(Part.CLASS);
      case "action", "parser" -> code("code");
      case "init", "scan" -> code("with");
      case "terminal", "nonterminal", "non" -> symbols();
      case "precedence" -> precedence();
      case "start" -> start();
      default -> rule();
    }
  }

  /** Takes the word that begins a statement. */
  private Span enter(Part next) {
    Span first = tokens.take();
    if (next.compareTo(part) < 0) {
      String message = "CUP needs the " + next.description + " before the " + part.description;
      tokens.found.add(Diagnostic.error(first, message));
    }
    part = next;
    return first;
  }

  private void javaLine(Part kind) {
    enter(kind);
    javaName();
    if (kind == Part.IMPORTS && tokens.at(-1, "static")) {
      throw Diagnostic.error(tokens.peek(-1), "CUP has no `import static`").rejection();
    }
    semicolon();
  }

  /** A qualified name or a type. */
  private void javaName() {
    tokens.word("a Java name");
    while (true) {
      if (tokens.accept(".")) {
        if (part != Part.IMPORTS || !tokens.accept("*")) {
          tokens.word("a Java name");
        }
      } else if (tokens.accept("<")) {
        do {
          if (!tokens.accept("?") || tokens.accept("extends") || tokens.accept("super")) {
            javaName();
          }
        } while (tokens.accept(","));
        tokens.expect(">");
      } else if (tokens.accept("[")) {
        tokens.expect("]");
      } else {
        return;
      }
    }
  }

  private void code(String secondWord) {
    enter(Part.CODE);
    tokens.expect(secondWord);
    builder.labels.sharedCode(tokens.takeIf(tokens.atCode(), "Java code between `{:` and `:}`"));
    tokens.accept(";");
  }

  private void symbols() {
    String keyword = enter(Part.SYMBOLS).text();
    if (keyword.equals("non")) {
      tokens.expect("terminal");
    }
    if (!tokens.at(1, ",") && !tokens.at(1, ";") && !atStatement(1)) {
      javaName();
    }
    do {
      builder.declare(tokens.symbolName(), keyword.equals("terminal"));
    } while (comma());
    builder.precedenceMayFollow(semicolon());
  }

  private void precedence() {
    Span first = enter(Part.PRECEDENCES);
    boolean known = SIDES.contains(tokens.peek(0).text());
    String side = tokens.takeIf(known, "`left`, `right` or `nonassoc`").text();
    List<Span> names = new ArrayList<>();
    do {
      names.add(tokens.symbolName());
    } while (comma());
    builder.level(side, names, first.to(semicolon()));
  }

  private void start() {
    if (part == Part.START) {
      tokens.found.add(Diagnostic.error(tokens.peek(0), "a grammar has only one `start with`"));
    }
    enter(Part.START);
    tokens.expect("with");
    builder.start(tokens.symbolName());
    semicolon();
  }

  /** Whether a list of names goes on; if its comma is missing, it still does. */
  private boolean comma() {
    if (tokens.atWord(0) && !atStatement(0)) {
      tokens.found.add(tokens.missing(","));
      return true;
    }
    return tokens.accept(",");
  }

  private boolean atStatement(int ahead) {
    boolean opener = OPENERS.contains(tokens.peek(ahead).text());
    return (opener && tokens.atWord(ahead + 1)) || tokens.at(ahead + 1, "::=");
  }

  private Span semicolon() {
    if (tokens.at(0, ";")) {
      return tokens.take();
    }
    if (!tokens.atEnd() && !atStatement(0) && part.compareTo(Part.CODE) > 0) {
      throw tokens.unexpected(part == Part.RULES ? "`|` or `;`" : "`;`").rejection();
    }
    tokens.found.add(tokens.missing(";"));
    return tokens.peek(-1);
  }

  private void rule() {
    if (!atRule()) {
      throw notARule().rejection();
    }
    part = Part.RULES;
    builder.beginRule(tokens.symbolName());
    tokens.take();
    do {
      alternative();
    } while (tokens.accept("|"));
    semicolon();
  }

  private Diagnostic notARule() {
    if (tokens.at(0, "|") && tokens.at(-1, ";")) {
      return Diagnostic.error(tokens.peek(-1), "this `;` ends the rule, but a `|` follows it")
          .fix(Fix.replace("Remove the `;`", tokens.peek(-1), ""));
    }
    if (!tokens.atWord(0)) {
      return tokens.unexpected("a declaration or a rule");
    }
    Span word = tokens.take();
    Optional<String> meant = Spelling.closest(word.text(), OPENERS);
    if (part == Part.RULES || meant.isEmpty() || !tokens.atWord(0)) {
      return tokens.unexpected("`::=` after `" + word.text() + "`");
    }
    return Phrases.didYouMean(
        Diagnostic.error(word, "CUP has no `" + word.text() + "`"), meant.get());
  }

  private void alternative() {
    Span opener = tokens.peek(-1);
    List<RulePart> parts = new ArrayList<>();
    while (tokens.atCode() || (tokens.atWord(0) && !atStatement(0))) {
      if (tokens.atCode()) {
        parts.add(new RulePart(tokens.take(), null));
      } else {
        Span name = tokens.symbolName();
        parts.add(new RulePart(name, tokens.accept(":") ? tokens.word("a label") : null));
      }
    }
    Span prec = tokens.accept("%prec") ? tokens.symbolName() : null;
    builder.alternative(opener, parts, prec);
    if (prec != null && tokens.atCode()) {
      tokens.found.add(Diagnostic.error(tokens.take(), "the action must come before `%prec`"));
    } else if (tokens.at(0, "*") || tokens.at(0, "?") || tokens.at(0, "[")) {
      String hint = "CUP has no repetition or options: write a rule, as `list ::= | list item;`";
      throw tokens.unexpected("a symbol").hint(hint).rejection();
    }
  }
}

package tau.grammar.bnfc;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.flex.CompiledLexer;
import tau.grammar.flex.FlexReader;
import tau.grammar.flex.LexAction;
import tau.grammar.flex.LexRule;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.flex.PatternWarnings;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;

/** The lexer of a {@code .cf}: JFlex rules in the order that BNFC gives them. */
public final class BnfcLexer {
  /** The categories that are tokens without being declared, in the order of their rules. */
  static final List<String> BUILT_IN = List.of("String", "Char", "Double", "Integer", "Ident");

  private static final List<String> BUILT_IN_PATTERNS =
      List.of(
          "\\\" ([^\\\"\\\\\\r\\n] | \\\\.)* \\\"",
          "' ([^'\\\\] | \\\\.) '",
          "[0-9]+ \\. [0-9]+ (e \\-? [0-9]+)?",
          "[0-9]+",
          BnfcRegex.LETTER + " [" + BnfcRegex.LETTER + "0-9'_]*");

  /** A rule; of two that match the same text, the lower rank wins. A comment has no terminal. */
  private record Line(int rank, String pattern, @Nullable String terminal, Span span) {}

  private final Source source;
  private final List<Line> lines = new ArrayList<>();

  public BnfcLexer(Source source) {
    this.source = source;
    lines.add(new Line(Integer.MAX_VALUE, "[ \\t\\r\\n\\f]+", null, Span.NONE));
  }

  void keyword(String quoted, Span span) {
    String text = quoted.substring(1, quoted.length() - 1);
    lines.add(new Line(0, BnfcRegex.literal(text), quoted, span));
  }

  void comment(String opener, @Nullable String closer, Span span) {
    String rest = closer == null ? "[^\\n]*" : "~" + BnfcRegex.literal(closer);
    lines.add(new Line(1, BnfcRegex.literal(opener) + rest, null, span));
  }

  void token(String name, String pattern, Span span) {
    lines.add(new Line(2, pattern, name, span));
  }

  void builtIn(String name, Span span) {
    int index = BUILT_IN.indexOf(name);
    lines.add(new Line(3 + index, BUILT_IN_PATTERNS.get(index), name, span));
  }

  /** Has JFlex build it, with each rule placed in the {@code .cf}. */
  public LexerAnalysis build() {
    lines.sort(Comparator.comparing(Line::rank));
    StringBuilder text = new StringBuilder("%%\n%unicode\n%%\n");
    lines.forEach(line -> text.append(line.pattern()).append(" { }\n"));
    CompiledLexer lexer = new FlexReader(Source.of(source.name(), text.toString())).compile();
    if (lexer == null) {
      Diagnostic error = Diagnostic.error(source.span(0, 0), "JFlex cannot build these tokens");
      return new LexerAnalysis(source, null, List.of(), List.of(), List.of(error));
    }
    List<LexRule> placed = new ArrayList<>();
    List<Diagnostic> found = new ArrayList<>();
    for (LexRule rule : lexer.rules()) {
      Line line = lines.get(placed.size());
      LexAction action = LexAction.giving(line.terminal(), line.span());
      placed.add(new LexRule(rule.index(), line.span(), action, rule.states(), rule.nfa()));
      if (rule.nfa().matches("")) {
        found.add(Diagnostic.error(line.span(), "a token may not match the empty text"));
      }
    }
    CompiledLexer ours = lexer.withRules(placed);
    found.addAll(PatternWarnings.hidden(ours));
    return new LexerAnalysis(source, ours, List.of(), List.of(), found);
  }
}

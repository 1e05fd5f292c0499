package tau.grammar.flex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Phrases;

/** Spells terminals as a program would, with texts that the lexer is seen to accept for them. */
public final class TokenTexts {
  private static final String SERIES = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ123456789";

  private final Map<String, List<String>> texts = new HashMap<>();
  private final Set<String> fixed = new HashSet<>();

  /** With no lexer, each terminal is spelt as its name. */
  public TokenTexts(@Nullable CompiledLexer lexer) {
    if (lexer == null) {
      return;
    }
    int state = lexer.mainState();
    for (String text : SERIES.split("", 0)) {
      LexRule rule = lexer.winner(text, state);
      String terminal = rule == null ? null : rule.action().terminal();
      if (terminal != null) {
        texts.computeIfAbsent(terminal, name -> new ArrayList<>()).add(text);
      }
    }
    for (Map.Entry<Integer, String> sample : lexer.samples(state).entrySet()) {
      LexRule rule = lexer.rules().get(sample.getKey());
      String terminal = rule.action().terminal();
      String text = sample.getValue();
      if (terminal != null && !text.isBlank() && Phrases.visible(text).equals(text)) {
        texts.putIfAbsent(terminal, List.of(text));
        if (rule.nfa().isOneText()) {
          fixed.add(terminal);
        }
      }
    }
  }

  /** Whether the terminal is an identifier. */
  public boolean isName(GrammarSymbol terminal) {
    List<String> known = texts.get(terminal.name());
    return known == null
        ? List.of("ID", "IDENT", "IDENTIFIER", "NAME")
            .contains(terminal.name().toUpperCase(Locale.ROOT))
        : known.size() > 1 && Character.isLetter(known.get(0).charAt(0));
  }

  /** A terminal that has one text is quoted; any other goes by its name. */
  public String describe(GrammarSymbol terminal) {
    return fixed.contains(terminal.name()) ? "`" + text(terminal) + "`" : terminal.name();
  }

  public String text(GrammarSymbol terminal) {
    return spell(List.of(terminal)).get(0);
  }

  /** A word for each symbol. Names and numbers differ from one to the next. */
  public List<String> spell(List<GrammarSymbol> symbols) {
    Map<GrammarSymbol, Integer> counts = new HashMap<>();
    List<String> words = new ArrayList<>();
    for (GrammarSymbol symbol : symbols) {
      List<String> known = texts.getOrDefault(symbol.name(), List.of(symbol.name()));
      int nth = counts.merge(symbol, 1, Integer::sum) - 1;
      boolean real = symbol.isTerminal() && !GrammarSymbol.BUILT_IN.contains(symbol);
      words.add(real ? known.get(nth % known.size()) : "<" + symbol + ">");
    }
    return words;
  }
}

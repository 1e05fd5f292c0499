package tau.grammar.rules;

import java.util.Collection;
import java.util.List;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Spelling;
import tau.source.Wording;
import tau.util.Lists;

/** The wording that the messages about grammars, lexers and their inputs share. */
public final class Phrases {
  private Phrases() {}

  /** Adds the hint and the fix for a misspelt name, which is the message's span. */
  public static Diagnostic didYouMean(Diagnostic fault, String name) {
    Fix fix = Fix.replace("Write `" + name + "`", fault.span(), name);
    return fault.hint("did you mean `" + name + "`?").fix(fix);
  }

  /** As {@link #didYouMean}, if one of the known names is near enough. */
  public static Diagnostic suggest(Diagnostic fault, String name, Collection<String> known) {
    return Spelling.closest(name, known).map(meant -> didYouMean(fault, meant)).orElse(fault);
  }

  /** "`a`, `b` and `c`". */
  public static String names(Collection<GrammarSymbol> symbols, String conjunction) {
    return Wording.list(Lists.map(symbols, symbol -> "`" + symbol + "`"), conjunction);
  }

  /** "a, b or 3 more": each item once, in at most so many parts. */
  public static String some(Collection<?> items, int most, String conjunction) {
    List<String> parts = items.stream().map(String::valueOf).distinct().toList();
    if (parts.size() > most) {
      parts = Lists.concat(parts.subList(0, most - 1), List.of(parts.size() - most + 1 + " more"));
    }
    return Wording.list(parts, conjunction);
  }

  public static String quoted(String text) {
    return "`" + visible(text) + "`";
  }

  /** A text as a message shows it, with escapes for what cannot be seen. */
  public static String visible(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int control = "\n\r\t\f".indexOf(c);
      if (control >= 0) {
        out.append('\\').append("nrtf".charAt(control));
      } else if (Character.isISOControl(c) || c == '\u2028' || c == '\u2029') {
        out.append(String.format("\\u%04X", (int) c));
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }
}

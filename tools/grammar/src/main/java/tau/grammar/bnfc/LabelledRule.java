package tau.grammar.bnfc;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tau.source.Span;
import tau.util.Lists;

/**
 * A rule as the file or one of its macros gives it.
 *
 * @param label a name, {@code _}, {@code []}, {@code (:)} or {@code (:[])}
 */
record LabelledRule(String label, Word lhs, List<Word> rhs, Span span) {
  /** A category, such as {@code Exp2} or {@code [Stm]}, or a keyword, which keeps its quotes. */
  record Word(String name, Span span) {
    /** BNFC splits a quoted text at its blanks. */
    static List<Word> keywords(String text, Span span) {
      List<String> words = Lists.filter(List.of(text.split("\\s+")), word -> !word.isEmpty());
      return Lists.map(words, word -> new Word('"' + word + '"', span));
    }

    boolean isKeyword() {
      return name.startsWith("\"");
    }

    boolean isList() {
      return name.startsWith("[");
    }

    Word list() {
      return new Word("[" + name + "]", span);
    }

    /** The category without its level: the type of its trees. */
    String type() {
      return name.replaceFirst("[0-9]+(?=]*$)", "");
    }
  }

  /** The rules of a list with a mark between its items, or after each. */
  static List<LabelledRule> list(
      Word item, List<Word> mark, boolean separates, boolean nonempty, Span span) {
    List<LabelledRule> rules = new ArrayList<>();
    List<Word> marked = Lists.concat(List.of(item), mark);
    boolean between = separates && !mark.isEmpty();
    if (!nonempty) {
      rules.add(new LabelledRule("[]", item.list(), List.of(), span));
    }
    if (nonempty || between) {
      rules.add(new LabelledRule("(:[])", item.list(), between ? List.of(item) : marked, span));
    }
    rules.add(
        new LabelledRule("(:)", item.list(), Lists.concat(marked, List.of(item.list())), span));
    return rules;
  }

  /** The rules of {@code coercions}: each level holds the next, and the last has parentheses. */
  static List<LabelledRule> coercions(Word loosest, int levels, Span span) {
    List<LabelledRule> rules = new ArrayList<>();
    Word level = loosest;
    for (int i = 1; i <= levels; i++) {
      Word next = new Word(loosest.name() + i, loosest.span());
      rules.add(new LabelledRule("_", level, List.of(next), span));
      level = next;
    }
    List<Word> brackets = Word.keywords("( )", span);
    rules.add(
        new LabelledRule("_", level, List.of(brackets.get(0), loosest, brackets.get(1)), span));
    return rules;
  }

  /** The types of the trees that the right side gives. */
  List<String> childTypes() {
    return Lists.map(Lists.filter(rhs, word -> !word.isKeyword()), Word::type);
  }

  /** What is wrong with the label, for a rule of this shape. */
  Optional<String> misfit() {
    String whole = lhs.type();
    String item = lhs.isList() ? whole.substring(1, whole.length() - 1) : "";
    List<String> needed =
        switch (label) {
          case "_" -> List.of(whole);
          case "[]" -> List.of();
          case "(:[])" -> List.of(item);
          case "(:)" -> List.of(item, whole);
          default -> null;
        };
    if (needed == null) {
      return Optional.of("a list's rule has the label `[]`, `(:)`, `(:[])` or `_`")
          .filter(message -> lhs.isList());
    }
    if (!lhs.isList() && !label.equals("_")) {
      return Optional.of("the label `" + label + "` is for a list, such as `[" + whole + "]`");
    }
    String categories = needed.isEmpty() ? "no category" : "just " + String.join(" and ", needed);
    return needed.equals(childTypes())
        ? Optional.empty()
        : Optional.of("a rule labelled `" + label + "` has " + categories + " on its right");
  }
}

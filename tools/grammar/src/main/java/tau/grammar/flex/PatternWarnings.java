package tau.grammar.flex;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.Phrases;
import tau.source.Diagnostic;
import tau.util.Lists;

/** Finds patterns that do not do what their writer meant, by trying texts on the automata. */
public final class PatternWarnings {
  /** The openers and closers of comments and strings. */
  private static final List<String> DELIMITERS =
      List.of("/* */", "(* *)", "{- -}", "<!-- -->", "{ }", "\" \"", "' '");

  private static final int MAX_LISTED = 8;

  private final CompiledLexer lexer;
  private final List<Diagnostic> found = new ArrayList<>();

  PatternWarnings(CompiledLexer lexer) {
    this.lexer = lexer;
  }

  List<Diagnostic> all() {
    found.addAll(hidden(lexer));
    lexer.rules().forEach(this::emptyMatch);
    int main = lexer.mainState();
    for (String[] pair : Lists.map(DELIMITERS, both -> both.split(" "))) {
      overrun(pair[0], pair[1], main);
    }
    blankInName(main);
    for (int state = 0; state < lexer.states().size(); state++) {
      untaken(state);
    }
    return found;
  }

  /** The rules that no state of the DFA accepts. */
  public static List<Diagnostic> hidden(CompiledLexer lexer) {
    Set<Integer> winners = new HashSet<>(lexer.ruleAt());
    List<Diagnostic> found = new ArrayList<>();
    for (LexRule rule : lexer.rules()) {
      if (rule.isEndOfFile() || winners.contains(rule.index()) || !rule.pattern().isUsers()) {
        continue;
      }
      Diagnostic warning = Diagnostic.warning(rule.pattern(), "this rule can never match");
      String text = rule.nfa().sample().orElse("");
      LexRule winner = text.isEmpty() ? null : lexer.winner(text, rule.states().get(0));
      if (winner == null) {
        found.add(warning.note("no text fits its pattern"));
        continue;
      }
      boolean twice = winner.pattern().text().equals(rule.pattern().text());
      String repair = twice ? "remove one" : "move this one above line " + winner.pattern().line();
      found.add(
          warning
              .label(winner.pattern(), "this rule takes " + Phrases.quoted(text) + " first")
              .hint("of two rules that match the same text, the earlier wins: " + repair));
    }
    return found;
  }

  private void emptyMatch(LexRule rule) {
    if (rule.nfa().matches("")) {
      found.add(
          Diagnostic.warning(rule.pattern(), "this rule matches the empty text")
              .note("where no other rule applies, the lexer will match nothing, again and again")
              .hint("a `*` or `?` probably should be a `+`"));
    }
  }

  /** Tries two comments or strings with code between them, of which a match must take only one. */
  private void overrun(String open, String close, int state) {
    for (String inside : List.of("a", close.length() > 1 ? close.substring(0, 1) : "\\\\")) {
      String first = open + inside + close;
      String text = first + " b " + open + "c" + close;
      CompiledLexer.Match match = lexer.match(text, 0, state);
      if (match != null
          && match.end() > first.length()
          && text.startsWith(close, match.end() - close.length())
          && match.rule().nfa().matches(first)
          && !match.rule().nfa().matches(first + " b")) {
        found.add(overrun(match.rule(), open, close, text.substring(0, match.end())));
        return;
      }
    }
  }

  private static Diagnostic overrun(LexRule rule, String open, String close, String taken) {
    boolean string = open.equals(close);
    String pattern =
        string
            ? "\\Q ([^\\Q\\\\\\n] | \\\\.)* \\Q".replace("Q", open)
            : "\"" + open + "\" ~\"" + close + "\"";
    String what = string ? "string" : "comment";
    Diagnostic warning =
        Diagnostic.warning(rule.pattern(), "this pattern runs past the end of a " + what)
            .note("the longest match wins, so it takes all of " + Phrases.quoted(taken));
    if (rule.pattern().text().contains("*?")) {
      warning = warning.note("JFlex has no lazy `*?`: it reads that as `*` and then `?`");
    }
    return warning.hint("`" + pattern + "` stops at the first end");
  }

  private void blankInName(int state) {
    LexRule name = lexer.winner("a", state);
    LexRule pair = lexer.winner("a b", state);
    if (name != null
        && pair != null
        && name.index() == pair.index()
        && name.action().terminal() != null
        && !name.nfa().matches("a+b")) {
      found.add(
          Diagnostic.warning(name.pattern(), "this pattern runs past the end of a name")
              .note("it takes all of `a b`, and so a keyword with the word after it")
              .hint("a blank between `[` and `]` is one of the characters: remove it"));
    }
  }

  /** Tries each character that a keyboard has, and one that stands for all the others. */
  private void untaken(int state) {
    List<LexRule> rules = Lists.filter(lexer.rules(), r -> r.states().contains(state));
    String name = lexer.states().get(state);
    List<NameUse> begins = Lists.flatMap(lexer.rules(), rule -> rule.action().begins());
    if (rules.isEmpty() || (state > 0 && !Lists.any(begins, begin -> begin.name().equals(name)))) {
      return;
    }
    List<String> missing = new ArrayList<>();
    IntStream.concat(
            "\n\r\t".chars(), IntStream.concat(IntStream.range(' ', 127), IntStream.of('é')))
        .filter(c -> lexer.alphabet().classOf(c) >= 0)
        .mapToObj(Character::toString)
        .filter(c -> lexer.winner(c, state) == null)
        .filter(c -> !c.equals("\r") || lexer.winner("\r\n", state) == null)
        .forEach(c -> missing.add(c.equals(" ") ? "a blank" : Phrases.quoted(c)));
    if (missing.isEmpty()) {
      return;
    }
    LexRule dot = Lists.find(rules, rule -> rule.pattern().text().equals("."));
    String where = lexer.states().size() > 1 ? " in the state " + name : "";
    String message = "no rule takes " + Phrases.some(missing, MAX_LISTED, "or") + where;
    String hint =
        dot == null
            ? "end with a rule for `[^]`, any character, that reports it"
            : "`.` takes no line end: give those a rule, or write `[^]` to take all";
    found.add(
        Diagnostic.warning((dot == null ? Lists.last(rules) : dot).pattern(), message)
            .note("the lexer will stop there with `Error: could not match input`")
            .hint(hint));
  }
}

package tau.grammar.flex;

import static java.util.Collections.disjoint;
import static java.util.Collections.indexOfSubList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.JavaWords;
import tau.grammar.rules.NameUse;
import tau.source.Span;
import tau.util.Lists;

/**
 * What a rule's Java appears to do. It is read, and never run.
 *
 * @param terminals the terminals that it names; it is taken to give the first
 * @param begins the lexical states that it enters with {@code yybegin}
 * @param pushback how many characters it gives back, or {@link #ALL}
 * @param isCertain whether it has no branch or hidden call that could make it do otherwise
 */
public record LexAction(
    List<NameUse> terminals, List<NameUse> begins, int pushback, Exit exit, boolean isCertain) {
  public static final int ALL = Integer.MAX_VALUE;

  public enum Exit {
    RETURNS,
    /** It throws or exits, itself or in one of the lexer's methods. */
    THROWS,
    /** The lexer drops the text, and goes on. */
    NONE
  }

  private static final List<String> BRANCHES = List.of("if", "switch", "while", "for", "?");
  private static final List<String> SYSTEM_EXIT = List.of("System", ".", "exit");

  /** An action that gives a terminal, or with null skips its text. */
  public static LexAction giving(@Nullable String terminal, Span span) {
    List<NameUse> terminals =
        terminal == null ? List.of() : List.of(new NameUse(terminal, span, NameUse.Mention.USE));
    return new LexAction(
        terminals, List.of(), 0, terminal == null ? Exit.NONE : Exit.RETURNS, true);
  }

  /**
   * {@code symbolClass} is the class of the terminals' numbers, or "" if they stand bare. The
   * action may return what one of the {@code methods} makes.
   */
  static LexAction of(JavaWords java, String symbolClass, JavaWords methods) {
    List<NameUse> terminals = new ArrayList<>();
    List<NameUse> begins = new ArrayList<>();
    int pushback = 0;
    boolean certain = true;
    boolean branches = Lists.any(BRANCHES, java::contains);
    for (int i = 0; i < java.size(); i++) {
      NameUse word = new NameUse(java.get(i), java.span(i), NameUse.Mention.USE);
      String called = java.get(i - 1).equals("(") ? java.get(i - 2) : "";
      if (called.equals("yybegin")) {
        begins.add(word);
      } else if (called.equals("yypushback")) {
        boolean number = word.name().matches("[0-9]{1,6}");
        boolean all = word.name().equals("yylength") && java.get(i + 3).equals(")");
        pushback = number ? Integer.parseInt(word.name()) : all ? ALL : 0;
        certain = number || all;
      } else if (isConstant(java, i) && qualifier(java, i).equals(symbolClass)) {
        terminals.add(word);
      }
    }
    for (int i = 0; i < java.size() && terminals.isEmpty(); i++) {
      if (java.get(i - 1).equals("return") && java.get(i + 1).equals("(")) {
        terminals.addAll(namedIn(methods.method("Symbol", java.get(i)), symbolClass));
        certain &= terminals.stream().map(NameUse::name).distinct().count() <= 1;
      }
    }
    // An action often checks its text first, and gives `error` if it is wrong.
    terminals.sort(Comparator.comparing(each -> each.name().equalsIgnoreCase("error")));
    Exit exit = java.contains("return") ? Exit.RETURNS : Exit.NONE;
    if (exit == Exit.NONE) {
      List<String> run = withCalls(java, methods);
      int stop = run.contains("throw") ? run.indexOf("throw") : indexOfSubList(run, SYSTEM_EXIT);
      exit = stop < 0 ? Exit.NONE : Exit.THROWS;
      certain &= stop < 0 || disjoint(run.subList(0, stop), BRANCHES);
    }
    certain &= !branches || (terminals.size() <= 1 && begins.isEmpty() && pushback == 0);
    return new LexAction(terminals, begins, pushback, exit, certain);
  }

  /** An action's words, with the body of each of the lexer's own methods where it is called. */
  private static List<String> withCalls(JavaWords java, JavaWords methods) {
    List<String> words = new ArrayList<>();
    for (int i = 0; i < java.size(); i++) {
      words.add(java.get(i));
      if (java.get(i + 1).equals("(") && qualifier(java, i).matches("|this")) {
        words.addAll(methods.method("void", java.get(i)).words());
      }
    }
    return words;
  }

  private static List<NameUse> namedIn(JavaWords java, String symbolClass) {
    List<NameUse> terminals = new ArrayList<>();
    for (int i = 0; i < java.size(); i++) {
      if (isConstant(java, i) && qualifier(java, i).equals(symbolClass)) {
        terminals.add(new NameUse(java.get(i), java.span(i), NameUse.Mention.USE));
      }
    }
    return terminals;
  }

  /** Whether the word could be the number of a terminal: {@code sym.plus}, or {@code PLUS}. */
  static boolean isConstant(JavaWords java, int i) {
    boolean bare = qualifier(java, i).isEmpty();
    return java.isName(i)
        && List.of(",", ")", ";", ":").contains(java.get(i + 1))
        && !java.get(i).equals("terminalNames")
        && (!bare || (!java.get(i - 1).equals(".") && java.get(i).matches("[A-Z][A-Z0-9_]*")));
  }

  static String qualifier(JavaWords java, int i) {
    return java.get(i - 1).equals(".") && java.isName(i - 2) ? java.get(i - 2) : "";
  }

  public @Nullable String terminal() {
    return exit == Exit.RETURNS && !terminals.isEmpty() ? terminals.get(0).name() : null;
  }
}

package tau.grammar.flex;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.JavaWords;
import tau.grammar.rules.NameUse;
import tau.source.Span;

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
    THROWS,
    /** The lexer drops the text, and goes on. */
    NONE
  }

  private static final List<String> BRANCHES = List.of("if", "switch", "while", "for", "?");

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
    boolean branches = BRANCHES.stream().anyMatch(java::contains);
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
        terminals.addAll(namedIn(java.get(i), methods, symbolClass));
        certain &= terminals.stream().map(NameUse::name).distinct().count() <= 1;
      }
    }
    // An action often checks its text first, and gives `error` if it is wrong.
    terminals.sort(Comparator.comparing(each -> each.name().equalsIgnoreCase("error")));
    Exit exit =
        java.contains("return") ? Exit.RETURNS : java.contains("throw") ? Exit.THROWS : Exit.NONE;
    certain &= !branches || (terminals.size() <= 1 && begins.isEmpty() && pushback == 0);
    return new LexAction(terminals, begins, pushback, exit, certain);
  }

  /** The terminals that the body of one of the lexer's own methods names. */
  private static List<NameUse> namedIn(String method, JavaWords java, String symbolClass) {
    List<NameUse> terminals = new ArrayList<>();
    int i = 1;
    while (i < java.size() && !(java.get(i).equals(method) && java.get(i - 1).endsWith("Symbol"))) {
      i++;
    }
    for (int depth = 0; i < java.size() && !(depth == 1 && java.get(i).equals("}")); i++) {
      depth += java.get(i).equals("{") ? 1 : java.get(i).equals("}") ? -1 : 0;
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

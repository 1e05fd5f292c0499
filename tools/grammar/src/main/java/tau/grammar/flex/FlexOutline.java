package tau.grammar.flex;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java_cup.runtime.Scanner;
import java_cup.runtime.Symbol;
import jflex.core.Action;
import jflex.core.LexScan;
import jflex.core.sym;
import tau.grammar.lalr.TooLarge;
import tau.grammar.rules.JavaWords;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.NameUse.Mention;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** Stands between JFlex's scanner and its parser, and notes where each name and rule is. */
final class FlexOutline implements Scanner {
  /** JFlex writes out every copy that {@code {n}} asks for. */
  private static final int MAX_COPIES = 1_000;

  private static final Pattern STATES = Pattern.compile("(?m)^%(?:x?states?|s|x)([ \\t].*)");
  private static final Pattern NAME = Pattern.compile("(?<![%\\w])\\w+");
  private static final Pattern LINE_END = Pattern.compile("\\R");

  /** A rule's pattern, and its action with the braces. */
  record Placed(Action action, Span pattern, Span code) {}

  final List<Placed> rules = new ArrayList<>();
  final List<NameUse> macros = new ArrayList<>();
  final List<NameUse> states = new ArrayList<>();

  private final Source source;
  private final String text;
  private final LexScan scanner;
  private final File file;

  /** JFlex also counts a form feed, and a few others, as the end of a line. */
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));

  private boolean inRules;
  private int rulesStart;
  private int previous;
  private int patternStart = -1;
  private int patternEnd;
  private int copies = 1;
  private Span last;

  FlexOutline(Source source, LexScan scanner) {
    this.source = source;
    this.scanner = scanner;
    text = source.text();
    file = scanner.file();
    last = source.span(0, 0);
    LINE_END.matcher(text).results().forEach(end -> lineStarts.add(end.end()));
    for (Matcher line = STATES.matcher(text); line.find(); ) {
      for (Matcher name = NAME.matcher(text).region(line.start(1), line.end()); name.find(); ) {
        Span span = source.span(name.start(), name.end());
        states.add(new NameUse(name.group(), span, Mention.DECLARATION));
      }
    }
  }

  @Override
  public Symbol next_token() throws IOException {
    TooLarge.stopIfInterrupted();
    Symbol token = scanner.next_token();
    last = place(token.left, token.right);
    note(token, last.start());
    previous = token.sym;
    return token;
  }

  private void note(Symbol token, int at) {
    switch (token.sym) {
      case sym.DELIMITER -> {
        inRules = true;
        rulesStart = at;
      }
      case sym.IDENT -> {
        (inRules ? states : macros).add(name(token, inRules ? Mention.USE : Mention.DECLARATION));
        copies = 1;
      }
      case sym.LESSTHAN, sym.COMMA, sym.MORETHAN, sym.LBRACE, sym.RBRACE, sym.NOACTION -> {}
      case sym.REGEXPEND -> patternEnd = at;
      case sym.ACTION -> {
        rules.add(placed((Action) token.value, at));
        patternStart = -1;
        copies = 1;
      }
      default -> notePattern(token, at);
    }
  }

  private void notePattern(Symbol token, int at) {
    if (inRules && patternStart < 0) {
      patternStart = token.sym == sym.STRING ? openingQuote(at) : at;
    }
    if (token.sym == sym.EOFRULE) {
      patternEnd = Math.min(text.length(), at + "<<EOF>>".length());
    } else if (token.sym == sym.MACROUSE) {
      macros.add(name(token, Mention.USE));
    } else if (token.sym == sym.REPEAT) {
      // Only a repeated group can hold other repeats, and multiply them.
      int count = Math.min((Integer) token.value, MAX_COPIES + 1);
      copies = previous == sym.CLOSEBRACKET ? copies * Math.max(1, count) : Math.max(copies, count);
      if (copies > MAX_COPIES) {
        String message = "this repeats a pattern more than " + MAX_COPIES + " times";
        throw Diagnostic.error(last, message + ", which is past Tau's limit").rejection();
      }
    }
  }

  /** JFlex places a string at its closing quote. */
  private int openingQuote(int closing) {
    int at = text.lastIndexOf('"', closing - 1);
    while (at > 0 && text.charAt(at - 1) == '\\') {
      at = text.lastIndexOf('"', at - 1);
    }
    return text.startsWith("\"", closing) ? Math.max(0, at) : closing;
  }

  private NameUse name(Symbol token, Mention mention) {
    String name = token.value.toString();
    int at = text.indexOf(name, last.start());
    boolean here = !isIncluding() && at >= 0;
    return new NameUse(name, here ? source.span(at, at + name.length()) : last, mention);
  }

  private Placed placed(Action action, int close) {
    int open = text.indexOf('{', patternEnd);
    boolean inOrder = 0 <= patternStart && patternStart <= patternEnd && 0 <= open && open <= close;
    if (isIncluding() || !inOrder) {
      Source code = Source.library("", action.content);
      return new Placed(action, last, code.span(0, code.text().length()));
    }
    return new Placed(action, source.span(patternStart, patternEnd), source.span(open, close + 1));
  }

  private boolean isIncluding() {
    return !scanner.file().equals(file);
  }

  /** All of the lexer's Java, with the options and macros that stand among it. */
  JavaWords java() {
    return JavaWords.of(
        Lists.concat(List.of(source.span(0, rulesStart)), Lists.map(rules, Placed::code)));
  }

  /** The token that JFlex read last. */
  Span last() {
    return last;
  }

  /**
   * The character at JFlex's line and column, both from 0; with no column, the line. All that is in
   * an included file is placed at its {@code %include}.
   */
  Span place(int line, int column) {
    if (isIncluding()) {
      int named = Math.max(0, text.indexOf(scanner.file().getName()));
      return source.lineSpan(source.line(named));
    }
    if (line < 0 || line >= lineStarts.size()) {
      return source.span(text.stripTrailing().length(), text.stripTrailing().length());
    }
    int start = Math.min(text.length(), lineStarts.get(line) + Math.max(0, column));
    if (column >= 0) {
      return source.span(start, start == text.length() ? start : text.offsetByCodePoints(start, 1));
    }
    Span whole = source.lineSpan(source.line(start));
    return source.span(whole.end() - whole.text().stripLeading().length(), whole.end());
  }
}

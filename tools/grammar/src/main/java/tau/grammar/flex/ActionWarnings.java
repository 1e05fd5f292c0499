package tau.grammar.flex;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jflex.core.LexScan;
import tau.grammar.rules.JavaWords;
import tau.grammar.rules.NameUse;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Source;
import tau.source.Span;

/** Finds what would keep a lexer's Java from compiling, or from working with a CUP parser. */
final class ActionWarnings {
  private final Source source;
  private final LexScan options;
  private final CompiledLexer lexer;
  private final List<Diagnostic> found = new ArrayList<>();

  ActionWarnings(Source source, LexScan options, CompiledLexer lexer) {
    this.source = source;
    this.options = options;
    this.lexer = lexer;
  }

  List<Diagnostic> all(FlexOutline outline) {
    JavaWords whole = lexer.java();
    boolean forCup = whole.contains("java_cup") || whole.contains("Symbol");
    if (forCup && options.tokenType() == null && !options.isInteger() && !options.isIntWrap()) {
      missingCup();
    } else if (forCup) {
      endOfFile(whole);
    }
    for (LexRule rule : lexer.rules()) {
      LexAction action = rule.action();
      if (rule.isEndOfFile() && action.exit() == LexAction.Exit.NONE && action.begins().isEmpty()) {
        found.add(
            Diagnostic.warning(rule.pattern(), "this end-of-file rule returns nothing")
                .note("so the lexer will run it again and again"));
      }
    }
    for (NameUse state : outline.states) {
      if (state.isDeclaration() && !state.name().equals("YYINITIAL") && !isNamed(state.name())) {
        String message = "no action enters the state " + state.name();
        found.add(Diagnostic.warning(state.span(), message).hint("that takes a `yybegin`"));
      }
    }
    longOffset(whole);
    return found;
  }

  private boolean isNamed(String state) {
    JavaWords java = lexer.java();
    return IntStream.range(0, java.size())
        .anyMatch(i -> java.get(i).equals(state) && ");:".contains(java.get(i + 1)));
  }

  /** The {@code %%} that begins the options. */
  private Span optionsStart() {
    Matcher mark = Pattern.compile("(?m)^%%").matcher(source.text());
    return mark.find() ? source.span(mark.start(), mark.end()) : source.span(0, 0);
  }

  private void missingCup() {
    Span mark = optionsStart();
    found.add(
        Diagnostic.error(mark, "this lexer gives CUP's symbols, but has no `%cup`")
            .note(
                "JFlex will write `Yytoken yylex()`, where the parser needs `Symbol next_token()`")
            .hint("add `%cup` below this line")
            .fix(Fix.replace("Add `%cup`", source.lineSpan(mark.line()).after(), "\n%cup")));
  }

  /** {@code %cup} supplies a plain Symbol for the end of the file, and nothing else does. */
  private void endOfFile(JavaWords whole) {
    if (lexer.endOfFileRule(0).isPresent() || source.text().contains("%eofval")) {
      return;
    }
    Diagnostic warning =
        Diagnostic.warning(optionsStart(), "this lexer has no rule for the end of the file");
    String hint = "add a rule `<<EOF>>` that returns the terminal EOF";
    if (options.eofVal() == null && String.valueOf(options.tokenType()).endsWith("Symbol")) {
      found.add(warning.note("it will return null there").hint(hint));
    } else if (options.cupCompatible() && whole.contains("ComplexSymbolFactory")) {
      String note = "`%cup` will give a plain Symbol there, and the parser needs a ComplexSymbol";
      found.add(warning.note(note).hint(hint));
    }
  }

  /** Looks for {@code yychar}, with no cast, as an argument of {@code new Symbol}. */
  private void longOffset(JavaWords java) {
    boolean inCall = false;
    for (int i = 0; i < java.size(); i++) {
      inCall = java.get(i).equals("Symbol") ? java.get(i + 1).equals("(") : inCall;
      inCall &= !java.get(i).equals(";");
      if (inCall
          && java.get(i).equals("yychar")
          && java.get(i - 1).equals(",")
          && java.span(i).isUsers()) {
        found.add(
            Diagnostic.warning(java.span(i), "`yychar` is a long, and a Symbol takes an int")
                .note("it has been a long since JFlex 1.8")
                .hint("write `(int) yychar`")
                .fix(Fix.replace("Write `(int) yychar`", java.span(i), "(int) yychar")));
        return;
      }
    }
  }
}

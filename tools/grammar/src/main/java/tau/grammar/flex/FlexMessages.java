package tau.grammar.flex;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jflex.l10n.ErrorMessages;
import jflex.scanner.ScannerException;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.Phrases;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;

/** Puts JFlex's complaints at their places, in plainer words. */
final class FlexMessages {
  /** JFlex prints a heading, with or without a line, and then its message. */
  private static final Pattern PRINTED =
      Pattern.compile("(?m)^(Error|Warning)(?: in file \".*\")?(?:.*line (\\d+)\\)?)? ?: \\s*(.+)");

  private static final List<String> OPTIONS =
      List.of(
          ("%class %cup %cupsym %cupdebug %line %column %char %unicode %public %final %state %xstate"
                  + " %type %function %implements %extends %eofval %eofclose %ignorecase %caseless"
                  + " %standalone %debug %int %include %init %yylexthrow %throws")
              .split(" "));

  private final FlexOutline outline;

  FlexMessages(FlexOutline outline) {
    this.outline = outline;
  }

  /** What JFlex printed. Our own checks say more about a rule that matches the empty text. */
  List<Diagnostic> printed(String output) {
    List<Diagnostic> found = new ArrayList<>();
    for (Matcher entry = PRINTED.matcher(output); entry.find(); ) {
      String message = entry.group(3).strip();
      if (!message.equals(ErrorMessages.get(ErrorMessages.EMPTY_MATCH))) {
        String line = entry.group(2);
        Span span = line == null ? macroIn(message) : outline.place(Integer.parseInt(line) - 1, -1);
        String text = plain(message);
        boolean error = entry.group(1).equals("Error");
        found.add(error ? Diagnostic.error(span, text) : Diagnostic.warning(span, text));
      }
    }
    return found;
  }

  Diagnostic thrown(ScannerException e) {
    Span span = outline.place(e.line, e.column);
    return switch (e.message) {
      case MACRO_UNDECL -> undeclared("macro", outline.macros, List.of());
      case LEXSTATE_UNDECL -> undeclared("lexical state", outline.states, List.of("YYINITIAL"));
      case UNKNOWN_OPTION -> unknownOption(span);
      case UNTERMINATED_STR ->
          Diagnostic.error(span, "this line ends inside a string")
              .hint("a double quote by itself is written `\\\"`");
      case EOL_IN_CHARCLASS ->
          Diagnostic.error(span, "this line ends inside a character class")
              .hint("close it with `]`; a bracket by itself is written `\"[\"`");
      case EOF_IN_ACTION -> Diagnostic.error(span, "this action has no `}` to end it");
      case EOF_IN_MACROS ->
          Diagnostic.error(span, "the file ends before its rules begin")
              .hint("a lexer has three parts with `%%` between them, and each `%{` needs a `%}`");
      case UNEXPECTED_CHAR -> Diagnostic.error(span, "unexpected `" + span.text() + "`");
      case EOF_WO_ACTION -> Diagnostic.error(outline.last(), "`<<EOF>>` needs an action");
      default -> Diagnostic.error(span, plain(ErrorMessages.get(e.message)));
    };
  }

  /** JFlex names the macros at fault, but gives no place. */
  Diagnostic inMacros(String message) {
    return message.startsWith("Found no definition")
        ? undeclared("macro", outline.macros, List.of())
        : Diagnostic.error(macroIn(message), plain(message));
  }

  Diagnostic syntaxError(Span token, boolean atEnd) {
    if (atEnd) {
      return Diagnostic.error(outline.place(-1, -1), "the file ends in the middle of a rule")
          .hint("look for a missing `}`, `)` or `]`, or a rule with no action");
    }
    String text = token.text().strip();
    if (text.isEmpty() || text.equals("{")) {
      return Diagnostic.error(token, "the pattern ends too soon")
          .hint("look for a missing `)`, or an operator with no operand");
    }
    return Diagnostic.error(token, "unexpected `" + text + "`")
        .hint("any of `| ( ) { } [ ] < > . * + ? ^ $ / ~ !` needs quotes to stand for itself");
  }

  /** The declaration of the macro that a message names, or else the last token. */
  private Span macroIn(String message) {
    String name = message.replaceFirst("^Macro \"?(\\w+).*", "$1");
    NameUse macro = Lists.find(outline.macros, m -> m.isDeclaration() && m.name().equals(name));
    return macro == null ? outline.last() : macro.span();
  }

  private Diagnostic undeclared(String kind, List<NameUse> names, List<String> builtIn) {
    List<String> declared = new ArrayList<>(builtIn);
    declared.addAll(Lists.map(Lists.filter(names, NameUse::isDeclaration), NameUse::name));
    NameUse use = Lists.find(names, each -> !declared.contains(each.name()));
    if (use == null) {
      return Diagnostic.error(outline.last(), "this " + kind + " is not declared");
    }
    String message = "the " + kind + " `" + use.name() + "` is not declared";
    return Phrases.suggest(Diagnostic.error(use.span(), message), use.name(), declared);
  }

  private static Diagnostic unknownOption(Span place) {
    Span line = place.source().lineSpan(place.line());
    String word = line.text().strip().split("[\\s{]", 2)[0];
    int start = line.start() + line.text().indexOf(word);
    Span option = line.source().span(start, start + word.length());
    String message = "JFlex has no option `" + word + "` of this form";
    return Phrases.suggest(Diagnostic.error(option, message), word, OPTIONS);
  }

  private static String plain(String message) {
    String text = message.replaceFirst("\\.$", "").replaceAll("\"([^\"]+)\"", "`$1`");
    return Character.toLowerCase(text.charAt(0)) + text.substring(1);
  }
}

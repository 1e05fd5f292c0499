package tau.grammar.flex;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jflex.l10n.ErrorMessages;
import jflex.scanner.ScannerException;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.NameUse.Mention;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Span;
import tau.source.Spelling;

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
        Span span =
            entry.group(2) == null
                ? macroIn(message).orElse(outline.last())
                : outline.place(Integer.parseInt(entry.group(2)) - 1, -1);
        found.add(
            entry.group(1).equals("Error")
                ? Diagnostic.error(span, plain(message))
                : Diagnostic.warning(span, plain(message)));
      }
    }
    return found;
  }

  Diagnostic thrown(ScannerException e) {
    Span span = outline.place(e.line, e.column);
    return switch (e.message) {
      case MACRO_UNDECL -> undeclared("macro", outline.macros);
      case LEXSTATE_UNDECL -> undeclared("lexical state", outline.states);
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
        ? undeclared("macro", outline.macros)
        : Diagnostic.error(macroIn(message).orElse(outline.last()), plain(message));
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

  private Optional<Span> macroIn(String message) {
    String name = message.replaceFirst("^Macro \"?(\\w+).*", "$1");
    return outline.macros.stream()
        .filter(macro -> macro.mention() == Mention.DECLARATION && macro.name().equals(name))
        .map(NameUse::span)
        .findFirst();
  }

  private Diagnostic undeclared(String kind, List<NameUse> occurrences) {
    List<String> declared =
        new ArrayList<>(kind.equals("macro") ? List.of() : List.of("YYINITIAL"));
    occurrences.stream()
        .filter(o -> o.mention() != Mention.USE)
        .forEach(o -> declared.add(o.name()));
    return occurrences.stream()
        .filter(use -> !declared.contains(use.name()))
        .findFirst()
        .map(use -> unknown(use, "the " + kind + " `" + use.name() + "` is not declared", declared))
        .orElse(Diagnostic.error(outline.last(), "this " + kind + " is not declared"));
  }

  private static Diagnostic unknownOption(Span place) {
    Span line = place.source().lineSpan(place.line());
    String word = line.text().strip().split("[\\s{]", 2)[0];
    int start = line.start() + line.text().indexOf(word);
    NameUse option =
        new NameUse(word, line.source().span(start, start + word.length()), Mention.USE);
    return unknown(option, "JFlex has no option `" + word + "` of this form", OPTIONS);
  }

  /** An error at a name, with the name that was probably meant. */
  static Diagnostic unknown(NameUse use, String message, Collection<String> known) {
    Diagnostic error = Diagnostic.error(use.span(), message);
    return Spelling.closest(use.name(), known)
        .map(
            m ->
                error
                    .hint("did you mean `" + m + "`?")
                    .fix(Fix.replace("Write `" + m + "`", use.span(), m)))
        .orElse(error);
  }

  private static String plain(String message) {
    String text = message.replaceFirst("\\.$", "").replaceAll("\"([^\"]+)\"", "`$1`");
    return Character.toLowerCase(text.charAt(0)) + text.substring(1);
  }
}

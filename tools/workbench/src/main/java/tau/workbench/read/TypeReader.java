package tau.workbench.read;

import java.util.Locale;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.Descriptors;
import tau.source.Diagnostic;
import tau.source.Rejection;

/** Reads the names of classes and members and their descriptors, and explains malformed ones. */
final class TypeReader {
  private static final String LETTERS =
      "The types are I int, J long, F float, D double, Z boolean, C char, B byte, S short,\n"
          + "Ljava/lang/String; for a class, [I for an array, and V for a void result.";

  private final JasminToken token;
  private final String text;
  private int at;

  private TypeReader(JasminToken token, int start) {
    this.token = token;
    this.text = token.text().replace('.', '/');
    this.at = start;
  }

  /** The name of a class, with slashes; where {@code arrays}, an array's descriptor will do too. */
  static String className(JasminToken token, int end, boolean arrays) {
    TypeReader reader = new TypeReader(token, 0);
    String name = reader.text.substring(0, end);
    if (name.startsWith("[") && arrays) {
      reader.type(false);
      reader.expectEnd(end);
    } else if (name.startsWith("[")) {
      throw token.reject(
          "expected the name of a class, but " + token.shown() + " is an array type");
    } else if (name.startsWith("L") && name.endsWith(";")) {
      String message = "a class is named here without the `L` and `;` of a descriptor";
      throw reader.write(reader.fault(0, end, message), name.substring(1, end - 1)).rejection();
    } else if (token.text().equals(name) && Directives.isAccessWord(name)) {
      throw token.reject(token.shown() + " is an access word, so it cannot name a class");
    } else {
      reader.checkClassName(0, end);
    }
    return name;
  }

  static String className(TokenLine line, boolean arrays) {
    JasminToken token = line.word("the name of a class");
    return className(token, token.text().length(), arrays);
  }

  static String fieldType(JasminToken token) {
    TypeReader reader = new TypeReader(token, 0);
    if (token.text().startsWith("(")) {
      throw token.reject(
          "expected the type of a field, but " + token.shown() + " describes a method");
    }
    reader.type(false);
    reader.expectEnd(reader.text.length());
    return reader.text;
  }

  /** The descriptor of a method, which starts at the {@code (} in a word. */
  static String methodType(JasminToken token) {
    int open = token.text().indexOf('(');
    TypeReader reader = new TypeReader(token, open + 1);
    String text = reader.text;
    if (text.indexOf(')', open) < 0) {
      throw reader.reject(
          open, open + 1, "this `(` is never closed", "a descriptor is written like `(II)V`");
    }
    while (text.charAt(reader.at) != ')') {
      reader.type(false);
    }
    if (++reader.at == text.length()) {
      throw reader.reject(
          open,
          text.length(),
          "the type of the result is missing after `)`",
          "add `V` if the method returns nothing, `I` for an int, and so on");
    }
    reader.type(true);
    reader.expectEnd(text.length());
    return text.substring(open);
  }

  /** The name of a field, method or variable, in part of a word. */
  static String memberName(JasminToken token, int start, int end, String what) {
    String name = token.text().substring(start, end);
    TypeReader reader = new TypeReader(token, start);
    if (name.isEmpty()) {
      throw token.reject("the name of the " + what + " is missing in " + token.shown());
    } else if (what.equals("method") && (name.equals("<init>") || name.equals("<clinit>"))) {
      return name;
    }
    if (what.equals("method") && isBrokenInit(name)) {
      String right = name.toLowerCase(Locale.ROOT).contains("clinit") ? "<clinit>" : "<init>";
      String whose = right.equals("<init>") ? "a constructor" : "a static initialiser";
      String message = whose + " is named `" + right + "`, not `" + name + "`";
      throw reader.write(reader.fault(start, end, message), right).rejection();
    }
    if (what.equals("method") && name.matches("(public|private|protected|static)<(cl)?init>")) {
      Diagnostic fault = reader.fault(start, end, "a space is missing before the `<`");
      throw reader.write(fault, name.replace("<", " <")).rejection();
    }
    reader.checkIdentifier(start, end, "a " + what);
    return name;
  }

  /** {@code <init}, {@code init>}, {@code <Init>} and their like. */
  private static boolean isBrokenInit(String name) {
    return name.matches("(?i)<+(cl)?init>*|(cl)?init>+") && !name.matches("<(cl)?init>");
  }

  /** A hint with its fix, unless escapes hide the place of the fault in the word. */
  private Diagnostic write(Diagnostic fault, String right) {
    return isVerbatim() ? TextEdits.write(fault, right) : fault.hint("write `" + right + "`");
  }

  /** The name at hand lacks its {@code ;}, and later ones in the descriptor may too. */
  private Diagnostic unended(DescriptorRepair repair) {
    String rest = repair.withSemicolons(text.substring(at));
    String name = rest.substring(1, Math.max(1, rest.indexOf(';')));
    int start = Math.max(0, text.indexOf('('));
    Diagnostic fault =
        fault(at, at + 1 + name.length(), "the class name `" + name + "` must be ended by `;`")
            .hint("write `" + text.substring(start, at) + rest + "`");
    return isVerbatim()
        ? fault.fix(TextEdits.replace(TextEdits.part(token.span(), at, text.length()), rest))
        : fault;
  }

  private void type(boolean result) {
    int start = at;
    while (text.startsWith("[", at)) {
      at++;
    }
    if (text.startsWith("]", at) && at > start) {
      throw reject(
          start,
          at + 1,
          "an array is not written with `[]` in a descriptor",
          "one `[` comes first: an int array is `[I`");
    } else if (at - start > Capacity.DIMENSIONS) {
      throw fault(start, at, "an array can have at most 255 dimensions").rejection();
    } else if (at == text.length() || text.charAt(at) == ')') {
      throw reject(
          start,
          at,
          "the type of the elements is missing after `[`",
          "the `[` comes first: an int array is `[I`");
    }
    char letter = text.charAt(at);
    if (letter == 'L') {
      classType();
    } else if (letter == 'V' && !(result && at == start) && !startsWord()) {
      throw reject(
          at,
          at + 1,
          "`V` (void) can only be the result of a method",
          "a method without parameters is written `()V`; nothing can hold a void");
    } else if ("IJFDZCBSV".indexOf(letter) < 0 || startsWord()) {
      throw notAType().rejection();
    } else {
      at++;
    }
  }

  /** Whether the letter here is the start of a word such as {@code String}. */
  private boolean startsWord() {
    return at + 1 < text.length() && Character.isLowerCase(text.charAt(at + 1));
  }

  private void classType() {
    int end = at + 1;
    while (end < text.length() && ";)".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    String name = text.substring(at + 1, end);
    boolean runsOn = name.startsWith("java/") && name.indexOf("Ljava/") > 0;
    if (!text.startsWith(";", end) || name.isEmpty() || runsOn) {
      DescriptorRepair repair = new DescriptorRepair(token.span().source().text());
      boolean letters =
          (name.matches("[IJFDZCBSL]*") && !repair.isKnown(name.split("L", 2)[0]))
              || name.equals("ong");
      throw letters
          ? reject(at, at + 1, "`L` starts the name of a class", "the letter for a long is `J`")
          : unended(repair).rejection();
    }
    checkClassName(at + 1, end);
    at = end + 1;
  }

  private Diagnostic notAType() {
    int end = at;
    while (end < text.length()
        && (Character.isJavaIdentifierPart(text.charAt(end)) || text.charAt(end) == '/')) {
      end++;
    }
    if (end == at) {
      char c = text.charAt(at);
      Diagnostic fault = fault(at, at + 1, "`" + c + "` cannot stand here in a descriptor");
      return c == ',' || c == ';'
          ? fault.hint(
              "types follow one another with nothing between, and only a class name ends in `;`")
          : fault.note(LETTERS);
    }
    String word = text.substring(at, end);
    Diagnostic fault = fault(at, end, "`" + word + "` is not a type in a descriptor");
    String lower = word.toLowerCase(Locale.ROOT);
    String letter = Descriptors.ofKeyword(lower.equals("bool") ? "boolean" : lower);
    if (letter != null) {
      return write(fault, letter);
    } else if (word.equals("String") || word.equals("Object")) {
      return write(fault, "Ljava/lang/" + word + ";");
    }
    return word.length() > 2
        ? fault.hint("a class is written `L" + word + ";`")
        : fault.note(LETTERS);
  }

  private void expectEnd(int end) {
    if (at < end) {
      String message = "the type is complete before `" + text.substring(at, end) + "`";
      String semicolon =
          "only a class name ends in `;`, and a comment needs a space before its `;`";
      throw switch (text.charAt(at)) {
        case ';' -> reject(at, end, message, semicolon);
        case '[' -> reject(at, end, message, "the `[` comes first: an int array is `[I`");
        default -> fault(at, end, message).note(LETTERS).rejection();
      };
    }
  }

  private void checkClassName(int start, int end) {
    int part = start;
    for (int i = start; i <= end; i++) {
      if (i == end || text.charAt(i) == '/') {
        if (i == part) {
          throw fault(start, end, "a part of this class name is empty").rejection();
        }
        checkIdentifier(part, i, "a class");
        part = i + 1;
      }
    }
  }

  /** In the old class files that Jasmin writes, the JVM takes only names that Java would. */
  private void checkIdentifier(int start, int end, String what) {
    if (end - start > Capacity.TEXT_BYTES / 3 && Capacity.textBytes(text) > Capacity.TEXT_BYTES) {
      throw token.reject("this name is longer than the 65535 bytes that a class file allows");
    }
    for (int i = start; i < end; i = text.offsetByCodePoints(i, 1)) {
      int c = token.text().codePointAt(i);
      boolean first = i == 0 || (i == start && !what.equals("a class"));
      if (!(first ? Character.isJavaIdentifierStart(c) : Character.isJavaIdentifierPart(c))
          || c < ' ') {
        String verb = Character.isDigit(c) ? " cannot start with `" : " cannot hold `";
        String hint =
            c == '\uFFFD'
                ? "save the file as UTF-8"
                : "use letters, digits, `_` and `$`, as in Java";
        throw reject(i, i + 1, "the name of " + what + verb + Character.toString(c) + "`", hint);
      }
    }
  }

  /** A fault in part of the word, or in all of it where escapes hide the part's place. */
  private Diagnostic fault(int start, int end, String message) {
    return Diagnostic.error(
        isVerbatim() ? TextEdits.part(token.span(), start, end) : token.span(), message);
  }

  private Rejection reject(int start, int end, String message, String hint) {
    return fault(start, end, message).hint(hint).rejection();
  }

  private boolean isVerbatim() {
    return token.span().text().length() == text.length();
  }
}

package tau.workbench.read;

import tau.jasmin.code.Operand.Member;
import tau.source.Diagnostic;
import tau.source.Span;

/** Reads the field or method that an instruction names. */
final class MemberReader {
  private MemberReader() {}

  /** {@code java/lang/System/out Ljava/io/PrintStream;} */
  static Member field(TokenLine line, String currentClass) {
    JasminToken path = line.word("a field");
    if (path.text().contains("(")) {
      throw path.reject(
          "expected a field, but " + path.shown() + " is a method",
          "a method is called with `invokestatic` or `invokevirtual`");
    }
    int end = path.text().length();
    int start = nameStart(path, end, "field", currentClass);
    String owner = TypeReader.className(path, start - 1, false);
    String name = TypeReader.memberName(path, start, end, "field");
    if (line.remaining() == 0) {
      String type =
          owner.equals("java/lang/System")
              ? (name.equals("in") ? "Ljava/io/InputStream;" : "Ljava/io/PrintStream;")
              : "I";
      throw path.reject(
          "the field's type is missing after " + path.shown(),
          "write it like `" + path.text() + " " + type + "`");
    }
    return new Member(owner, name, TypeReader.fieldType(line.word("the field's type")));
  }

  /** {@code java/io/PrintStream/println(I)V} */
  static Member method(TokenLine line, String currentClass) {
    JasminToken path = signature(line);
    int end = path.text().indexOf('(');
    int start = nameStart(path, end, "method", currentClass);
    return new Member(
        TypeReader.className(path, start - 1, true),
        TypeReader.memberName(path, start, end, "method"),
        TypeReader.methodType(path));
  }

  /** A word that holds a method's name and descriptor, put together if it has spaces in it. */
  static JasminToken signature(TokenLine line) {
    JasminToken first = line.word("a method");
    String text = first.text();
    Span span = first.span();
    while (line.remaining() > 0 && continues(text, line.peek(0))) {
      JasminToken more = line.take("");
      text += more.is(":") ? "" : more.text();
      span = span.to(more.span());
    }
    if (!text.contains("(")) {
      throw line.reject(first, "the method's descriptor is missing after " + first.shown());
    }
    JasminToken whole = new JasminToken(first.kind(), text, span);
    if (span.end() != first.span().end()) {
      TypeReader.methodType(whole);
      line.report(
          TextEdits.write(
              whole.error("a method's name and descriptor must be one word, with nothing between"),
              text));
    }
    return whole;
  }

  private static boolean continues(String text, JasminToken next) {
    if (text.length() > 1000) {
      return false;
    } else if (!text.contains("(")) {
      return next.is(":") || next.text().startsWith("(");
    }
    return (next.isWord() || next.is(":"))
        && !next.isNumeric()
        && (!text.contains(")") || text.endsWith(")"));
  }

  private static int nameStart(JasminToken path, int end, String what, String currentClass) {
    String text = path.text();
    int start = Math.max(text.lastIndexOf('/', end - 1), text.lastIndexOf('.', end - 1)) + 1;
    if (start <= 1) {
      Diagnostic fault =
          path.error("the name of the " + what + "'s class is missing")
              .note("Jasmin needs it even for a " + what + " of the same class.");
      throw TextEdits.write(fault, currentClass + "/" + text.substring(start)).rejection();
    }
    return start;
  }
}

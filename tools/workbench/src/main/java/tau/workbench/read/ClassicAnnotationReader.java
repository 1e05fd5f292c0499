package tau.workbench.read;

import java.util.Deque;
import org.objectweb.asm.AnnotationVisitor;

/**
 * Reads an annotation of classic Jasmin, which has an element on each line.
 *
 * <pre>
 * .annotation visible LRoute;
 *     methods [s = "GET" "POST"
 *     level e LLevel; = HIGH
 * .end annotation
 * </pre>
 */
record ClassicAnnotationReader(Deque<TokenLine> lines) {

  void read(TokenLine opening, Attributes target, int parameters) {
    opening.usage(".annotation visible LMarker;");
    if (opening.skip("default")) {
      readElements(target.annotate("", true, Attributes.DEFAULT_VALUE), false, 0);
      return;
    }
    JasminToken kind = opening.word("`visible` or `invisible`");
    if (!kind.text().matches("(in)?visible(param)?")) {
      throw opening.unexpected(kind, "`visible` or `invisible`");
    }
    int place =
        kind.text().endsWith("param")
            ? NumberReader.between(opening, "the number of the parameter", 1, parameters) - 1
            : Attributes.DECLARATION;
    String type = opening.word("the annotation's type").text().replace('.', '/');
    readElements(target.annotate(type, kind.text().startsWith("visible"), place), true, 0);
  }

  private void readElements(AnnotationVisitor annotation, boolean named, int depth) {
    for (TokenLine line = lines.poll();
        line != null && !line.isAt(0, ".end");
        line = lines.poll()) {
      ElementValues.checkDepth(depth, line.span());
      line.usage(named ? "count I = 5" : "I = 5");
      String name = named ? line.word("the element's name").text() : "";
      JasminToken tag = line.word("the element's type");
      if (!tag.text().matches("\\[?[ZBCSIJFDsce@]")) {
        throw line.unexpected(tag, "a type such as `I`, `s`, `e` or `[I`");
      }
      char letter = tag.text().charAt(tag.text().length() - 1);
      String type = letter == 'e' || letter == '@' ? line.word("a descriptor").text() : "";
      line.expect("=");
      if (tag.text().startsWith("[")) {
        readArray(annotation.visitArray(name), letter, type, line, depth);
      } else {
        readValue(annotation, name, letter, type, line, depth);
      }
      line.end();
    }
  }

  /** The values share a line, but each nested annotation starts a line of its own. */
  private void readArray(
      AnnotationVisitor array, char tag, String type, TokenLine line, int depth) {
    while (line.remaining() > 0) {
      readValue(array, "", tag, type, line, depth);
    }
    while (tag == '@' && !lines.isEmpty() && lines.element().isAt(0, ".annotation")) {
      readValue(array, "", tag, type, lines.remove(), depth);
    }
  }

  private void readValue(
      AnnotationVisitor into, String name, char tag, String type, TokenLine line, int depth) {
    if (tag == '@') {
      line.expect(".annotation");
      readElements(into.visitAnnotation(name, type), true, depth + 1);
    } else if (tag == 'e') {
      into.visitEnum(name, type, line.take("a constant").text());
    } else {
      into.visit(name, ElementValues.read(line, tag));
    }
  }
}

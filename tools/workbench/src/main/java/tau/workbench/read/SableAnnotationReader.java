package tau.workbench.read;

import java.util.List;
import org.objectweb.asm.AnnotationVisitor;

/**
 * Reads the annotations of Sable's Jasmin, from the words of a whole block.
 *
 * <pre>
 * .runtime_visible_annotation
 * .annotation "LRoute;"
 * .elem .int_kind "port" 80
 * .end .annotation
 * .end .annotation_attr
 * </pre>
 */
record SableAnnotationReader(TokenLine words, Attributes target) {
  private static final List<String> KINDS =
      List.of(
          (".bool_kind .byte_kind .char_kind .short_kind .int_kind .long_kind .float_kind"
                  + " .doub_kind .str_kind .cls_kind")
              .split(" "));

  /** The tag of each of the kinds. */
  private static final String TAGS = "ZBCSIJFDsc";

  void read(int parameters) {
    if (words.skip(".annotation_default")) {
      words.expect(".elem");
      readElement(target.annotate("", true, Attributes.DEFAULT_VALUE), 0);
    } else if (words.skip(".param")) {
      boolean visible = isVisible();
      for (int i = 0; i < parameters && !words.isAt(0, ".end"); i++) {
        words.take("");
        readGroup(visible, i);
      }
    } else {
      readGroup(isVisible(), Attributes.DECLARATION);
    }
  }

  private boolean isVisible() {
    return words.take("a visibility").is(".runtime_visible_annotation");
  }

  private void readGroup(boolean visible, int place) {
    while (words.skip(".annotation")) {
      AnnotationVisitor annotation = target.annotate(words.string("a type"), visible, place);
      readElements(annotation, ".annotation", 0);
    }
    expectEnd(".annotation_attr");
  }

  private void readElements(AnnotationVisitor into, String closer, int depth) {
    while (words.skip(".elem")) {
      readElement(into, depth);
    }
    expectEnd(closer);
  }

  private void readElement(AnnotationVisitor into, int depth) {
    JasminToken kind = words.take("a kind");
    ElementValues.checkDepth(depth, kind.span());
    String name = words.string("the element's name");
    if (kind.is(".enum_kind")) {
      into.visitEnum(name, words.string("a type"), words.string("a constant"));
    } else if (kind.is(".arr_kind")) {
      readElements(into.visitArray(name), ".arr_elem", depth + 1);
    } else if (kind.is(".ann_kind")) {
      words.expect(".annotation");
      readElements(into.visitAnnotation(name, words.string("a type")), ".annotation", depth + 1);
      expectEnd(".annot_elem");
    } else if (KINDS.contains(kind.text())) {
      into.visit(name, ElementValues.read(words, TAGS.charAt(KINDS.indexOf(kind.text()))));
    } else {
      throw words.unexpected(kind, "a kind such as `.int_kind`");
    }
  }

  private void expectEnd(String closer) {
    words.expect(".end");
    words.expect(closer);
  }
}

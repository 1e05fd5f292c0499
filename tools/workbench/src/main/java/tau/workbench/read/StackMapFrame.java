package tau.workbench.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;

/**
 * A {@code .stack} block: the types that the author declares at one instruction.
 *
 * @param offset a label or a byte offset; null for the instruction after the block
 */
public record StackMapFrame(
    Span span, @Nullable String offset, List<Entry> locals, List<Entry> stack) {
  private static final String KINDS = "Top|Integer|Float|Long|Double|Null|UninitializedThis";

  /** A verification type; {@code Object} has a class, and {@code Uninitialized} its {@code new}. */
  public record Entry(String kind, String argument) {}

  /** With {@code .stack use 2 locals}, a frame starts from the locals of the one before. */
  static StackMapFrame read(TokenLine opening, List<TokenLine> lines, List<Entry> previous) {
    List<Entry> locals = new ArrayList<>();
    List<Entry> stack = new ArrayList<>();
    String offset = null;
    if (opening.skip("use")) {
      int count =
          opening.isAt(0, "locals")
              ? previous.size()
              : NumberReader.between(opening, "the number of locals", 1, previous.size());
      opening.expect("locals");
      locals.addAll(previous.subList(0, count));
    }
    opening.end();
    for (TokenLine line : lines.subList(0, lines.size() - 1)) {
      line.usage("locals Object java/lang/String");
      if (line.skip("offset")) {
        offset = line.word("a label").text();
      } else if (line.skip("stack")) {
        stack.add(entry(line));
      } else {
        line.expect("locals");
        locals.add(entry(line));
      }
      line.end();
    }
    return new StackMapFrame(opening.span(), offset, locals, stack);
  }

  private static Entry entry(TokenLine line) {
    JasminToken kind = line.word("a type");
    if (kind.is("Object")) {
      return new Entry("Object", TypeReader.className(line, true));
    } else if (kind.is("Uninitialized")) {
      return new Entry("Uninitialized", line.word("the label of a `new`").text());
    } else if (!kind.text().matches(KINDS)) {
      throw line.unexpected(kind, "a type such as `Integer`, `Double` or `Object`");
    }
    return new Entry(kind.text(), "");
  }
}

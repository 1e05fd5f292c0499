package tau.workbench.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;

/** Reads a tableswitch or lookupswitch, from its first line down to its default. */
final class SwitchReader {
  private final Opcode opcode;
  private final Span span;
  private final List<Integer> keys = new ArrayList<>();
  private final List<String> labels = new ArrayList<>();
  private final List<JasminToken> uses;
  private int low;
  private @Nullable Integer high;
  private @Nullable Span lastKey;
  private boolean ordered = true;

  /** Adds each label that the switch names to {@code uses}. */
  SwitchReader(Opcode opcode, Span span, List<JasminToken> uses) {
    this.opcode = opcode;
    this.span = span;
    this.uses = uses;
  }

  private boolean isTable() {
    return opcode == Opcode.TABLESWITCH;
  }

  void readHead(TokenLine line) {
    if (isTable()) {
      line.usage("tableswitch 0 2");
      low = NumberReader.anyInt(line, "the lowest key");
      high = line.remaining() > 0 ? NumberReader.anyInt(line, "the highest key") : null;
    } else {
      line.usage("lookupswitch");
    }
    line.end();
  }

  /** Whether a line is part of this switch, and not what follows one that lacks its default. */
  boolean takes(TokenLine line) {
    JasminToken first = line.peek(0);
    if (first.is("default") || (first.isNumeric() && !first.text().startsWith("."))) {
      return true;
    }
    boolean isLabel = line.remaining() == 2 && line.isAt(1, ":");
    return !isLabel && !first.isNumeric() && Mnemonics.find(first.text()) == null;
  }

  Diagnostic unfinished() {
    return Diagnostic.error(span, "this `" + opcode.mnemonic() + "` has no default")
        .hint("its last line must be like `default : Other`");
  }

  /** Reads one case; after the default, gives the whole instruction. */
  @Nullable Instruction readCase(TokenLine line) {
    if (line.skip("default")) {
      line.usage("default : Other");
      if (!line.skip(":")) {
        line.report(line.withUsage(Diagnostic.error(line.span(), "expected `:` after `default`")));
      }
      return finish(line, label(line));
    }
    if (!isTable()) {
      line.usage("10 : Ten");
      readKey(line);
      line.expect(":");
    } else if (line.isAt(1, ":")) {
      throw Diagnostic.error(
              line.span(), "a `tableswitch` lists only labels, one for each key in turn")
          .hint("leave the keys out, or use `lookupswitch`")
          .rejection();
    } else {
      keys.add(low + labels.size());
    }
    labels.add(label(line));
    return null;
  }

  private void readKey(TokenLine line) {
    Span place = line.peek(0).span();
    int key = NumberReader.anyInt(line, "a key");
    if (ordered && lastKey != null && key <= Lists.last(keys)) {
      ordered = false;
      boolean twice = keys.contains(key);
      String message =
          twice
              ? "the key " + key + " is listed twice"
              : "the keys of a `lookupswitch` must be in rising order";
      String hint =
          twice
              ? "keep one of the two"
              : "sort them; Jasmin does not, and the JVM refuses the class";
      line.report(
          Diagnostic.error(place, message).label(lastKey, "it comes after this one").hint(hint));
    }
    lastKey = place;
    keys.add(key);
  }

  /** A number is classic Jasmin's distance from the switch. */
  private String label(TokenLine line) {
    JasminToken token = line.plainWord("a label");
    line.end();
    if (token.isNumeric()) {
      int distance = (int) NumberReader.whole(line, token, "a label");
      token = new JasminToken(token.kind(), (distance < 0 ? "$" : "$+") + distance, token.span());
    }
    uses.add(token);
    return token.text();
  }

  private Instruction finish(TokenLine line, String otherwise) {
    long last = (long) low + labels.size() - 1;
    if (isTable() && labels.isEmpty()) {
      line.report(Diagnostic.error(span, "a `tableswitch` needs a label besides its default"));
    } else if (isTable() && last > Integer.MAX_VALUE) {
      line.report(Diagnostic.error(span, "the keys of this table run past the largest int"));
    } else if (high != null && high != -1 && high != last) {
      long count = (long) high - low + 1;
      String needs =
          high < low
              ? "has its highest key below its lowest"
              : "needs " + count + " labels before its default, but has " + labels.size();
      line.report(
          Diagnostic.error(span, "a table from " + low + " to " + high + " " + needs)
              .hint(
                  "give one label for each key, or write `tableswitch " + low + " " + last + "`"));
    }
    return new Instruction(opcode, new Operand.Cases(keys, labels, otherwise), span);
  }
}

package tau.grammar.flex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import jflex.core.unicode.CharClasses;
import tau.util.Lists;

/** JFlex's character classes: no rule tells two characters of a class apart. */
public final class Alphabet {
  /** The characters that read best in an example come first. */
  private static final String PREFERRED =
      "abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ"
          + "_+-*/=<>!?#$%&@^|~.,:;()[]{}\"'`\\ \n\t\r";

  private final CharClasses classes;
  private final int[] ascii = new int[128];
  private final List<Integer> samples = new ArrayList<>();

  Alphabet(CharClasses classes) {
    this.classes = classes;
    Arrays.setAll(ascii, classes::getClassCode);
    BitSet sampled = new BitSet();
    for (int c : PREFERRED.chars().toArray()) {
      if (!sampled.get(ascii[c])) {
        sampled.set(ascii[c]);
        samples.add(c);
      }
    }
    for (int code = sampled.nextClearBit(0); code < size(); code = sampled.nextClearBit(code + 1)) {
      samples.add(classes.getCharClass(code).getIntervals().get(0).start);
    }
  }

  public int size() {
    return classes.getNumClasses();
  }

  /** -1 for a character past those of {@code %7bit} or {@code %8bit}. */
  public int classOf(int character) {
    if (character < ascii.length) {
      return ascii[character];
    }
    return character > classes.getMaxCharCode() ? -1 : classes.getClassCode(character);
  }

  /** One character of each class. */
  List<Integer> samples() {
    return samples;
  }

  /** The first and the last character of each range of a class. */
  public List<int[]> ranges(int code) {
    return Lists.map(
        classes.getCharClass(code).getIntervals(), each -> new int[] {each.start, each.end});
  }
}

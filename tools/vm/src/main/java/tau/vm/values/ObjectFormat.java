package tau.vm.values;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to draw and write one kind of object. Its text is {@code open}, then the items with commas
 * between them, then {@code close}.
 *
 * @param title stands on its box
 * @param labels one for each cell; null for a cell that is not shown
 * @param next the cell that makes it a link of a list, or -1
 * @param stride if not 0, the labels and items repeat for each run of this many cells
 */
public record ObjectFormat(
    String title,
    List<@Nullable String> labels,
    int next,
    String open,
    List<ItemTemplate> items,
    int stride,
    String close) {

  /**
   * One item: its cells, with a word before, between and after them.
   *
   * @param spliced whether the items of the object in its one cell stand in its place
   */
  public record ItemTemplate(List<String> words, List<Integer> cells, boolean spliced) {
    static ItemTemplate of(String prefix, int cell) {
      return new ItemTemplate(List.of(prefix, ""), List.of(cell), false);
    }

    static ItemTemplate splice(int cell) {
      return new ItemTemplate(List.of("", ""), List.of(cell), true);
    }
  }

  /** Of an object with any number of cells, each an item. */
  static ObjectFormat sequence(String title, String open, String close) {
    return new ObjectFormat(
        title, List.of(""), -1, open, List.of(ItemTemplate.of("", 0)), 1, close);
  }
}

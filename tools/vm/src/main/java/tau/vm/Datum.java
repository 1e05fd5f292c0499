package tau.vm;

/**
 * A value as a reader sees it.
 *
 * @param type such as {@code int}, {@code String} or {@code double[]}
 * @param text on one short line, such as {@code 7}, {@code 7L}, {@code "hi"} or {@code [1, 2]}
 */
public record Datum(String type, String text) {
  @Override
  public String toString() {
    return text;
  }
}

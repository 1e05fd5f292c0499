package tau.vm;

/**
 * What an instruction did that no frame shows.
 *
 * @param output what it wrote to standard output
 * @param thrown the exception that it threw, or empty
 */
public record Effects(String output, String thrown) {
  static final Effects NONE = new Effects("", "");
}

package tau.vm;

/**
 * What an instruction did that no frame shows.
 *
 * @param output what it wrote to standard output
 * @param thrown the exception that it threw, or empty
 */
public record SideEffects(String output, String thrown) {
  public static final SideEffects NONE = new SideEffects("", "");
}

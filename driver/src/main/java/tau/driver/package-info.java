/**
 * The compiler as a whole. Start with {@link Pipeline}, which has every pass in order. {@link Main}
 * is the {@code tau} command, and {@link Stage} lists what it can show.
 */
package tau.driver;

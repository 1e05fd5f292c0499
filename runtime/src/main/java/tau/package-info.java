/**
 * What compiled programs call by name: {@link Runtime} for input, output and text, and {@link Num}.
 * The rest of the run-time library is in {@code tau.runtime}.
 */
package tau;

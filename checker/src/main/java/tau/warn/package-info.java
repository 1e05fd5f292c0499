/**
 * Warnings, of what is legal but surely a slip. {@link Warnings} runs the checks, and {@link
 * Purity} is the effect analysis behind {@link DroppedResults}.
 */
package tau.warn;

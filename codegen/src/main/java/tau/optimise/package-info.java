/**
 * What {@code -O} does. Start at {@link Optimiser}, which lists the rewrites. Each extends {@link
 * Rewrite}; {@link Propagation} and {@link DeadCode} are good ones to read first. They learn about
 * the code from a {@link Census} and from {@link EffectAnalysis}. {@link tau.jvm.Peephole} comes
 * later, and works on JVM instructions.
 */
package tau.optimise;

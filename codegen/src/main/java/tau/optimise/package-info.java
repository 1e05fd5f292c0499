/**
 * What {@code -O} does. {@link Optimiser} lists the rewrites and runs them until nothing changes.
 * Each extends {@link Rewrite}; {@link Propagation} and {@link DeadCode} are good ones to read
 * first. They learn about the code from a {@link Census} and from {@link Effects}. {@link
 * tau.jvm.Peephole} comes later, and works on JVM instructions.
 */
package tau.optimise;

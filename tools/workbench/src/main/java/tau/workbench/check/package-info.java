/**
 * What {@code tau check} says of a Jasmin file. {@link JasminChecker} applies the rules, which cite
 * their sections of the JVM specification, and {@link Verifier} those that need the frames.
 */
package tau.workbench.check;

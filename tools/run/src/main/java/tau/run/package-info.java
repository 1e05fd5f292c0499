/**
 * The ways to run a program: a {@link Backend} for each choice of {@code tau run --on}, and {@link
 * JasminRun} for a Jasmin file.
 */
package tau.run;

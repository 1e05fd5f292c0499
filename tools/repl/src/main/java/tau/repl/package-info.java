/**
 * The REPL and the calculator. {@link Repl} is the loop. For each entry a {@link Session} calls the
 * {@link Checker}, its front end, and then the {@link Evaluator}, which compiles and runs.
 */
package tau.repl;

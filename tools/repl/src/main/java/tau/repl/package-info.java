/**
 * The REPL and the calculator. {@link Repl} is the loop. For each entry a {@link Session} calls the
 * {@link EntryChecker}, its front end, and then the {@link EntryRunner}, which compiles and runs.
 */
package tau.repl;

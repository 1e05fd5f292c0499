/**
 * Imports: from one file, or one entry of the REPL, to the syntax trees of a whole program. Start
 * with {@link Loader}.
 */
package tau.imports;

/**
 * Parsing: from tokens to the syntax tree. The grammar is {@code Tau.cup}, at the top of this
 * module.
 *
 * <p>A correct program needs few of these classes. {@link Loader} follows the imports and has
 * {@link Parser} read each file: {@link TreeParser} shifts and reduces, and {@link TreeBuilder}
 * makes the nodes. {@link Precedence} then gives declared operators their levels.
 *
 * <p>Most of the others run only after a syntax error. {@link Recovery} reads the file again on the
 * {@link Automaton}, and {@link SyntaxErrors} chooses a message for each {@link Obstacle}.
 */
package tau.parser;

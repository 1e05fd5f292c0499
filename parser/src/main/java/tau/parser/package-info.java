/**
 * Parsing: from tokens to the syntax tree. The grammar is {@code Tau.cup}, at the top of this
 * module.
 *
 * <p>A correct program needs few of these classes. {@link Parser} reads each file: {@link
 * Automaton} shifts and reduces, {@link TreeParser} runs the actions, and {@link TreeBuilder} makes
 * the nodes. {@link Precedence} then gives declared operators their levels.
 *
 * <p>Most of the others run only after a syntax error. {@link Recovery} reads the file again and
 * repairs it, and {@link SyntaxErrors} chooses a message for each {@link ErrorPoint}.
 */
package tau.parser;

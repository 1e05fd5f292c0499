/**
 * Lexing: from text to tokens. The rules are in {@code Tau.flex}, at the top of this module, and
 * {@link Lexer} runs the scanner that JFlex makes of them. {@link Numbers} and {@link Quotes} find
 * the values of literals.
 */
package tau.lexer;

/** Tries a lexer and a grammar on an input, from their tables alone. */
package tau.grammar.input;

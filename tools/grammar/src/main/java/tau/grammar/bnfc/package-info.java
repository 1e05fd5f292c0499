/**
 * Reads BNFC's labelled notation, and gives the grammar and lexer that its Java back end writes.
 */
package tau.grammar.bnfc;

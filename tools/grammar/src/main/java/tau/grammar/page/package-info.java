/**
 * What the pages for a grammar, a lexer and a parse show. The types match {@code contents.d.ts}.
 */
package tau.grammar.page;

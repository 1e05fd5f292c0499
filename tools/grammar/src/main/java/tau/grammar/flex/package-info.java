/** A lexer's rules and automata as JFlex builds them, and what is likely to be wrong with them. */
package tau.grammar.flex;

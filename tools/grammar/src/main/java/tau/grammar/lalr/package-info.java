/** The LALR(1) automaton, its table and its conflicts, all as CUP itself builds them. */
package tau.grammar.lalr;

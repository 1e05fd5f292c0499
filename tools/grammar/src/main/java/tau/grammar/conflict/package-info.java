/** Explains conflicts: their causes, an example of each, and a repair that has been tried. */
package tau.grammar.conflict;

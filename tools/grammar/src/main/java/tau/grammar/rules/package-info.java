/** A context-free grammar as data, whichever notation it was read from, and its standard sets. */
package tau.grammar.rules;

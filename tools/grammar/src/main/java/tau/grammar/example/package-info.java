/**
 * Counterexamples: for a conflict, an input with two parses, or else two inputs that the parser
 * cannot tell apart. Both searches grow two derivations outwards from the point of the conflict,
 * after Isradisaikul and Myers, but work on the rules and not on the states.
 */
package tau.grammar.example;

/**
 * Reads CUP's notation. CUP's own reader keeps no positions and ends the process at an error, so
 * this one takes the same files, and says where and why when it does not.
 */
package tau.grammar.cup;

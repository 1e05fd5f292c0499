/**
 * From assembly as data to Jasmin text. {@link Listing} prints a class, with the comments that
 * {@link SymbolicStack} gives.
 */
package tau.jasmin.print;

/**
 * What a compiler writes a method with. {@link MethodBuilder} collects the instructions, and {@link
 * Finisher} tidies them and works out the limits.
 */
package tau.jasmin.build;

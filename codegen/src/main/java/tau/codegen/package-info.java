/** The order of the passes: start at {@link tau.codegen.Pipeline}. */
package tau.codegen;

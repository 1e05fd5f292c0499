/**
 * The names that every program starts with. {@link Builtins} gives the primitives their types, and
 * {@link Prelude} loads the part that is written in Tau, from this package's resources.
 */
package tau.prelude;

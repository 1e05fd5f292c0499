/**
 * Random programs for testing compilers. {@link Generator} writes one in a {@link Dialect}, mostly
 * through {@link Expressions}, and {@link Shrinker} makes one that fails small.
 */
package tau.generator;

/**
 * Types, and unification. A {@link Type} is a {@link TypeConstructor} with arguments, or a {@link
 * TypeVariable}, which the {@link Unifier} solves. The typing rules are in {@code tau.infer}.
 */
package tau.types;

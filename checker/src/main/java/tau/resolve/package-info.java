/**
 * Name resolution: finds the binding that each name means. {@link Resolver} declares the top level
 * of each file in its {@link FileScope}, and {@link BodyResolver} walks each body with the local
 * {@link Scopes}. {@link Dependencies} then sorts the declarations for inference.
 */
package tau.resolve;

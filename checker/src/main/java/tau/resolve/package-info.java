/**
 * Name resolution: finds the binding that each name means. {@link Resolver} declares the top level,
 * and {@link BodyResolver} walks each body with the {@link Scopes}. {@link Dependencies} then sorts
 * the declarations for inference.
 */
package tau.resolve;

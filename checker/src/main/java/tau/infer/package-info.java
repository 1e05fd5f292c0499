/**
 * Type inference: from the resolved tree to the typed one. {@link Inference} takes the declarations
 * in order, and {@link ExpChecker} has the rule for each construct. A check that fails at a {@link
 * CheckSite} is put into words by {@link TypeErrors} and {@link TypeHints}.
 */
package tau.infer;

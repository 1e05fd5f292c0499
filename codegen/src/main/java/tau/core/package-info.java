/**
 * The third tree, which the optimiser and both emitters read. Start with {@link Expr}; {@link
 * ExprRewriter} copies it with changes, and {@link ExprWalker} only reads it.
 */
package tau.core;

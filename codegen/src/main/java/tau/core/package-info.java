/**
 * The third tree, which the optimiser and both emitters read. Start with {@link Expr}; {@link
 * ExprRewriter} is the default traversal.
 */
package tau.core;

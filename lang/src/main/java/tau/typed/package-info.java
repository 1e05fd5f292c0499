/**
 * The second tree: a program with its types. Start with {@link Term}; {@link Primitive} lists the
 * operations that each back end must have. {@link TermRewriter} is the default traversal.
 */
package tau.typed;

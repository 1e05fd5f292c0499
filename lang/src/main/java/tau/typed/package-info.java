/**
 * The second tree: a program with its types. Start with {@link Term}; {@link Primitive} lists the
 * operations that each back end must have. {@link TermWalker} reads a tree, and {@link
 * TermRewriter} copies one.
 */
package tau.typed;

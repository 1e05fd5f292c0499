/**
 * The first tree: a program as it was written. Start with {@link Exp}; beside it stand {@link
 * Decl}, {@link Pattern} and {@link TypeExp}. {@link Walker} reads a tree, and {@link Rewriter}
 * copies one. {@link SourcePrinter} prints a tree as Tau, and {@link Outline} as labelled nodes.
 */
package tau.syntax;

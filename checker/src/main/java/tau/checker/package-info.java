/**
 * The front end's one entry point. {@link Analysis} runs the passes in order, and {@link
 * SymbolIndex} answers an editor's questions about a place.
 */
package tau.checker;

/**
 * Places in a text, and messages about them. Every node of every tree has a {@link Span} in a
 * {@link Source}. A phase that finds errors makes a {@link Diagnostic} of each, and throws them as
 * one {@link Rejection}.
 */
package tau.source;

/**
 * Places in a text, and messages about them. Every node of every tree has a {@link Span} in a
 * {@link Source}. A pass makes a {@link Diagnostic} of each mistake. The front end adds them to a
 * {@link DiagnosticLog} and goes on; a step that cannot go on throws them as one {@link Rejection}.
 */
package tau.source;

/**
 * The reference interpreter, which runs the typed tree and so says what a program means. {@link
 * Interpreter} starts a run, and {@link Evaluator} has the rule for each construct.
 */
package tau.interpreter;

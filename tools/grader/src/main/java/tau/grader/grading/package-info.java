/**
 * From verdicts to marks. {@link Examiner} puts suites to a compiler, {@link Marker} does all for
 * one submission, and {@link Gradebook} keeps the marks of a class.
 */
package tau.grader.grading;

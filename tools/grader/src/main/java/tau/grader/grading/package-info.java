/**
 * From verdicts to marks. {@link Examiner} puts suites to a compiler, {@link Marker} does all for
 * one submission, {@link Gradebook} keeps the marks of a class, and {@link Autograder} marks one
 * submission on Gradescope. {@link LabSettings} says what is tested and what it is worth.
 */
package tau.grader.grading;

/**
 * One test on one compiler. {@link Judge} compiles, runs and compares, and gives a {@link Verdict}.
 */
package tau.grader.judge;

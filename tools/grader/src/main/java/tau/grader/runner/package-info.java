/**
 * Running what a student's compiler made. {@link ProgramRunner} sends each {@link Job} to a {@link
 * Worker}, a second JVM that serves many tests.
 */
package tau.grader.runner;

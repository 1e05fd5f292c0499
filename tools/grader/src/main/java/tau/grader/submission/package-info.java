/**
 * From a download to projects. {@link Downloads} says whose each file is, and {@link Unpacker}
 * finds the project in a student's {@link Submission} and makes a copy that builds.
 */
package tau.grader.submission;

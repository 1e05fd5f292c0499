/**
 * Running students' commands, within limits and leaving nothing behind. Start with {@link Child}.
 */
package tau.grader.process;

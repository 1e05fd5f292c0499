/**
 * Running students' commands, within limits and leaving nothing behind. Start with {@link Child}.
 * For marking, a {@link Confinement} gives each submission a {@link Sandbox}.
 */
package tau.grader.process;

/**
 * Running a compiler that is written in Java many times in one JVM, as if each run were a process.
 *
 * <p>In the grader, {@link JavaCommand} tells whether a command only starts Java, and {@link
 * WarmJvm} starts that very command with an {@link Agent}. The agent takes over before {@code main}
 * and makes a {@link MainCall} for each test, with {@link StaticState} as new. {@link Interceptor}
 * has sent their calls that concern the whole process to {@link Intercepts}.
 */
package tau.grader.warm;

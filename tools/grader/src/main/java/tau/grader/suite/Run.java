package tau.grader.suite;

import java.util.List;
import java.util.Optional;

/**
 * One run of a test's program. Each line of {@code input} and {@code output} ends in a line feed.
 *
 * @param failure present if the run must end with a non-zero exit after that output
 */
public record Run(
    List<String> arguments, String input, String output, Optional<ExpectedFault> failure) {}

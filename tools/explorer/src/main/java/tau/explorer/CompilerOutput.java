package tau.explorer;

import java.util.List;
import tau.source.Source;

/**
 * What a student's compiler made of a program.
 *
 * @param listings its Jasmin, the main class's first; none if it failed
 * @param summary how it ended, in words that follow "your compiler"
 * @param log whatever else it printed
 */
public record CompilerOutput(List<Source> listings, String summary, String log) {}

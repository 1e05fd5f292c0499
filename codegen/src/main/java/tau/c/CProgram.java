package tau.c;

import java.util.List;
import java.util.Optional;
import tau.runtime.Frame;

/**
 * A program as one C file.
 *
 * @param library the start of the file: as much of the run-time library as the program uses
 * @param own the rest
 * @param sites what a trace says of each site, by number; nothing if it is in the prelude
 */
public record CProgram(String library, String own, List<Optional<Frame>> sites) {
  public String text() {
    return library + own;
  }
}

package tau.source;

import java.util.List;

/** Takes warnings as they are found. */
public interface Reporter {
  void report(List<Diagnostic> warnings);
}

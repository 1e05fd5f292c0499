package tau.syntax;

import java.util.List;

/** A file and all that it imports, each file after its imports. */
public record Program(List<SourceFile> files) {
  /** The file that the user named. */
  public SourceFile main() {
    return files.get(files.size() - 1);
  }
}

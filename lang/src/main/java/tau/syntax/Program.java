package tau.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** A file and all that it imports, each file after its imports. */
public record Program(List<SourceFile> files) {
  /** The file that the user named. */
  public SourceFile main() {
    return Lists.last(files);
  }

  /** Explains the use of a name whose declaration is in a file that is not imported. */
  public static Diagnostic notImported(Diagnostic error, Span declaration) {
    return error
        .label(declaration, "declared here, in a file that this one does not import")
        .hint(
            "a file sees only itself, what it imports and the prelude: import that file, or move the declaration to one that both import");
  }

  /** The declarations of a file and of all that it imports, directly or not, its own last. */
  public List<Decl> visibleIn(SourceFile file) {
    Set<Source> reached = new HashSet<>(Set.of(file.source()));
    List<Decl> visible = new ArrayList<>();
    for (int i = files.size() - 1; i >= 0; i--) {
      if (reached.contains(files.get(i).source())) {
        reached.addAll(files.get(i).imports());
        visible.addAll(0, files.get(i).declarations());
      }
    }
    return visible;
  }
}

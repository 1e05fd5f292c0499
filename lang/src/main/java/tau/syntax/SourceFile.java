package tau.syntax;

import java.util.ArrayList;
import java.util.List;
import tau.source.Source;

/** The declarations of one file. */
public record SourceFile(Source source, List<Decl> declarations) {
  /** The files that its own imports have loaded. */
  public List<Source> imports() {
    List<Source> imports = new ArrayList<>();
    for (Decl declaration : declarations) {
      if (declaration instanceof Decl.Import request && request.file() != null) {
        imports.add(request.file());
      }
    }
    return imports;
  }
}

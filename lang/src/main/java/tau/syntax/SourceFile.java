package tau.syntax;

import java.util.List;
import java.util.Objects;
import tau.source.Source;
import tau.util.Lists;

/** The declarations of one file. */
public record SourceFile(Source source, List<Decl> declarations) {
  /** The files that its own imports have loaded. */
  public List<Source> imports() {
    List<Source> files = Lists.map(Lists.only(Decl.Import.class, declarations), Decl.Import::file);
    return Lists.filter(files, Objects::nonNull);
  }
}

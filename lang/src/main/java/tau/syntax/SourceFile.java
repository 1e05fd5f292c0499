package tau.syntax;

import java.util.List;
import tau.source.Source;

/** The declarations of one file. */
public record SourceFile(Source source, List<Decl> declarations) {}

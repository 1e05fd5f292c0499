package tau.vm.debug;

import java.io.File;
import java.util.List;
import tau.host.SourceFiles;
import tau.source.Source;
import tau.source.Span;
import tau.vm.Site;

/** Finds the line of source that an instruction was compiled from. */
final class SourceLines {
  private static final int MAX_WIDTH = 100;

  private SourceLines() {}

  /** For Jasmin, that is what .source and .line point to, or else the last comment line. */
  static String of(Site site) {
    Span span = site.span();
    if (!site.isFromJasmin()) {
      return lineOf(span);
    }
    String name = new File(site.owner().sourceFile()).getName();
    File folder = new File(span.source().name()).getParentFile();
    for (File file : List.of(new File(folder, name), new File(name))) {
      if (site.line() > 0 && isSource(file)) {
        Source source = SourceFiles.read(file.getPath());
        if (site.line() <= source.lineCount()) {
          return lineOf(source.lineSpan(site.line()));
        }
      }
    }
    return commentAbove(span, site.method().span().line());
  }

  /** Empty for code that the user did not write. */
  static String lineOf(Span span) {
    return span.isUsers() ? span.source().lineSpan(span.line()).excerpt(MAX_WIDTH) : "";
  }

  private static boolean isSource(File file) {
    return !file.getName().endsWith(".j")
        && file.isFile()
        && file.canRead()
        && file.length() <= SourceFiles.MAX_BYTES;
  }

  private static String commentAbove(Span span, int firstLine) {
    for (int line = span.line() - 1; line > firstLine; line--) {
      String text = lineOf(span.source().lineSpan(line));
      if (text.startsWith(";")) {
        return text.substring(1).strip();
      }
    }
    return "";
  }
}

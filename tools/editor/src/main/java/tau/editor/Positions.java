package tau.editor;

import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import tau.source.Source;
import tau.source.Span;

/** Converts between offsets and the protocol's positions, which count UTF-16 units as Java does. */
final class Positions {
  private Positions() {}

  static Position position(Source source, int offset) {
    int line = source.line(offset);
    return new Position(line - 1, offset - source.lineSpan(line).start());
  }

  static Range range(Span span) {
    return new Range(position(span.source(), span.start()), position(span.source(), span.end()));
  }

  /** A position past the end of its line, or of the text, stands for that end. */
  static int offset(Source source, Position position) {
    if (position.getLine() >= source.lineCount()) {
      return source.text().length();
    }
    Span line = source.lineSpan(Math.max(0, position.getLine()) + 1);
    return line.start() + Math.max(0, Math.min(position.getCharacter(), line.end() - line.start()));
  }

  static Span span(Source source, Range range) {
    int start = offset(source, range.getStart());
    return source.span(start, Math.max(start, offset(source, range.getEnd())));
  }
}

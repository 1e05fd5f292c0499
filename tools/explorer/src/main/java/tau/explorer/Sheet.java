package tau.explorer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.source.Source;
import tau.source.Span;

/** Files laid end to end, so that on the page one number is a place in any of them. */
final class Sheet {
  /** The place of what is in none of the files. */
  static final int NOWHERE = -1;

  /** Whatever line end a file stops with, this cannot join it to make one. */
  private static final String BETWEEN_FILES = "\r\n";

  /** Where a file starts, as an offset and as a row, both counted from 0. */
  record FileStart(String name, int start, int row) {}

  /** A sheet as the page gets it. */
  record SheetText(String text, List<FileStart> parts) {}

  private final List<Source> files = new ArrayList<>();
  private final Map<String, FileStart> parts = new LinkedHashMap<>();
  private final StringBuilder text = new StringBuilder();
  private int rows;

  /** A file that is named twice is laid out once. */
  Sheet(List<Source> sources) {
    for (Source file : sources) {
      if (!file.isLibrary() && !parts.containsKey(file.name())) {
        text.append(files.isEmpty() ? "" : BETWEEN_FILES);
        parts.put(file.name(), new FileStart(file.name(), text.length(), rows));
        files.add(file);
        text.append(file.text());
        rows += file.lineCount();
      }
    }
  }

  List<Source> files() {
    return files;
  }

  SheetText text() {
    return new SheetText(text.toString(), List.copyOf(parts.values()));
  }

  int start(Span span) {
    FileStart part = parts.get(span.source().name());
    return part == null || !span.isUsers() ? NOWHERE : part.start() + span.start();
  }

  int end(Span span) {
    return start(span) == NOWHERE ? NOWHERE : start(span) + span.end() - span.start();
  }

  int row(Span span) {
    FileStart part = parts.get(span.source().name());
    return part == null || !span.isUsers() ? NOWHERE : part.row() + span.line() - 1;
  }
}

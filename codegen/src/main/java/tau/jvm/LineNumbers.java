package tau.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.jasmin.code.Names;
import tau.runtime.LineTable;
import tau.source.Source;
import tau.source.SourceNames;
import tau.source.Span;
import tau.util.Lists;

/**
 * The {@code .line} numbers of one class, and the table from which {@code LineTable} reads them
 * back. Each file has its own range, the main file first. A program too long for that numbers only
 * the lines that have code in this class, as they come.
 */
final class LineNumbers {
  static final int MAX = 65_535;

  private final SourceNames names;
  private final String mainFile;
  private final boolean byRange;
  private final Map<Source, Integer> offsets = new HashMap<>();
  private final Map<Integer, Integer> numbers = new HashMap<>();
  private final List<String> rows = new ArrayList<>();
  private int previous = -2;

  LineNumbers(List<Source> files) {
    names = new SourceNames(files);
    mainFile = names.of(Lists.last(files));
    byRange = fitInRanges(files);
    int offset = 0;
    for (int i = files.size() - 1; i >= 0; i--) {
      offsets.put(files.get(i), offset);
      if (byRange) {
        rows.add((offset + 1) + " 1 " + names.of(files.get(i)));
      }
      offset += files.get(i).lineCount() + 1;
    }
  }

  static boolean fitInRanges(List<Source> files) {
    long lines = 0;
    for (Source file : files) {
      lines += file.lineCount() + 1;
    }
    return lines <= MAX;
  }

  int number(Span span) {
    int inProgram = offsets.getOrDefault(span.source(), 0) + span.line();
    if (byRange) {
      return inProgram;
    }
    Integer known = numbers.putIfAbsent(inProgram, numbers.size() + 1);
    if (known != null) {
      return known;
    }
    if (inProgram != previous + 1) {
      rows.add(numbers.size() + " " + span.line() + " " + names.of(span.source()));
    }
    previous = inProgram;
    return numbers.size();
  }

  String mainFile() {
    return mainFile;
  }

  /** Empty if {@code .source} and the {@code .line} numbers are enough. */
  String table() {
    boolean plain =
        byRange
            && rows.size() == 1
            && LineTable.fileName(Names.safeFile(mainFile)).equals(mainFile)
            && !mainFile.endsWith(".java");
    return plain ? "" : String.join("\n", rows);
  }
}

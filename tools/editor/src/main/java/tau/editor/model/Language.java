package tau.editor.model;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tau.source.Host;
import tau.source.Source;
import tau.workbench.link.ClassPath;

/** The kinds of file, each with the endings of its name and the protocol's language identifier. */
public enum Language {
  TAU("tau", "tau"),
  JASMIN("jasmin", "j", "jasmin"),
  CUP("cup", "cup"),
  BNFC("bnfc", "cf"),
  JFLEX("jflex", "flex", "jflex", "lex");

  /** A pattern for the files that any of the analyses may read. */
  public static final String GLOB = "**/*.{tau,j,jasmin,class,cup,cf,flex,jflex,lex}";

  /** A search for related files looks at no more entries than this. */
  private static final int MAX_VISITED = 20_000;

  public final String id;
  private final Pattern names;

  /** The usual ending, with its dot. */
  public final String ending;

  Language(String id, String... endings) {
    this.id = id;
    ending = "." + endings[0];
    names = Pattern.compile("(?is).*\\.(" + String.join("|", endings) + ")");
  }

  public static Optional<Language> ofFile(String name) {
    return Stream.of(values()).filter(each -> each.names.matcher(name).matches()).findFirst();
  }

  public static Optional<Language> ofId(String id) {
    return Stream.of(values()).filter(each -> each.id.equals(id)).findFirst();
  }

  /** Other files are read through {@code host}, and Java classes are found on {@code classPath}. */
  public FileModel analyse(Source source, Host host, ClassPath classPath) {
    return switch (this) {
      case TAU -> new TauModel(source, host);
      case JASMIN -> new JasminModel(source, host, classPath);
      case CUP, BNFC -> new GrammarModel(source, host);
      case JFLEX -> new LexerModel(source, host);
    };
  }

  /** This language's files down to some depth below a folder, the nearest first. */
  List<String> filesIn(@Nullable File folder, int depth) {
    List<String> found = new ArrayList<>();
    List<File> level = folder == null ? List.of() : List.of(folder);
    for (int down = 0, visited = 0; down < depth && !level.isEmpty(); down++) {
      List<File> next = new ArrayList<>();
      for (File each : level) {
        File[] entries = visited < MAX_VISITED ? each.listFiles() : null;
        for (File entry : entries == null ? new File[0] : entries) {
          visited++;
          if (entry.isFile() && names.matcher(entry.getName()).matches()) {
            found.add(entry.getPath());
          } else if (entry.isDirectory() && !entry.getName().matches("\\..*|node_modules|target")) {
            next.add(entry);
          }
        }
      }
      level = next;
    }
    return found;
  }
}

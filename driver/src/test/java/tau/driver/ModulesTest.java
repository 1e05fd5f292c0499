package tau.driver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.Test;
import tau.runtime.RuntimeClasses;

/** Holds the rules on which module may use which. */
public class ModulesTest {
  private static final List<String> FRONT_END =
      List.of("runtime", "lang", "lexer", "parser", "checker");

  /**
   * The compiler's modules, each with the modules or packages that it may use. Maven keeps the
   * tools from using one another in a circle.
   */
  private static final Map<String, List<String>> MAY_USE =
      Map.of(
          "runtime", List.of(),
          "lang", FRONT_END.subList(0, 1),
          "lexer", FRONT_END.subList(0, 2),
          "parser", FRONT_END.subList(0, 3),
          "checker", FRONT_END.subList(0, 4),
          "jasmin", List.of("tau/source"),
          "codegen", Stream.concat(FRONT_END.stream(), Stream.of("jasmin")).toList());

  private static final Pattern CLASS_NAME = Pattern.compile("tau(/[a-z]+)*/[A-Z][\\w$]*");

  @Test
  public void eachModuleUsesOnlyWhatItMay() throws IOException {
    Map<String, String> moduleOf = new HashMap<>();
    Map<String, Path> files = new HashMap<>();
    for (String module : MAY_USE.keySet()) {
      Path classes = Path.of(module, "target", "classes");
      try (Stream<Path> all = Files.walk(classes)) {
        for (Path file : all.filter(path -> path.toString().endsWith(".class")).toList()) {
          String name = classes.relativize(file).toString().replace(".class", "");
          moduleOf.put(name, module);
          files.put(name, file);
        }
      }
    }
    List<String> broken = new ArrayList<>();
    for (String user : files.keySet()) {
      String module = moduleOf.get(user);
      for (String used : mentions(Files.readAllBytes(files.get(user)))) {
        String owner = moduleOf.getOrDefault(used, "a tool");
        boolean allowed =
            MAY_USE.get(module).stream()
                .anyMatch(may -> may.equals(owner) || used.startsWith(may + "/"));
        if (!owner.equals(module) && !allowed) {
          broken.add(user + " uses " + used);
        }
      }
    }
    assertEquals(List.of(), broken);
  }

  @Test
  public void theRunTimeLibraryNeedsNothingOutsideItself() {
    Map<String, byte[]> library = RuntimeClasses.all();
    Stream<byte[]> users =
        Stream.concat(library.values().stream(), Stream.of(RuntimeClasses.bytesOf("Driver")));
    assertEquals(
        List.of(),
        users
            .flatMap(bytes -> mentions(bytes).stream())
            .filter(name -> !library.containsKey(name))
            .toList());
  }

  private static List<String> mentions(byte[] classFile) {
    String text = new String(classFile, ISO_8859_1);
    return CLASS_NAME.matcher(text).results().map(MatchResult::group).distinct().toList();
  }
}

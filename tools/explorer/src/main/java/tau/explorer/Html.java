package tau.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.jasmin.code.Opcode;

/** Makes one file of {@code page.html}, its styles, its scripts and the contents that they show. */
public final class Html {
  private static final List<String> STYLES =
      List.of("theme", "frame", "code", "drawings", "stepper");
  private static final Pattern IMPORT = Pattern.compile("from \"(explorer/[a-z-]+)\"");
  private static final String PLACEHOLDER = "<!-- styles, modules and data -->";

  private record Mnemonic(String description, String effect) {}

  private Html() {}

  public static String of(Contents contents) throws IOException {
    StringBuilder head = new StringBuilder("<style>\n");
    for (String style : STYLES) {
      head.append(resource("styles/" + style + ".css"));
    }
    Map<String, String> modules = new LinkedHashMap<>();
    addModule("explorer/main", modules);
    head.append("</style>\n")
        .append(json("type=\"importmap\"", Map.of("imports", modules)))
        .append(json("type=\"application/json\" id=\"mnemonics\"", mnemonics()))
        .append(json("type=\"application/json\" id=\"contents\"", contents));
    return resource("page.html").replace(PLACEHOLDER, head);
  }

  /** Gson escapes each {@code <}, so no text of the user's can end the element. */
  private static String json(String attributes, Object value) {
    return "<script " + attributes + ">" + new Gson().toJson(value) + "</script>\n";
  }

  /** Gives a module, and all that it imports, an address that holds its text. */
  private static void addModule(String name, Map<String, String> modules) throws IOException {
    String text = resource(name.replace("explorer/", "scripts/") + ".js");
    String encoded = Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    modules.put(name, "data:text/javascript;base64," + encoded);
    for (Matcher imported = IMPORT.matcher(text); imported.find(); ) {
      if (!modules.containsKey(imported.group(1))) {
        addModule(imported.group(1), modules);
      }
    }
  }

  private static Map<String, Mnemonic> mnemonics() {
    Map<String, Mnemonic> table = new LinkedHashMap<>();
    for (Opcode opcode : Opcode.values()) {
      table.put(opcode.mnemonic(), new Mnemonic(opcode.description(), opcode.effect()));
    }
    return table;
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Html.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}

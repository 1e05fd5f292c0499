package tau.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tau.host.FileHost;
import tau.util.Lists;

/**
 * One self-contained web page in the frame of {@code page.html}. The script {@code explorer/main}
 * is the resource {@code tau/explorer/scripts/main.js}, and a style is likewise in {@code styles}.
 *
 * @param script the module that builds the page; all that it imports is included
 * @param styles those that the frame's own do not cover
 * @param contents what the script reads, as JSON, from the element {@code #contents}
 */
public record WebPage(String script, List<String> styles, Object contents) {
  private static final List<String> FRAME_STYLES =
      List.of("explorer/theme", "explorer/frame", "explorer/transport");
  private static final Pattern IMPORT = Pattern.compile("from \"([a-z]+/[a-z-]+)\"");
  private static final String PLACEHOLDER = "<!-- policy, styles, modules and data -->";
  private static final String POLICY =
      "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:";

  /** Tells an open page which script beside it announces a later version, for it to reload. */
  record Reloading(String script, long version) {}

  String html(@Nullable Reloading reloading) {
    String policy = POLICY + (reloading == null ? "" : " 'self' file:");
    StringBuilder head = new StringBuilder();
    head.append("<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\" />\n");
    head.append("<style>\n");
    for (String style : Lists.concat(FRAME_STYLES, styles)) {
      head.append(FileHost.DEFAULT.resource(style.replace("/", "/styles/") + ".css"));
    }
    Map<String, String> modules = new LinkedHashMap<>();
    addModule(script, modules);
    head.append("</style>\n")
        .append(json("type=\"importmap\"", Map.of("imports", modules)))
        .append(json("type=\"application/json\" id=\"contents\"", contents))
        .append(json("type=\"application/json\" id=\"watch\"", reloading))
        .append("<script type=\"module\">import \"" + script + "\";</script>");
    return FileHost.DEFAULT.resource("explorer/page.html").replace(PLACEHOLDER, head);
  }

  /** Gson escapes each {@code <}, so no text of the user's can end the element. */
  private static String json(String attributes, @Nullable Object value) {
    return "<script " + attributes + ">" + new Gson().toJson(value) + "</script>\n";
  }

  /** Gives a module, and all that it imports, an address that holds its text. */
  private static void addModule(String name, Map<String, String> modules) {
    String text = FileHost.DEFAULT.resource(name.replace("/", "/scripts/") + ".js");
    String encoded = Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    modules.put(name, "data:text/javascript;base64," + encoded);
    for (Matcher imported = IMPORT.matcher(text); imported.find(); ) {
      if (!modules.containsKey(imported.group(1))) {
        addModule(imported.group(1), modules);
      }
    }
  }
}

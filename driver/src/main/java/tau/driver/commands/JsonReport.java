package tau.driver.commands;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import tau.source.Diagnostic;
import tau.source.Span;

/** Diagnostics as JSON, for editors and scripts. */
final class JsonReport {
  private JsonReport() {}

  static String of(List<Diagnostic> diagnostics) {
    JsonArray all = new JsonArray();
    for (Diagnostic diagnostic : diagnostics) {
      JsonObject object = place(diagnostic.span());
      object.addProperty("severity", diagnostic.isError() ? "error" : "warning");
      object.addProperty("message", diagnostic.message());
      JsonArray labels = new JsonArray();
      for (Diagnostic.Label label : diagnostic.labels()) {
        if (label.span().isUsers()) {
          JsonObject marked = place(label.span());
          marked.addProperty("message", label.text());
          labels.add(marked);
        }
      }
      object.add("labels", labels);
      JsonArray notes = new JsonArray();
      diagnostic.notes().forEach(notes::add);
      object.add("notes", notes);
      all.add(object);
    }
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(all);
  }

  private static JsonObject place(Span span) {
    JsonObject object = new JsonObject();
    object.addProperty("file", span.source().name());
    if (span.isUsers()) {
      object.addProperty("line", span.line());
      object.addProperty("column", span.column());
      object.addProperty("endLine", span.source().line(span.end()));
      object.addProperty("endColumn", span.source().column(span.end()));
    }
    return object;
  }
}

package tau.codegen;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.jasmin.code.ClassDef;
import tau.jasmin.print.Listing;

/**
 * A program as Jasmin text.
 *
 * @param texts by the class's internal name, the main one first
 */
public record Assembly(Map<String, String> texts) {
  public static Assembly of(List<ClassDef> classes) {
    return print(classes, true);
  }

  /** Without the comments on the stack, for text that only Jasmin will read. */
  public static Assembly bare(List<ClassDef> classes) {
    return print(classes, false);
  }

  private static Assembly print(List<ClassDef> classes, boolean commented) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (ClassDef type : classes) {
      texts.put(type.name(), (commented ? Listing.of(type) : Listing.bare(type)).text());
    }
    return new Assembly(texts);
  }

  /** One class after another. */
  public String text() {
    return String.join("\n", texts.values());
  }
}

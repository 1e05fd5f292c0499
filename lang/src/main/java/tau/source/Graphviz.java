package tau.source;

/** Keeps the user's text as text in a drawing. */
public final class Graphviz {
  private Graphviz() {}

  /** For between the quotes of a label, where Graphviz reads escapes and HTML entities. */
  public static String escaped(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
  }
}

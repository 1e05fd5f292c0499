package tau.source;

import java.util.List;

/**
 * A method of a Java class. The types are named as in Java: {@code int}, {@code java.lang.String}.
 */
public record JavaSignature(String name, List<String> params, String result) {
  /** As {@code equals}, which for a record takes milliseconds to link. */
  public boolean matches(JavaSignature other) {
    return name.equals(other.name) && params.equals(other.params) && result.equals(other.result);
  }

  /** As a message shows it: {@code int indexOf(String, int)}. */
  @Override
  public String toString() {
    String text = result + " " + name + "(" + String.join(", ", params) + ")";
    return text.replaceAll("[\\w.]+\\.", "");
  }
}

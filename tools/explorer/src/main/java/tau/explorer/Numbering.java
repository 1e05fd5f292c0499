package tau.explorer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers distinct items in the order in which they come, so that a page holds each once. */
public final class Numbering<T> {
  private final Map<T, Integer> numbers = new LinkedHashMap<>();

  public int of(T item) {
    return numbers.computeIfAbsent(item, added -> numbers.size());
  }

  public List<T> items() {
    return List.copyOf(numbers.keySet());
  }
}

package tau.match;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.types.Constructor;
import tau.types.Type;
import tau.util.Lists;

/** A part of the value being matched: a subject, or a field of another place. */
public final class Place {
  private final Type type;
  private final Map<Constructor, List<Place>> fields = new HashMap<>();

  Place(Type type) {
    this.type = type;
  }

  public Type type() {
    return type;
  }

  /** The places inside this one where it holds that constructor; the same objects each time. */
  public List<Place> fields(Constructor constructor) {
    return fields.computeIfAbsent(
        constructor, first -> Lists.map(first.fieldsIn(type), Place::new));
  }
}

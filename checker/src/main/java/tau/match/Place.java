package tau.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.types.Constructor;
import tau.types.Type;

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
    List<Place> places = fields.get(constructor);
    if (places == null) {
      places = new ArrayList<>();
      for (Type field : constructor.fieldsIn(type)) {
        places.add(new Place(field));
      }
      fields.put(constructor, places);
    }
    return places;
  }
}

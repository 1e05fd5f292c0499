package tau.interpreter;

import java.util.ArrayList;
import java.util.List;
import tau.types.Constructor;
import tau.types.DataTypes;

/** A value of a declared type, a list or a tuple. */
record Data(Constructor constructor, List<Object> fields) {
  static Data list(List<?> items) {
    return list(items, new Data(DataTypes.NIL, List.of()));
  }

  /** Some items in front of a list. */
  static Data list(List<?> items, Data rest) {
    Data list = rest;
    for (int i = items.size() - 1; i >= 0; i--) {
      list = new Data(DataTypes.CONS, List.of(items.get(i), list));
    }
    return list;
  }

  /** The items of a list. */
  List<Object> items() {
    List<Object> items = new ArrayList<>();
    for (Data rest = this; rest.constructor == DataTypes.CONS; rest = (Data) rest.fields.get(1)) {
      items.add(rest.fields.get(0));
    }
    return items;
  }
}

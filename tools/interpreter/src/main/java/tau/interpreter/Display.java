package tau.interpreter;

import java.util.Arrays;
import java.util.List;
import tau.Runtime;
import tau.syntax.Unit;
import tau.types.DataTypes;
import tau.types.TypeConstructor;

/** What {@code show} gives for each sort of value. */
record Display(StringBuilder out, RunState state) {
  static String show(Object value, RunState state) {
    if (value instanceof String || value instanceof Character) {
      return value.toString();
    }
    StringBuilder out = new StringBuilder();
    new Display(out, state).add(value);
    return out.toString();
  }

  /** Adds a value as it shows inside another, where text is quoted. */
  void add(Object value) {
    state.spend(1);
    if (value instanceof Data data) {
      addData(data);
    } else if (value instanceof Object[] array) {
      addAll("[|", Arrays.asList(array), "|]");
    } else if (value instanceof String text) {
      out.append(Runtime.quote(text));
    } else if (value instanceof Character character) {
      out.append(Runtime.quote(character));
    } else if (value instanceof Double number) {
      out.append(Runtime.show(number));
    } else {
      out.append(value instanceof Closure ? "<fun>" : value == Unit.VALUE ? "()" : value);
    }
  }

  private void addData(Data data) {
    TypeConstructor type = data.constructor().owner();
    if (type == DataTypes.LIST) {
      addAll("[", data.items(), "]");
    } else if (type.isOpaque()) {
      add(state.entries(data));
    } else if (data.fields().isEmpty()) {
      out.append(data.constructor().name());
    } else {
      addAll(DataTypes.isTuple(type) ? "(" : data.constructor().name() + "(", data.fields(), ")");
    }
  }

  private void addAll(String open, List<Object> items, String close) {
    out.append(open);
    for (int i = 0; i < items.size(); i++) {
      out.append(i == 0 ? "" : ", ");
      add(items.get(i));
    }
    out.append(close);
  }
}

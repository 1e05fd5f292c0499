package tau.prelude;

import java.util.List;

/** Where each name of the prelude is, so that only the modules in use are read. */
final class PreludeIndex {
  /** Each module's name, then those of its names that programs see. */
  static final List<List<String>> MODULES =
      List.of(
          List.of("array", "array", "tabulate"),
          List.of("list", "range", "map", "filter", "each", "fold", "reverse"),
          List.of("map", "emptyMap", "put", "get", "remove", "entries"),
          List.of("option", "None", "Some"),
          List.of("order", "min", "max"),
          List.of("sort", "sort"),
          List.of("text", "join", "parseInt", "readLine"));

  private PreludeIndex() {}
}

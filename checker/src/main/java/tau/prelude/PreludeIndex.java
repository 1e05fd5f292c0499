package tau.prelude;

import java.util.List;

/** Where each name of the prelude is, so that only the modules in use are read. */
final class PreludeIndex {
  /** Each module's name, then those of its names that programs see. */
  static final List<List<String>> MODULES =
      List.of(
          List.of("array", "array", "tabulate", "toArray", "toList"),
          List.of("combine", "zip", "flatMap"),
          List.of("input", "readLine"),
          List.of("list", "range", "map", "filter", "each", "fold", "reverse"),
          List.of("map", "emptyMap", "put", "get", "remove", "entries", "keys", "size"),
          List.of("option", "None", "Some"),
          List.of("order", "min", "max"),
          List.of("parse", "parseInt", "parseLong", "parseDouble"),
          List.of("search", "find", "any", "all", "contains"),
          List.of("sort", "sort", "sortBy"),
          List.of("split", "indexOf", "split", "lines", "trim"),
          List.of("text", "join"));

  private PreludeIndex() {}
}

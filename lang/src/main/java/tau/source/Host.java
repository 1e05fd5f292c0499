package tau.source;

/** All that the compiler takes from outside itself, so that an editor can give it unsaved text. */
public interface Host {
  /** Throws a {@link Rejection} that says why, if the file cannot be read. */
  Source read(String path);

  /** The same for every path that leads to one file. */
  String realPath(String path);

  /** The text of one module of the prelude. */
  Source prelude(String module);

  /** Where externs are looked up. */
  ClassLoader classPath();
}

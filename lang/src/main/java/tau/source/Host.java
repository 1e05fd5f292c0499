package tau.source;

import java.util.List;

/** All that the compiler takes from outside itself, so that an editor can give it unsaved text. */
public interface Host {
  /** Throws a {@link Rejection} that says why, if the file cannot be read. */
  Source read(String path);

  /** The same for every path that leads to one file. */
  String realPath(String path);

  /** The text of one module of the prelude. */
  Source prelude(String module);

  /** The text of Tau.cup, which has the names that a trace of the parser shows. */
  String grammar();

  /**
   * The public static methods of a public class, for an extern. Throws a {@link Rejection} at
   * {@code use} if there is no such class.
   */
  List<JavaSignature> staticMethods(String className, Span use);
}

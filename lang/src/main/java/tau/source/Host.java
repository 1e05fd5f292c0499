package tau.source;

import java.util.List;

/** All that the compiler takes from outside itself, so that an editor can give it unsaved text. */
public interface Host {
  /** Throws a {@link Rejection} that says why, if the file cannot be read. */
  Source read(String path);

  /** The same for every path that leads to one file. */
  String realPath(String path);

  /**
   * One of the toolkit's own texts: a module of the prelude, Tau.cup, or a part of the C library.
   */
  String resource(String name);

  /**
   * The public static methods of a public class, for an extern. Throws a {@link Rejection} at
   * {@code use} if there is no such class.
   */
  List<JavaSignature> staticMethods(String className, Span use);
}

package tau.jasmin.flow;

import tau.jasmin.code.Descriptors;

/** What the frame analysis needs to know about classes. */
public interface Hierarchy {
  /** For those who need only the shape of the stack: different classes meet in Object. */
  Hierarchy FLAT = (first, second) -> Descriptors.OBJECT;

  /** The descriptor of the nearest type that two different reference types both belong to. */
  String commonType(String first, String second);
}

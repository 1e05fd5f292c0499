package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.BitSet;
import java.util.List;
import tau.jasmin.code.ClassDef;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.workbench.link.Classes;
import tau.workbench.link.Subtyping;
import tau.workbench.read.JasminFile;

/**
 * A class that is being checked, the classes around it, and the faults found so far.
 *
 * @param explained the offsets in the text of instructions with a faulty link, which the verifier
 *     need not blame again
 */
record CheckContext(
    ClassDef type,
    int version,
    Classes classes,
    Subtyping subtyping,
    List<Diagnostic> faults,
    BitSet explained) {
  /** Beyond this many, nobody reads them, and wording them takes time. */
  static final int MAX_FAULTS = 500;

  static CheckContext of(JasminFile file, ClassDef type, Classes classes, List<Diagnostic> faults) {
    int version = file.metadata(type).version().major();
    return new CheckContext(type, version, classes, new Subtyping(classes), faults, new BitSet());
  }

  String name() {
    return type.name();
  }

  boolean isInterface() {
    return Modifier.isInterface(type.access());
  }

  void report(Diagnostic fault) {
    faults.add(fault);
  }

  void report(Span span, String message) {
    faults.add(Diagnostic.error(span, message));
  }

  void report(Span span, String message, String hint) {
    faults.add(Diagnostic.error(span, message).hint(hint));
  }

  boolean hasEnough() {
    return faults.size() >= MAX_FAULTS;
  }
}

package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.List;
import tau.jasmin.code.ClassDef;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.workbench.link.Classes;
import tau.workbench.link.Subtyping;

/** A class that is being checked, the classes around it, and the faults found so far. */
record Context(
    ClassDef type, int version, Classes classes, Subtyping subtyping, List<Diagnostic> faults) {
  /** Beyond this many, nobody reads them, and wording them takes time. */
  private static final int MAX_FAULTS = 500;

  String name() {
    return type.name();
  }

  boolean isInterface() {
    return Modifier.isInterface(type.access());
  }

  void report(Diagnostic fault) {
    faults.add(fault);
  }

  void report(Span span, String message, String hint) {
    faults.add(Diagnostic.error(span, message).hint(hint));
  }

  boolean hasEnough() {
    return faults.size() >= MAX_FAULTS;
  }
}

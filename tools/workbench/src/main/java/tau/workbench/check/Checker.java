package tau.workbench.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.MethodDef;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.workbench.link.Classes;
import tau.workbench.link.Subtyping;
import tau.workbench.read.JasminFile;

/**
 * Finds what an assembler or the JVM would object to in a Jasmin file, without running any of it.
 */
public final class Checker {
  private Checker() {}

  /** Every fault of a file: the errors from the top down, then the warnings. */
  public static List<Diagnostic> check(JasminFile file, Classes classes) {
    List<Diagnostic> faults = new ArrayList<>(file.diagnostics());
    Map<String, Span> declared = new HashMap<>();
    Set<String> linked = new HashSet<>();
    for (ClassDef type : file.classes()) {
      Span first = declared.putIfAbsent(type.name(), type.span());
      if (first != null) {
        faults.add(
            Diagnostic.error(type.span(), "the class `" + type.name() + "` is declared twice")
                .label(first, "first here"));
        continue;
      }
      Context context =
          new Context(
              type,
              file.versions().getOrDefault(type.name(), 0),
              classes,
              new Subtyping(classes),
              faults);
      verify(context);
      LinkRules.check(context, linked);
    }
    faults.sort(
        Comparator.comparing(Diagnostic::severity).thenComparingInt(fault -> fault.span().start()));
    return faults;
  }

  /** What the JVM checks before any of a class runs; it follows a link only when it gets there. */
  static void verify(Context context) {
    ClassRules.check(context);
    for (MethodDef method : context.type().methods()) {
      // Without `this`, all that a static constructor does would be reported too.
      boolean sound = !(method.isConstructor() && method.isStatic());
      if (sound
          && method.code().hasInstructions()
          && !context.hasEnough()
          && CodeRules.check(context, method)) {
        Verifier.check(context, method);
      }
    }
  }
}

package tau.workbench.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.MethodDef;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.workbench.link.Classes;
import tau.workbench.read.JasminFile;

/**
 * Finds what an assembler or the JVM would object to in a Jasmin file, without running any of it.
 */
final class JasminChecker {
  private JasminChecker() {}

  /** Every fault of a file: the errors from the top down, then the warnings. */
  static List<Diagnostic> check(JasminFile file, Classes classes, NeighbourRules neighbours) {
    List<Diagnostic> faults = new ArrayList<>(file.diagnostics());
    Map<String, Span> declared = new HashMap<>();
    Map<String, Diagnostic> links = new LinkedHashMap<>();
    for (ClassDef type : file.classes()) {
      Span first = declared.putIfAbsent(type.name(), type.span());
      if (first != null) {
        faults.add(
            Diagnostic.error(type.span(), "the class `" + type.name() + "` is declared twice")
                .label(first, "first here"));
        continue;
      }
      CheckContext context = CheckContext.of(file, type, classes, faults);
      LinkRules.check(context, neighbours, links);
      verify(context);
      ClassicRules.check(context, file.metadata(type));
    }
    faults.addAll(links.values());
    return sorted(faults);
  }

  /** What the JVM checks before any of a class runs; it follows a link only when it gets there. */
  static List<Diagnostic> verify(JasminFile file, Classes classes) {
    List<Diagnostic> faults = new ArrayList<>(file.diagnostics());
    file.classes().forEach(type -> verify(CheckContext.of(file, type, classes, faults)));
    return sorted(faults);
  }

  private static void verify(CheckContext context) {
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

  private static List<Diagnostic> sorted(List<Diagnostic> faults) {
    faults.sort(
        (one, other) ->
            one.severity() != other.severity()
                ? one.severity().compareTo(other.severity())
                : one.span().start() - other.span().start());
    return faults;
  }
}

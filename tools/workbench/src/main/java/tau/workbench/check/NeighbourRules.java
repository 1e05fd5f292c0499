package tau.workbench.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.link.ClassInfo;
import tau.workbench.link.ClassPath;
import tau.workbench.link.Classes;
import tau.workbench.link.Workspace;
import tau.workbench.read.JasminFile;

/** A class that a file needs must itself load: its file must be sound, and so must those above. */
final class NeighbourRules {
  private final Workspace workspace;
  private final Predicate<Source> reported;
  private final Map<Source, List<Diagnostic>> faults = new HashMap<>();

  /** The faults of the {@code reported} files are shown anyway, and so get no second message. */
  NeighbourRules(Workspace workspace, Predicate<Source> reported) {
    this.workspace = workspace;
    this.reported = reported;
  }

  /** Why the class that {@code use} names cannot be loaded, if the cause lies in another file. */
  @Nullable Diagnostic explain(String name, Span use, Classes classes) {
    JasminFile own = classes.fileOf(name);
    if (own != null && reported.test(own.source())) {
      return null;
    }
    List<String> needed = new ArrayList<>(List.of(name));
    for (ClassInfo type : classes.supertypes(name)) {
      needed.addAll(type.interfaces());
      if (type.parent() != null) {
        needed.add(type.parent());
      }
    }
    for (String each : needed) {
      String without = each.equals(name) ? "" : " without `" + each + "`";
      String cannot = "the class `" + name + "` cannot be loaded" + without;
      JasminFile file = classes.fileOf(each);
      ClassPath.Defect defect = file == null ? classes.classPath().defect(each) : null;
      if (defect != null) {
        return Diagnostic.error(use, cannot + ": " + defect.file() + " " + defect.problem())
            .hint(defect.hint());
      } else if (classes.find(each) == null) {
        return Diagnostic.warning(use, cannot + ", which cannot be found");
      }
      Diagnostic cause = file == null || reported.test(file.source()) ? null : firstFault(file);
      if (cause != null) {
        String path = cause.span().source().name();
        return Diagnostic.error(use, cannot + ": " + path + " has an error")
            .label(cause.span(), cause.message())
            .hint("mend that file first; `tau check " + path + "` says more");
      }
    }
    return null;
  }

  /** The JVM loads a class whose own links are broken, so they are not followed. */
  private @Nullable Diagnostic firstFault(JasminFile file) {
    List<Diagnostic> all =
        faults.computeIfAbsent(
            file.source(), source -> JasminChecker.verify(file, workspace.seenFrom(file)));
    return Lists.find(all, Diagnostic::isError);
  }
}

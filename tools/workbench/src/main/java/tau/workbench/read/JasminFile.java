package tau.workbench.read;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.jasmin.code.ClassDef;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/**
 * What was read from one text. Where there are errors, the classes hold what could be made out.
 *
 * @param lostMembers the names of fields and methods whose declarations could not be read
 * @param metadata by the name of the class
 */
public record JasminFile(
    Source source,
    List<ClassDef> classes,
    List<Diagnostic> diagnostics,
    Set<String> lostMembers,
    Map<String, ClassMetadata> metadata,
    List<LabelUse> labelUses) {

  /** A place that names a label, and the label itself. */
  public record LabelUse(Span span, Span label) {}

  public ClassMetadata metadata(ClassDef type) {
    return requireNonNull(metadata.get(type.name()));
  }

  /** The classes of a text that has no errors of syntax; otherwise a {@link Rejection}. */
  public List<ClassDef> orReject() {
    Rejection.throwIfAny(Lists.filter(diagnostics, Diagnostic::isError));
    return classes;
  }
}

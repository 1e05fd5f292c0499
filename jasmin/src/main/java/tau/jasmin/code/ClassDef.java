package tau.jasmin.code;

import java.util.List;
import tau.source.Span;

/**
 * A class or interface.
 *
 * @param access flags of {@link java.lang.reflect.Modifier}
 * @param sourceFile for {@code .source}, unless empty
 * @param comment printed above it, unless empty
 */
public record ClassDef(
    int access,
    String name,
    ClassRef parent,
    List<ClassRef> interfaces,
    List<FieldDef> fields,
    List<MethodDef> methods,
    String sourceFile,
    String comment,
    Span span) {
  /** The flags that every Jasmin has a word for, and {@code Modifier} has not. */
  public static final int ANNOTATION = 0x2000;

  public static final int ENUM = 0x4000;

  public ClassDef with(List<MethodDef> others) {
    return new ClassDef(
        access, name, parent, interfaces, fields, others, sourceFile, comment, span);
  }

  public ClassDef withSourceFile(String file) {
    return new ClassDef(access, name, parent, interfaces, fields, methods, file, comment, span);
  }
}

package tau.workbench.disassemble;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import tau.jasmin.build.Finisher;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.MethodDef;
import tau.jasmin.print.Listing;
import tau.jasmin.print.SymbolicStack;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.link.ClassFiles;

/** Turns a class file back into JVM assembly, and warns of what Jasmin cannot express. */
public final class Disassembler {
  private static final int CLASS_FLAGS =
      Modifier.classModifiers() | Modifier.INTERFACE | ClassDef.ENUM | ClassDef.ANNOTATION;

  private Disassembler() {}

  public record Result(ClassDef type, String text, List<Diagnostic> warnings) {}

  /**
   * Throws a {@link Rejection} that names {@code file} if the bytes are no class.
   *
   * @param portable whether to leave out the directives that only classic Jasmin reads
   */
  public static Result disassemble(String file, byte[] bytes, boolean portable) {
    Span place = Span.wholeFile(file);
    try {
      return disassemble(ClassFiles.whole(bytes), place, portable);
    } catch (RuntimeException e) {
      // ASM trusts its input, so damage shows as any exception at all, as late as printing.
      throw Diagnostic.error(place, "this is not a class file, or it is damaged").rejection();
    }
  }

  private static Result disassemble(ClassNode node, Span place, boolean portable) {
    List<Diagnostic> warnings = new ArrayList<>();
    List<MethodDef> methods = Lists.map(node.methods, each -> method(node, each, place, warnings));
    List<FieldDef> fields = Lists.map(node.fields, Disassembler::field);
    List<ClassRef> interfaces = Lists.map(node.interfaces, ClassRef::new);
    ClassRef parent = node.superName == null ? ClassRef.OBJECT : new ClassRef(node.superName);
    String source = node.sourceFile == null ? "" : node.sourceFile;
    int access = node.access & CLASS_FLAGS;
    ClassDef type =
        new ClassDef(access, node.name, parent, interfaces, fields, methods, source, "", place);
    Set<String> inexpressible = Inexpressible.in(node);
    IdentityHashMap<Object, Listing.Extras> extras = extras(node, type, inexpressible);
    inexpressible.forEach(
        what -> warnings.add(Diagnostic.warning(place, "Jasmin cannot express " + what)));
    boolean described =
        Lists.any(extras.values(), it -> !it.access().isEmpty() || !it.directives().isEmpty());
    if (portable && described) {
      warnings.add(
          Diagnostic.warning(
              place, "its signatures, annotations, nesting and newer flags are left out"));
    }
    String text = portable ? Listing.of(type).text() : Listing.of(type, extras).text();
    if (portable || !needsJava5(type, text)) {
      return new Result(type, text, warnings);
    } else if (Modifier.isInterface(node.access)) {
      warnings.add(
          Diagnostic.warning(
                  place, "this interface needs version 49, which classic Jasmin cannot write")
              .hint("assemble it with `tau assemble`"));
    }
    return new Result(type, ".bytecode 49.0\n" + text, warnings);
  }

  private static IdentityHashMap<Object, Listing.Extras> extras(
      ClassNode node, ClassDef type, Set<String> inexpressible) {
    IdentityHashMap<Object, Listing.Extras> extras = new IdentityHashMap<>();
    extras.put(type, new MetadataPrinter(inexpressible).of(node));
    for (int i = 0; i < node.fields.size(); i++) {
      extras.put(type.fields().get(i), new MetadataPrinter(inexpressible).of(node.fields.get(i)));
    }
    for (int i = 0; i < node.methods.size(); i++) {
      extras.put(type.methods().get(i), new MetadataPrinter(inexpressible).of(node.methods.get(i)));
    }
    return extras;
  }

  /**
   * In an older class the JVM refuses an ldc of a class, and ignores signatures and annotations. An
   * interface does without its signatures, so that classic Jasmin can still assemble it.
   */
  private static boolean needsJava5(ClassDef type, String text) {
    String directives =
        Modifier.isInterface(type.access())
            ? "annotation (visible|default)"
            : "annotation|signature|enclosing";
    return Pattern.compile("(?m)^ *(\\.(" + directives + ")|ldc [\\[A-Za-z_$])")
        .matcher(text)
        .find();
  }

  private static MethodDef method(
      ClassNode owner, MethodNode node, Span place, List<Diagnostic> warnings) {
    Set<String> inexpressible = new LinkedHashSet<>();
    if (Modifier.isInterface(owner.access)
        && !Modifier.isAbstract(node.access)
        && !node.name.equals("<clinit>")) {
      inexpressible.add("a method with a body in an interface");
    }
    Code code = Finisher.withLongJumps(new CodeLifter(node, inexpressible).lift());
    List<String> marks = Lists.map(inexpressible, what -> "Jasmin cannot express " + what);
    marks.forEach(mark -> warnings.add(Diagnostic.warning(place, "in " + node.name + ": " + mark)));
    int access = node.access & Modifier.methodModifiers();
    List<ClassRef> thrown = Lists.map(node.exceptions, ClassRef::new);
    String comment = String.join("\n", marks);
    return finished(
        owner.name, new MethodDef(access, node.name, node.desc, thrown, code, comment, place));
  }

  /** The limits stay as they were, unless spelling out a constant has taken more stack. */
  private static MethodDef finished(String owner, MethodDef method) {
    Code code = method.code();
    SymbolicStack stack = new SymbolicStack(owner, method);
    int deepest = Math.max(code.stack().slots(), stack.frames().maxStack());
    Code described = code.with(ValueExpressions.describe(code.statements(), stack));
    return method.with(described.withLimits(new Limit(deepest, Span.NONE), code.locals()));
  }

  /** The JVM ignores the value of a field that is not static. */
  private static FieldDef field(FieldNode field) {
    Object value = Modifier.isStatic(field.access) ? field.value : null;
    int access = field.access & (Modifier.fieldModifiers() | ClassDef.ENUM);
    return new FieldDef(access, field.name, field.desc, value, "", Span.NONE);
  }
}

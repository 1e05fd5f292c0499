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
import tau.jasmin.code.Statement;
import tau.jasmin.print.Listing;
import tau.jasmin.print.SymbolicStack;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.workbench.link.ClassFiles;

/** Turns a class file back into JVM assembly, and warns of what Jasmin cannot express. */
public final class Disassembler {
  private Disassembler() {}

  public record Result(ClassDef type, String text, List<Diagnostic> warnings) {}

  public static Result disassemble(String file, byte[] bytes) {
    return disassemble(file, bytes, false);
  }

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
    List<MethodDef> methods = new ArrayList<>();
    for (MethodNode method : node.methods) {
      Set<String> inexpressible = new LinkedHashSet<>();
      if (Modifier.isInterface(node.access)
          && !Modifier.isAbstract(method.access)
          && !method.name.equals("<clinit>")) {
        inexpressible.add("a method with a body in an interface");
      }
      Code code = new CodeLifter(method, inexpressible).lift();
      List<String> marks =
          inexpressible.stream().map(what -> "Jasmin cannot express " + what).toList();
      marks.forEach(
          mark -> warnings.add(Diagnostic.warning(place, "in " + method.name + ": " + mark)));
      methods.add(
          finished(
              node.name,
              new MethodDef(
                  method.access & Modifier.methodModifiers(),
                  method.name,
                  method.desc,
                  references(method.exceptions),
                  code,
                  String.join("\n", marks),
                  place)));
    }
    ClassDef type =
        new ClassDef(
            node.access
                & (Modifier.classModifiers()
                    | Modifier.INTERFACE
                    | ClassDef.ENUM
                    | ClassDef.ANNOTATION),
            node.name,
            node.superName == null ? ClassRef.OBJECT : new ClassRef(node.superName),
            references(node.interfaces),
            node.fields.stream().map(Disassembler::field).toList(),
            methods,
            node.sourceFile == null ? "" : node.sourceFile,
            "",
            place);
    Set<String> inexpressible = Inexpressible.in(node);
    IdentityHashMap<Object, Listing.Extras> extras = extras(node, type, inexpressible);
    inexpressible.forEach(
        what -> warnings.add(Diagnostic.warning(place, "Jasmin cannot express " + what)));
    boolean described =
        extras.values().stream()
            .anyMatch(each -> !each.access().isEmpty() || !each.directives().isEmpty());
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

  /** The limits stay as they were, unless spelling out a constant has taken more stack. */
  private static MethodDef finished(String owner, MethodDef method) {
    Code code = Finisher.withLongJumps(method.code());
    SymbolicStack stack = new SymbolicStack(owner, method.with(code));
    Limit deepest = new Limit(Math.max(code.stack().slots(), stack.frames().maxStack()), Span.NONE);
    List<Statement> described = ValueExpressions.describe(code.statements(), stack);
    return method.with(
        new Code(deepest, code.locals(), described, code.catches(), List.of(), Span.NONE));
  }

  /** The JVM ignores the value of a field that is not static. */
  private static FieldDef field(FieldNode field) {
    Object value = Modifier.isStatic(field.access) ? field.value : null;
    return new FieldDef(
        field.access & (Modifier.fieldModifiers() | ClassDef.ENUM),
        field.name,
        field.desc,
        value,
        "",
        Span.NONE);
  }

  private static List<ClassRef> references(List<String> names) {
    return names.stream().map(ClassRef::new).toList();
  }
}

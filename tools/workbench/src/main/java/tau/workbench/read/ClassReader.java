package tau.workbench.read;

import java.io.File;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Names;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;

/** Reads the directives that make up one class, and sees that they come in Jasmin's order. */
final class ClassReader {
  private final List<Diagnostic> faults;
  private final Set<String> lostMembers;
  private final List<ClassRef> interfaces = new ArrayList<>();
  private final List<FieldDef> fields = new ArrayList<>();
  private final List<MethodDef> methods = new ArrayList<>();
  private final String sourceFile;
  private final Span span;
  private final ClassMetadata metadata;
  private String name;
  private int access = Modifier.PUBLIC;
  private @Nullable ClassRef parent;
  private boolean headed;
  private boolean hasFields;
  private @Nullable Span firstMethod;

  /** Until its header is read, a class is named for its file. */
  ClassReader(
      Span span,
      String sourceFile,
      ClassMetadata metadata,
      List<Diagnostic> faults,
      Set<String> lostMembers) {
    this.metadata = metadata;
    this.span = span;
    this.sourceFile = sourceFile;
    this.faults = faults;
    this.lostMembers = lostMembers;
    this.name = Names.safe(new File(span.source().name()).getName().replace(".j", ""));
  }

  String name() {
    return name;
  }

  ClassMetadata metadata() {
    return metadata;
  }

  /** Outside a method, a directive describes the field before it, or else the class. */
  Attributes latestAttributes() {
    FieldDef field = fields.isEmpty() ? null : Lists.last(fields);
    return field == null
        ? metadata.attributes("", "")
        : metadata.attributes(field.name(), field.descriptor());
  }

  void readHeader(TokenLine line, boolean isInterface) {
    headed = true;
    line.usage(isInterface ? ".interface public abstract Shape" : ".class public Main");
    access = Directives.access(line, 1) | (isInterface ? Modifier.INTERFACE : 0);
    if (line.remaining() == 1 && (line.isAt(0, "public") || line.isAt(0, "abstract"))) {
      line.take("");
    }
    name = TypeReader.className(line, false);
    if (line.isAt(0, "extends")) {
      parent = ClassRef.OBJECT;
      throw line.peek(0)
          .reject(
              "Jasmin has no `extends`", "name the superclass on the next line, after `.super`");
    }
  }

  void readSuper(TokenLine line, JasminToken directive) {
    if (parent != null && parent.span().isUsers()) {
      throw directive
          .error("a class has only one `.super`")
          .label(parent.span(), "this is the first")
          .rejection();
    } else if (!interfaces.isEmpty() || hasFields || firstMethod != null) {
      line.report(directive.error("`.super` must come straight after `.class`"));
    }
    line.usage(".super java/lang/Object");
    parent = ClassRef.OBJECT;
    if (directive.is(".super")) {
      parent = new ClassRef(TypeReader.className(line, false), line.span());
    }
  }

  void readInterface(TokenLine line, JasminToken directive) {
    if (hasFields || firstMethod != null) {
      line.report(
          directive.error(
              "`.implements` must come before the fields and methods",
              "move it up to just after `.super`"));
    }
    line.usage(".implements java/lang/Runnable");
    interfaces.add(new ClassRef(TypeReader.className(line, false), line.span()));
  }

  /** {@code .field static count I = 5} */
  void readField(TokenLine line, JasminToken directive) {
    hasFields = true;
    if (firstMethod != null) {
      line.report(
          directive
              .error("every `.field` must come before the first method")
              .label(firstMethod, "move it above this")
              .hint("have your compiler collect the fields and write them first"));
    }
    line.usage(".field static count I");
    int flags = Directives.access(line, 2);
    // An access word stays unread if too few words follow, as when the name is missing.
    boolean unread = line.isAt(0, "static") || line.isAt(0, "public") || line.isAt(0, "private");
    if (unread && line.remaining() == 2 && line.peek(1).text().length() > 1) {
      line.take("");
    }
    JasminToken token = line.take("the field's name");
    lostMembers.add(token.text());
    if (line.remaining() > 0
        && (Descriptors.ofKeyword(token.text()) != null || token.text().endsWith(";"))) {
      lostMembers.add(line.peek(0).text());
      throw line.reject(token, "a field's name comes first, then its type as a descriptor");
    }
    Directives.checkNotReserved(line, token, "a field");
    String field = TypeReader.memberName(token, 0, token.text().length(), "field");
    String type = TypeReader.fieldType(line.word("the field's type"));
    if (line.skip("signature")) {
      metadata.attributes(field, type).signature = line.string("a signature");
    }
    Object value = line.skip("=") ? FieldValues.read(line, type, Modifier.isStatic(flags)) : null;
    flags |= line.skip(".synthetic") ? Opcodes.ACC_SYNTHETIC : 0;
    fields.add(new FieldDef(flags, field, type, value, "", line.span()));
    lostMembers.remove(token.text());
  }

  /** {@code .method static twice(I)I}; the result has no code yet. */
  MethodDef readMethodHeader(TokenLine line) {
    firstMethod = firstMethod == null ? line.span() : firstMethod;
    line.usage(".method public static twice(I)I");
    int flags = Directives.access(line, 1);
    for (int i = 0; i < line.remaining(); i++) {
      lostMembers.add(line.peek(i).text().split("\\(", -1)[0]);
    }
    if (line.remaining() > 1
        && !line.peek(0).text().contains("(")
        && line.peek(1).text().indexOf('(') > 0) {
      JasminToken word = line.peek(0);
      throw line.withUsage(
              word.error(word.shown() + " is not an access word")
                  .note("The type of the result stands after the `)`."))
          .rejection();
    }
    JasminToken token = MemberReader.signature(line);
    if (token.text().matches("(?i)[^(]*(<init|init>).*")) {
      lostMembers.add("<init>");
    }
    String method = TypeReader.memberName(token, 0, token.text().indexOf('('), "method");
    String descriptor = TypeReader.methodType(token);
    lostMembers.remove(method);
    // In an old class file, the JVM takes the initialiser as static whatever its flags say.
    flags = method.equals("<clinit>") ? Modifier.STATIC : flags;
    return new MethodDef(flags, method, descriptor, List.of(), Code.of(List.of()), "", line.span());
  }

  void add(MethodDef head, List<ClassRef> thrown, Code code) {
    MethodDef method =
        new MethodDef(head.access(), head.name(), head.descriptor(), thrown, code, "", head.span());
    methods.add(ConstructorNames.correct(name, method, faults));
  }

  ClassDef finish() {
    if (!headed) {
      String hint =
          "start the file with `.class public " + name + "` and `.super java/lang/Object`";
      faults.add(Diagnostic.error(span, "a `.class` line must come before this").hint(hint));
    } else if (parent == null) {
      faults.add(
          Diagnostic.error(span, "`.super` is missing after this line")
              .hint("add `.super java/lang/Object`")
              .fix(TextEdits.lineAfter(span, ".super java/lang/Object")));
    }
    ClassRef above = parent == null ? ClassRef.OBJECT : parent;
    return new ClassDef(access, name, above, interfaces, fields, methods, sourceFile, "", span);
  }
}

package tau.workbench.read;

import java.io.File;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Names;
import tau.source.Diagnostic;
import tau.source.Span;

/** Reads the directives that make up one class, and sees that they come in Jasmin's order. */
final class ClassReader {
  private final List<Diagnostic> faults;
  private final Set<String> lostMembers;
  private final List<ClassRef> interfaces = new ArrayList<>();
  private final List<FieldDef> fields = new ArrayList<>();
  private final List<MethodDef> methods = new ArrayList<>();
  private final String sourceFile;
  private final Span span;
  private String name;
  private int access = Modifier.PUBLIC;
  private @Nullable ClassRef parent;
  private boolean headed;
  private boolean hasFields;
  private @Nullable Span firstMethod;

  /** Until its header is read, a class is named for its file. */
  ClassReader(Span span, String sourceFile, List<Diagnostic> faults, Set<String> lostMembers) {
    this.span = span;
    this.sourceFile = sourceFile;
    this.faults = faults;
    this.lostMembers = lostMembers;
    this.name = Names.safe(new File(span.source().name()).getName().replace(".j", ""));
  }

  String name() {
    return name;
  }

  void readHeader(Words line, boolean isInterface) {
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
          .error("Jasmin has no `extends`")
          .hint("name the superclass on the next line, after `.super`")
          .rejection();
    }
  }

  void readSuper(Words line, Token directive) {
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

  void readInterface(Words line, Token directive) {
    if (hasFields || firstMethod != null) {
      line.report(
          directive
              .error("`.implements` must come before the fields and methods")
              .hint("move it up to just after `.super`"));
    }
    line.usage(".implements java/lang/Runnable");
    interfaces.add(new ClassRef(TypeReader.className(line, false), line.span()));
  }

  /** {@code .field static count I = 5} */
  void readField(Words line, Token directive) {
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
    if (line.isAt(0, "static") || line.isAt(0, "public") || line.isAt(0, "private")) {
      line.skip(
          line.remaining() == 2 && line.peek(1).text().length() > 1 ? line.peek(0).text() : "");
    }
    Token token = line.take("the field's name");
    lostMembers.add(token.text());
    if (line.remaining() > 0
        && (Descriptors.ofKeyword(token.text()) != null || token.text().endsWith(";"))) {
      lostMembers.add(line.peek(0).text());
      throw line.withUsage(token.error("a field's name comes first, then its type as a descriptor"))
          .rejection();
    }
    Directives.checkNotReserved(line, token, "a field");
    String field = TypeReader.memberName(token, 0, token.text().length(), "field");
    String type = TypeReader.fieldType(line.word("the field's type"));
    if (line.skip("signature")) {
      line.take("a signature");
    }
    Object value = line.skip("=") ? initialValue(line, type, Modifier.isStatic(flags)) : null;
    line.skip(".synthetic");
    fields.add(new FieldDef(flags, field, type, value, "", line.span()));
    lostMembers.remove(token.text());
  }

  private static Object initialValue(Words line, String type, boolean isStatic) {
    Token token = line.plain("a constant");
    if (!isStatic) {
      line.report(
          Diagnostic.warning(
                  token.span(), "the JVM ignores this value, because the field is not static")
              .hint("set the field in the constructor"));
    }
    if (type.equals(Descriptors.STRING)) {
      if (token.kind() != Token.Kind.STRING) {
        throw token
            .error("expected a string for this field, but found " + token.shown())
            .rejection();
      }
      return InstructionReader.text(line, token);
    } else if (Descriptors.isReference(type)) {
      throw token
          .error("only a number or a String can be given a value here")
          .hint("set the field in `<clinit>`")
          .rejection();
    }
    line.usage("");
    if (type.equals("F") || type.equals("D")) {
      Number number = Numbers.parse(line, token, "a number");
      return type.equals("F")
          ? (Object) Numbers.toFloat(line, token, number)
          : (Object) number.doubleValue();
    }
    long whole = Numbers.whole(line, token, "a whole number");
    if (!type.equals("J") && !Numbers.fitsInt(token, whole)) {
      line.report(token.error(whole + " does not fit an int, and would become " + (int) whole));
    }
    return type.equals("J") ? (Object) whole : (Object) (int) whole;
  }

  /** {@code .method static twice(I)I}; the result has no code yet. */
  MethodDef readMethodHeader(Words line) {
    firstMethod = firstMethod == null ? line.span() : firstMethod;
    line.usage(".method public static twice(I)I");
    int flags = Directives.access(line, 1);
    for (int i = 0; i < line.remaining(); i++) {
      lostMembers.add(line.peek(i).text().split("\\(", -1)[0]);
    }
    if (line.remaining() > 1
        && !line.peek(0).text().contains("(")
        && line.peek(1).text().indexOf('(') > 0) {
      Token word = line.peek(0);
      throw line.withUsage(
              word.error(word.shown() + " is not an access word")
                  .note("The type of the result stands after the `)`."))
          .rejection();
    }
    Token token = MemberReader.signature(line);
    String method = TypeReader.memberName(token, 0, token.text().indexOf('('), "method");
    String descriptor = TypeReader.methodType(token);
    lostMembers.remove(method);
    // In an old class file, the JVM takes the initialiser as static whatever its flags say.
    flags = method.equals("<clinit>") ? Modifier.STATIC : flags;
    return new MethodDef(flags, method, descriptor, List.of(), Code.of(List.of()), "", line.span());
  }

  void add(MethodDef method) {
    methods.add(method);
  }

  ClassDef finish() {
    if (!headed) {
      faults.add(
          Diagnostic.error(span, "a `.class` line must come before this")
              .hint(
                  "start the file with `.class public "
                      + name
                      + "` and `.super java/lang/Object`"));
    } else if (parent == null) {
      faults.add(
          Diagnostic.error(span, "`.super` is missing after this line")
              .hint("add `.super java/lang/Object`"));
    }
    return new ClassDef(
        access,
        name,
        parent == null ? ClassRef.OBJECT : parent,
        List.copyOf(interfaces),
        List.copyOf(fields),
        List.copyOf(methods),
        sourceFile,
        "",
        span);
  }
}

package tau.jvm;

import static java.lang.reflect.Modifier.PUBLIC;
import static java.lang.reflect.Modifier.STATIC;
import static tau.jasmin.code.Opcode.ARETURN;
import static tau.jasmin.code.Opcode.DUP;
import static tau.jasmin.code.Opcode.INVOKESPECIAL;
import static tau.jasmin.code.Opcode.NEW;
import static tau.jasmin.code.Opcode.PUTFIELD;
import static tau.jasmin.code.Opcode.RETURN;

import java.util.ArrayList;
import java.util.List;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Operand.Member;
import tau.source.Span;

/** Collects the fields and methods of one class. */
final class ClassBuilder {
  private final String name;
  private final String parent;
  private final Span span;
  private final List<FieldDef> fields = new ArrayList<>();
  private final List<MethodDef> methods = new ArrayList<>();

  /** {@code span} is the code to blame if the class is over a limit. */
  ClassBuilder(String name, String parent, Span span) {
    this.name = name;
    this.parent = parent;
    this.span = span;
  }

  String name() {
    return name;
  }

  /** A Unit has no value, and so gets no field. */
  Member field(int access, String field, String descriptor) {
    if (!descriptor.equals("V")) {
      fields.add(new FieldDef(access, field, descriptor, span));
    }
    return new Member(name, field, descriptor);
  }

  MethodBuilder start(int access, String method, String descriptor) {
    return new MethodBuilder(name, access, method, descriptor, "", span);
  }

  void add(MethodDef method) {
    methods.add(method);
  }

  void addConstructor() {
    MethodBuilder code = start(PUBLIC, "<init>", "()V");
    code.load(Descriptors.OBJECT, 0);
    code.emit(INVOKESPECIAL, parent, "<init>", "()V");
    code.emit(RETURN);
    add(code.finish());
  }

  /** Leaves a new object of this class on the stack. */
  void instantiate(MethodBuilder code) {
    code.emit(NEW, name);
    code.emit(DUP);
    code.emit(INVOKESPECIAL, name, "<init>", "()V");
  }

  /** Starts {@code make}, up to where the new object has its fields and is on the stack. */
  MethodBuilder startMake(List<Member> parts, String descriptor) {
    MethodBuilder code = start(PUBLIC | STATIC, "make", descriptor);
    instantiate(code);
    int slot = 0;
    for (Member part : parts) {
      if (!part.descriptor().equals("V")) {
        code.nameSlot(slot, part.name());
        code.emit(DUP);
        code.load(part.descriptor(), slot);
        code.emit(PUTFIELD, part);
        slot += Descriptors.slots(part.descriptor());
      }
    }
    return code;
  }

  void finishMake(MethodBuilder code) {
    code.emit(ARETURN);
    add(code.finish());
  }

  ClassDef finish(int access, String sourceFile, String comment) {
    ClassRef superclass = new ClassRef(parent, span);
    return new ClassDef(
        access, name, superclass, List.of(), fields, methods, sourceFile, comment, span);
  }
}

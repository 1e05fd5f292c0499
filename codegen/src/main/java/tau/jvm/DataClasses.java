package tau.jvm;

import static java.lang.reflect.Modifier.FINAL;
import static java.lang.reflect.Modifier.PUBLIC;
import static java.lang.reflect.Modifier.STATIC;
import static tau.jasmin.code.Opcode.DUP;
import static tau.jasmin.code.Opcode.PUTFIELD;
import static tau.jasmin.code.Opcode.PUTSTATIC;
import static tau.jasmin.code.Opcode.RETURN;

import java.util.ArrayList;
import java.util.List;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Names;
import tau.jasmin.code.Operand.Member;
import tau.types.Constructor;
import tau.types.Type;
import tau.util.Lists;

/** Defines the classes of one instance of a data type, as its {@link Representation} says. */
record DataClasses(JvmTypes types, Type type) {
  static final String TAG = "tag";

  /** The one object of a constructor without fields, in a tagged type. */
  static Member constant(JvmTypes types, Type type, Constructor constructor) {
    return new Member(types.classOf(type), Names.safe(constructor.name()), types.descriptor(type));
  }

  List<ClassDef> define() {
    boolean tagged = Representation.of(type.constructor()) == Representation.TAGGED;
    List<ClassDef> classes = new ArrayList<>();
    if (tagged) {
      classes.add(parent());
    }
    for (Constructor constructor : type.constructor().constructors()) {
      if (constructor.arity() > 0) {
        classes.add(withFields(constructor, tagged));
      }
    }
    return classes;
  }

  private ClassDef parent() {
    ClassBuilder parent = new ClassBuilder(types.classOf(type), JvmTypes.OBJECT, type.origin());
    types.debug.addData(parent.name(), type, null);
    parent.field(PUBLIC, TAG, "I");
    parent.addConstructor();
    MethodBuilder code = parent.start(STATIC, "<clinit>", "()V");
    List<Constructor> constants =
        Lists.filter(type.constructor().constructors(), each -> each.arity() == 0);
    for (Constructor constructor : constants) {
      Member constant = constant(types, type, constructor);
      parent.instantiate(code);
      setTag(code, constructor);
      code.emit(
          PUTSTATIC, parent.field(PUBLIC | STATIC | FINAL, constant.name(), constant.descriptor()));
    }
    code.emit(RETURN);
    if (!constants.isEmpty()) {
      parent.add(code.finish());
    }
    return parent.finish(
        PUBLIC, "", type + "; the tag is the constructor's place in the declaration");
  }

  private ClassDef withFields(Constructor constructor, boolean tagged) {
    String parent = tagged ? types.classOf(type) : JvmTypes.OBJECT;
    ClassBuilder built = new ClassBuilder(types.classOf(type, constructor), parent, type.origin());
    types.debug.addData(built.name(), type, constructor);
    List<Type> fieldTypes = constructor.fieldsIn(type);
    List<Member> fields = new ArrayList<>();
    for (Type field : fieldTypes) {
      fields.add(
          built.field(PUBLIC, constructor.fieldName(fields.size()), types.descriptor(field)));
    }
    built.addConstructor();
    MethodBuilder make = built.startMake(fields, types.method(fieldTypes, type));
    if (tagged) {
      setTag(make, constructor);
    }
    built.finishMake(make);
    return built.finish(PUBLIC | FINAL, "", comment(constructor, tagged));
  }

  private String comment(Constructor constructor, boolean tagged) {
    List<Constructor> all = type.constructor().constructors();
    if (all.size() == 1) {
      return type.toString();
    }
    String which = constructor.name() + " of " + type;
    return tagged ? which : which + "; " + all.get(1 - constructor.tag()).name() + " is null";
  }

  private void setTag(MethodBuilder code, Constructor constructor) {
    code.emit(DUP);
    code.push(constructor.tag());
    code.emit(PUTFIELD, types.classOf(type), TAG, "I");
  }
}

package tau.jvm;

import static tau.jasmin.code.Opcode.ACONST_NULL;
import static tau.jasmin.code.Opcode.CHECKCAST;
import static tau.jasmin.code.Opcode.GETFIELD;
import static tau.jasmin.code.Opcode.GETSTATIC;
import static tau.jasmin.code.Opcode.GOTO;
import static tau.jasmin.code.Opcode.IFNONNULL;
import static tau.jasmin.code.Opcode.IFNULL;
import static tau.jasmin.code.Opcode.INVOKESTATIC;
import static tau.jasmin.code.Opcode.POP;
import static tau.jasmin.code.Opcode.PUTFIELD;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.Names;
import tau.jasmin.code.Operand.Member;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * The instructions that build, test and take apart a data value, in each {@link Representation}.
 */
record DataAccess(MethodBuilder code, JvmTypes types) {
  void construct(Expr.Construct node) {
    Constructor constructor = node.constructor();
    Representation layout = Representation.of(constructor.owner());
    if (constructor.arity() > 0) {
      make(types.classOf(node.type(), constructor), node.fields(), node.type());
    } else if (layout == Representation.ENUMERATION) {
      code.push(constructor.tag());
    } else if (layout == Representation.ONE_CLASS) {
      code.emit(ACONST_NULL);
    } else {
      code.emit(GETSTATIC, DataClasses.constant(types, node.type(), constructor));
    }
    code.describe(constructor.spell(Collections.nCopies(constructor.arity(), "_")));
  }

  /** Every class of objects has a static method {@code make}, which takes the fields. */
  void make(String className, List<Expr> fields, Type type) {
    code.emit(INVOKESTATIC, className, "make", types.method(Expr.typesOf(fields), type));
  }

  void cast(Type type, Constructor constructor) {
    if (Representation.of(constructor.owner()) == Representation.TAGGED) {
      code.emit(CHECKCAST, types.classOf(type, constructor));
    }
  }

  void getField(Expr.Field node) {
    if (node.type().kind() == Kind.UNIT) {
      code.emit(POP);
    } else {
      code.emit(
          GETFIELD, field(node.value().type(), node.constructor(), node.index(), node.type()));
      code.describe(node.constructor().fieldName(node.index()));
    }
  }

  void putField(Expr.SetField node) {
    Type value = node.value().type();
    if (value.kind() == Kind.UNIT) {
      code.emit(POP);
    } else {
      code.emit(PUTFIELD, field(node.target().type(), node.constructor(), node.index(), value));
    }
  }

  private Member field(Type owner, Constructor constructor, int index, Type type) {
    return new Member(
        types.classOf(owner, constructor), constructor.fieldName(index), types.descriptor(type));
  }

  /** Replaces a value with its tag. An Int, a Char or an enumeration is its own. */
  void tag(Type type) {
    if (type.kind() != Kind.DATA
        || Representation.of(type.constructor()) == Representation.ENUMERATION) {
      return;
    }
    if (Representation.of(type.constructor()) == Representation.TAGGED) {
      code.emit(GETFIELD, types.classOf(type), DataClasses.TAG, "I");
    } else {
      String isNull = code.newLabel("Null");
      String end = code.sameNumber("End");
      int tag = Representation.withFields(type.constructor()).tag();
      code.jump(IFNULL, isNull);
      code.push(tag);
      code.jump(GOTO, end);
      code.place(isNull);
      code.push(1 - tag);
      code.place(end);
    }
    code.describe("tag");
  }

  /**
   * Jumps by the subject on the stack, and gives the label of each case, then of any default.
   *
   * @param elsewhere the default's label, if it has one already; it is then not in the list
   */
  List<String> dispatch(Expr.Switch node, @Nullable String elsewhere) {
    Type type = node.subject().type();
    List<String> targets = new ArrayList<>();
    Map<Integer, String> byKey = new HashMap<>();
    for (Expr.Case each : node.cases()) {
      targets.add(code.sameNumber("Case") + "_" + caseName(type, each.key()));
      byKey.put(each.key(), Lists.last(targets));
    }
    if (node.otherwise() != null && elsewhere == null) {
      targets.add(code.sameNumber("Default"));
    }
    String last = elsewhere != null ? elsewhere : Lists.last(targets);
    if (type.kind() == Kind.DATA
        && Representation.of(type.constructor()) == Representation.ONE_CLASS) {
      boolean objectFirst =
          node.cases().get(0).key() == Representation.withFields(type.constructor()).tag();
      code.jump(objectFirst ? IFNULL : IFNONNULL, last);
    } else {
      tag(type);
      code.jumpByKey(byKey, last);
    }
    return targets;
  }

  private static String caseName(Type type, int key) {
    return type.kind() == Kind.DATA
        ? Names.safeMethod(type.constructor().constructors().get(key).name())
        : Integer.toString(key).replace("-", "minus");
  }
}

package tau.jvm;

import static tau.jasmin.code.Opcode.ACONST_NULL;
import static tau.jasmin.code.Opcode.ARRAYLENGTH;
import static tau.jasmin.code.Opcode.ATHROW;
import static tau.jasmin.code.Opcode.DUP;
import static tau.jasmin.code.Opcode.I2L;
import static tau.jasmin.code.Opcode.IADD;
import static tau.jasmin.code.Opcode.IALOAD;
import static tau.jasmin.code.Opcode.IASTORE;
import static tau.jasmin.code.Opcode.IDIV;
import static tau.jasmin.code.Opcode.IMUL;
import static tau.jasmin.code.Opcode.INEG;
import static tau.jasmin.code.Opcode.INVOKESPECIAL;
import static tau.jasmin.code.Opcode.INVOKESTATIC;
import static tau.jasmin.code.Opcode.INVOKEVIRTUAL;
import static tau.jasmin.code.Opcode.IREM;
import static tau.jasmin.code.Opcode.ISUB;
import static tau.jasmin.code.Opcode.LCMP;
import static tau.jasmin.code.Opcode.NEW;
import static tau.jasmin.code.Opcode.POP;
import static tau.jvm.JvmTypes.BUFFER;
import static tau.jvm.JvmTypes.NUM;
import static tau.jvm.JvmTypes.RUNTIME;
import static tau.jvm.JvmTypes.STRING;

import java.math.BigDecimal;
import java.util.List;
import tau.Num;
import tau.core.Expr;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Opcode;
import tau.syntax.Unit;
import tau.typed.Extern;
import tau.types.Kind;
import tau.types.Type;

/** The instructions for constants, primitives and externs. The operands are on the stack. */
record JvmPrimitives(MethodBuilder code, JvmTypes types) {
  void push(Object constant) {
    if (constant instanceof Boolean truth) {
      code.push(truth ? 1 : 0);
    } else if (constant instanceof Character letter) {
      code.push((int) letter);
    } else if (constant instanceof Num number) {
      push(number.toBigDecimal());
    } else if (constant != Unit.VALUE) {
      code.push(constant);
    }
  }

  private void push(BigDecimal number) {
    boolean small = number.unscaledValue().bitLength() < Long.SIZE;
    code.push(small ? number.unscaledValue().longValue() : number.stripTrailingZeros().toString());
    if (small && number.scale() != 0) {
      code.push(number.scale());
    }
    String params = !small ? Descriptors.STRING : number.scale() == 0 ? "J" : "JI";
    code.emit(INVOKESTATIC, NUM, "of", "(" + params + ")" + Descriptors.ofClass(NUM));
  }

  /** A primitive that is not named here is the method of {@link tau.Runtime} with its name. */
  void emit(Expr.Operation node) {
    Type first = node.operands().isEmpty() ? Type.UNIT : node.operands().get(0).type();
    switch (node.primitive()) {
      case ADD -> arithmetic(node, IADD, "add");
      case SUBTRACT -> arithmetic(node, ISUB, "subtract");
      case MULTIPLY -> arithmetic(node, IMUL, "multiply");
      case DIVIDE -> arithmetic(node, IDIV, "divide");
      case REMAINDER -> arithmetic(node, IREM, "remainder");

      case NEGATE -> arithmetic(node, INEG, "negate");
      case ABS, SQRT, POW, FLOOR ->
          callStatic(first.kind() == Kind.NUM ? NUM : "java/lang/Math", node);
      case CONVERT -> convert(node, first.kind(), node.type().kind());
      case COMPARE -> compare(first.kind());
      case APPEND -> callVirtual(STRING, "concat", node);
      case LENGTH -> length(node, first.kind());
      case ORD -> {} // A Char is an int on the stack already.
      case NEW_BUFFER -> newBuffer();
      case ADD_TEXT -> addText();
      case CONTENTS -> callVirtual(BUFFER, "toString", node);
      case NEW_ARRAY -> code.newArray(types.element(node.type()));
      case INDEX -> loadItem(first);
      case STORE -> storeItem(first);
      case FAIL, EXIT -> stop(node);
      default -> callStatic(RUNTIME, node);
    }
  }

  void call(Extern method, List<Expr> arguments, Type result) {
    String descriptor = types.method(Expr.typesOf(arguments), result);
    code.emit(INVOKESTATIC, method.className().replace('.', '/'), method.method(), descriptor);
    if (result.kind() == Kind.STRING) {
      code.emit(INVOKESTATIC, RUNTIME, "nonNull", types.method(List.of(result), result));
    }
  }

  private void arithmetic(Expr.Operation node, Opcode forInt, String forNum) {
    if (node.type().kind() == Kind.NUM) {
      callVirtual(NUM, forNum, node);
    } else {
      code.emitFor(types.descriptor(node.type()), forInt);
    }
  }

  private void convert(Expr.Operation node, Kind from, Kind to) {
    if (from == Kind.NUM) {
      callVirtual(NUM, "to" + node.type().constructor().name(), node);
    } else if (to != Kind.NUM) {
      code.emit(Opcode.valueOf(from.name().charAt(0) + "2" + to.name().charAt(0)));
    } else {
      if (from == Kind.INT) {
        code.emit(I2L);
      }
      Type widened = from == Kind.DOUBLE ? Type.DOUBLE : Type.LONG;
      code.emit(INVOKESTATIC, NUM, "of", types.method(List.of(widened), Type.NUM));
    }
  }

  private void compare(Kind kind) {
    switch (kind) {
      case LONG -> code.emit(LCMP);
      case NUM -> compareTo(code, NUM);
      case STRING -> {
        compareTo(code, STRING);
        code.emit(INVOKESTATIC, "java/lang/Integer", "signum", "(I)I");
      }
      default -> code.emit(INVOKESTATIC, "java/lang/Integer", "compare", "(II)I");
    }
  }

  static void compareTo(MethodBuilder code, String owner) {
    code.emit(INVOKEVIRTUAL, owner, "compareTo", "(" + Descriptors.ofClass(owner) + ")I");
  }

  private void length(Expr.Operation node, Kind kind) {
    if (kind == Kind.STRING) {
      callVirtual(STRING, "length", node);
    } else {
      code.emit(ARRAYLENGTH);
    }
  }

  private void newBuffer() {
    code.emit(NEW, BUFFER);
    code.emit(DUP);
    code.emit(INVOKESPECIAL, BUFFER, "<init>", "()V");
  }

  private void addText() {
    code.emit(INVOKEVIRTUAL, BUFFER, "append", types.method(List.of(Type.STRING), Type.BUFFER));
    code.emit(POP);
  }

  private void loadItem(Type array) {
    code.emitFor(types.element(array), IALOAD);
    if (array.item().kind() == Kind.UNIT) {
      code.emit(POP);
    }
  }

  private void storeItem(Type array) {
    if (array.item().kind() == Kind.UNIT) {
      code.push(0);
    }
    code.emitFor(types.element(array), IASTORE);
  }

  /** The call never returns, but only a throw tells the verifier so. */
  private void stop(Expr.Operation node) {
    String descriptor = types.method(Expr.typesOf(node.operands()), Type.UNIT);
    code.emit(INVOKESTATIC, RUNTIME, node.primitive().spelling(), descriptor);
    code.emit(ACONST_NULL);
    code.emit(ATHROW);
  }

  /** The method has the primitive's own name. */
  private void callStatic(String owner, Expr.Operation node) {
    String descriptor = types.method(Expr.typesOf(node.operands()), node.type());
    code.emit(INVOKESTATIC, owner, node.primitive().spelling(), descriptor);
  }

  private void callVirtual(String owner, String name, Expr.Operation node) {
    List<Type> params = Expr.typesOf(node.operands().subList(1, node.operands().size()));
    code.emit(INVOKEVIRTUAL, owner, name, types.method(params, node.type()));
  }
}

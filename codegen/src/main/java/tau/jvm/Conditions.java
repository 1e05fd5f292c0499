package tau.jvm;

import static tau.jasmin.code.Opcode.DCMPG;
import static tau.jasmin.code.Opcode.DCMPL;
import static tau.jasmin.code.Opcode.GOTO;
import static tau.jasmin.code.Opcode.IFEQ;
import static tau.jasmin.code.Opcode.IFGE;
import static tau.jasmin.code.Opcode.IFGT;
import static tau.jasmin.code.Opcode.IFLE;
import static tau.jasmin.code.Opcode.IFLT;
import static tau.jasmin.code.Opcode.IFNE;
import static tau.jasmin.code.Opcode.IF_ICMPEQ;
import static tau.jasmin.code.Opcode.INVOKEVIRTUAL;
import static tau.jasmin.code.Opcode.LCMP;

import java.util.List;
import tau.core.Expr;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.Opcode;
import tau.source.Span;
import tau.typed.Primitive;
import tau.types.Kind;

/** Compiles a condition to jumps, so that {@code a < b && c} never puts a Bool on the stack. */
record Conditions(Emitter emitter, MethodBuilder code, SourceNotes notes) {
  /** Whether an expression is a comparison, or a {@code !}, {@code &&} or {@code ||}. */
  static boolean isTest(Expr expr) {
    if (expr instanceof Expr.Operation operation) {
      return operation.primitive().isComparison() || operation.primitive() == Primitive.NOT;
    }
    return expr instanceof Expr.If choice && choice.isShortCircuit();
  }

  /** {@code unless test goto False; iconst_1; goto End; False: iconst_0; End:} */
  void value(Expr test) {
    String otherwise = code.newLabel("False");
    String end = code.sameNumber("End");
    jumpIf(test, false, otherwise);
    code.push(1);
    code.describe("true");
    code.jump(GOTO, end);
    code.place(otherwise);
    code.push(0);
    code.describe("false");
    code.place(end);
  }

  /** Jumps if the condition has the value {@code sense}, and else falls through. */
  void jumpIf(Expr condition, boolean sense, String target) {
    Span outer = notes.enter(condition);
    if (condition instanceof Expr.Const constant) {
      if (constant.value().equals(sense)) {
        code.jump(GOTO, target);
      }
    } else if (!isTest(condition)) {
      emitter.compile(condition);
      code.jump(sense ? IFNE : IFEQ, target);
    } else if (condition instanceof Expr.If choice) {
      shortCircuit(choice, sense, target);
    } else if (condition instanceof Expr.Operation test && test.primitive() == Primitive.NOT) {
      jumpIf(test.operands().get(0), !sense, target);
    } else {
      Opcode whenTrue = compare((Expr.Operation) condition);
      code.jump(sense ? whenTrue : whenTrue.negated(), target);
    }
    notes.leave(outer);
  }

  /** A false left side decides {@code &&}, and a true one {@code ||}. */
  private void shortCircuit(Expr.If choice, boolean sense, String target) {
    boolean decisive = !choice.isAnd();
    String decided = decisive == sense ? target : code.newLabel(decisive ? "Or" : "And");
    jumpIf(choice.condition(), decisive, decided);
    jumpIf(decisive ? choice.otherwise() : choice.then(), sense, target);
    if (decisive != sense) {
      code.place(decided);
    }
  }

  /** Emits all of a comparison but its jump, and gives the jump that is taken if it holds. */
  private Opcode compare(Expr.Operation test) {
    Opcode withZero = againstZero(test.primitive());
    Expr left = test.operands().get(0);
    if (test.operands().get(1) instanceof Expr.Const right && right.value().equals(0)) {
      emitter.compile(List.of(left));
      return withZero;
    }
    emitter.compile(test.operands());
    Kind kind = left.type().kind();
    if (kind == Kind.STRING && (withZero == IFEQ || withZero == IFNE)) {
      code.emit(INVOKEVIRTUAL, JvmTypes.STRING, "equals", "(Ljava/lang/Object;)Z");
      return withZero.negated();
    }
    switch (kind) {
      case LONG -> code.emit(LCMP);
      // They differ in what a NaN gives; it must make the comparison false.
      case DOUBLE -> code.emit(withZero == IFLT || withZero == IFLE ? DCMPG : DCMPL);
      case STRING -> JvmPrimitives.compareTo(code, JvmTypes.STRING);
      case NUM -> JvmPrimitives.compareTo(code, JvmTypes.NUM);
      default -> {
        return Opcode.of(withZero.code() + IF_ICMPEQ.code() - IFEQ.code());
      }
    }
    code.describe("order");
    return withZero;
  }

  private static Opcode againstZero(Primitive comparison) {
    return switch (comparison) {
      case EQUAL -> IFEQ;
      case NOT_EQUAL -> IFNE;
      case LESS -> IFLT;
      case LESS_EQUAL -> IFLE;
      case GREATER -> IFGT;
      default -> IFGE;
    };
  }
}

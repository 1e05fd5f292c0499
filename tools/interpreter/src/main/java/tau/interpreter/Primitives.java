package tau.interpreter;

import java.util.List;
import tau.Runtime;
import tau.runtime.Failure;
import tau.syntax.Unit;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.types.Kind;

/** What each primitive does, once its operands have been evaluated. */
record Primitives(List<Object> operands, RunState state) {
  /** About this many characters cost one step. */
  private static final int CHARACTERS_A_STEP = 8;

  /**
   * Whether this is a conversion to its operand's own type, or a test of a Bool. Inference puts
   * those in before it knows the types, and a tail call under one is still a tail call.
   */
  static boolean changesNothing(Term.Operation node) {
    return (node.primitive() == Primitive.CONVERT || node.primitive() == Primitive.IS_TRUE)
        && node.operands().get(0).type().kind() == node.type().kind();
  }

  static Object apply(Term.Operation node, List<Object> operands, RunState state) {
    return new Primitives(operands, state).apply(node.primitive(), node.type().kind());
  }

  private Object apply(Primitive primitive, Kind result) {
    return switch (primitive) {
      case NEGATE -> Arithmetic.negate(value(0));
      case ABS -> Arithmetic.abs(value(0));
      case SQRT -> Math.sqrt(real(0));
      case POW -> Math.pow(real(0), real(1));
      case FLOOR -> Math.floor(real(0));
      case CONVERT -> Arithmetic.convert(value(0), result);

      case EQUAL -> order() == ValueOrder.EQUAL;
      case NOT_EQUAL -> order() != ValueOrder.EQUAL;
      case LESS -> order() == ValueOrder.LESS;
      case LESS_EQUAL -> List.of(ValueOrder.LESS, ValueOrder.EQUAL).contains(order());
      case GREATER -> order() == ValueOrder.GREATER;
      case GREATER_EQUAL -> List.of(ValueOrder.GREATER, ValueOrder.EQUAL).contains(order());
      case COMPARE -> order().code();
      case TOTAL_ORDER -> ValueOrder.of(value(0), value(1), true, state).code();
      case NOT -> !(Boolean) value(0);
      case IS_TRUE -> value(0) instanceof Boolean truth ? truth : Arithmetic.sign(value(0)) != 0;
      case TAG -> ((Data) value(0)).constructor().tag();

      case APPEND -> append();
      case LENGTH -> length();
      case CHAR_AT -> Runtime.charAt(text(0), integer(1));
      case SUBSTRING -> Runtime.substring(text(0), integer(1), integer(2));
      case ORD -> (int) (Character) value(0);
      case CHR -> Runtime.chr(integer(0));
      case SHOW -> shown();
      case QUOTE -> value(0) instanceof Character c ? Runtime.quote(c) : Runtime.quote(text(0));
      case SHOW_INTO -> effect(() -> new Display(buffer(), state).add(value(1)));
      case FIXED -> paidFor(Runtime.fixed(real(0), integer(1)));
      case TEXT_TO_DOUBLE -> Runtime.textToDouble(text(0));
      case NEW_BUFFER -> newBuffer();
      case ADD_TEXT -> effect(() -> buffer().append(paidFor(text(1))));
      case CONTENTS -> buffer().toString();

      case LINK -> link((Data) value(1));

      case NEW_ARRAY -> newArray(integer(0));
      case INDEX -> array()[position()];
      case STORE -> effect(() -> array()[position()] = value(2));

      case PRINT -> effect(() -> Runtime.print(shown()));
      case WRITE -> effect(() -> Runtime.write(shown()));
      case PRINT_ERROR -> effect(() -> Runtime.printError(shown()));
      case AT_END_OF_INPUT -> Runtime.atEndOfInput();
      case NEXT_LINE -> Runtime.nextLine();
      case READ_INT -> Runtime.readInt();
      case READ_DOUBLE -> Runtime.readDouble();
      case READ_ALL -> Runtime.readAll();
      case READ_FILE -> Runtime.readFile(text(0));
      case WRITE_FILE -> effect(() -> Runtime.writeFile(text(0), text(1)));
      case FAIL -> effect(() -> Runtime.fail(text(0)));
      case EXIT -> effect(() -> Runtime.exit(integer(0)));
      default -> Arithmetic.binary(primitive, value(0), value(1), state);
    };
  }

  private static Unit effect(Runnable action) {
    action.run();
    return Unit.VALUE;
  }

  private ValueOrder order() {
    return ValueOrder.of(value(0), value(1), false, state);
  }

  private String shown() {
    return paidFor(Display.show(value(0), state));
  }

  private String paidFor(String text) {
    state.spend(text.length() / CHARACTERS_A_STEP);
    return text;
  }

  private Object append() {
    if (value(0) instanceof Data first) {
      List<Object> items = first.items();
      state.spend(items.size());
      return Data.list(items, (Data) value(1));
    }
    return paidFor(text(0) + text(1));
  }

  private int length() {
    if (value(0) instanceof Data list) {
      return list.items().size();
    }
    return value(0) instanceof String text ? text.length() : array().length;
  }

  private Object link(Data last) {
    if (last.fields().isEmpty()) {
      return value(2);
    }
    last.fields().set(1, value(2));
    return value(0);
  }

  private static StringBuilder newBuffer() {
    return new StringBuilder();
  }

  private Object[] newArray(int length) {
    state.spend(Math.max(0, length));
    return new Object[length];
  }

  private int position() {
    if (integer(1) < 0 || integer(1) >= array().length) {
      throw Failure.outOfRange(integer(1), array().length);
    }
    return integer(1);
  }

  private Object value(int index) {
    return operands.get(index);
  }

  private int integer(int index) {
    return (Integer) value(index);
  }

  private double real(int index) {
    return (Double) value(index);
  }

  private String text(int index) {
    return (String) value(index);
  }

  private Object[] array() {
    return (Object[]) value(0);
  }

  private StringBuilder buffer() {
    return (StringBuilder) value(0);
  }
}

import java.util.List;

/** The typing rule of each operator and built-in function, for operands that are checked. */
record OpRules(Typing typing, int line, Op op, List<Term> operands) {
  Term check() {
    Typing.requireCount(line, operands, op.arity);
    return switch (op) {
      case ADD, SUB, MUL, DIV, REM, NEG -> {
        List<Term> numbers = joined(TypeClass.NUMBER);
        yield new Term.Primitive(numbers.get(0).type(), op, numbers);
      }
      case EQ, NE, LT, LE, GT, GE -> overloaded(Type.BOOL, TypeClass.COMPARABLE);
      case TO_INT -> new Term.Primitive(Type.INT, Op.CONVERT, joined(TypeClass.NUMBER));
      case TO_LONG -> new Term.Primitive(Type.LONG, Op.CONVERT, joined(TypeClass.NUMBER));
      case TO_DOUBLE -> new Term.Primitive(Type.DOUBLE, Op.CONVERT, joined(TypeClass.NUMBER));
      case CONVERT -> throw new IllegalArgumentException("no program can write " + op);
    };
  }

  /** The rule of an operation with one result type, for operands of any type in a class. */
  private Term overloaded(Type result, TypeClass wanted) {
    return new Term.Primitive(result, op, joined(wanted));
  }

  /** The operands, which must have a join that is in this class. */
  private List<Term> joined(TypeClass wanted) {
    return typing.join(line, operands).stream().map(e -> typing.require(line, e, wanted)).toList();
  }
}

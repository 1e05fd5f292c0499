package tau.generator;

import static tau.source.Span.NONE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.syntax.TypeExp;

/** Short ways to build syntax that has no place in a source yet. */
final class Synthetic {
  private Synthetic() {}

  static Name name(String text) {
    return new Name(NONE, text);
  }

  static Exp literal(Object value) {
    return new Exp.Literal(NONE, value);
  }

  static Exp use(String name) {
    return new Exp.Var(NONE, name(name));
  }

  static Exp call(String function, Exp... arguments) {
    return call(use(function), List.of(arguments));
  }

  static Exp call(Exp callee, List<Exp> arguments) {
    return new Exp.Call(NONE, callee, arguments);
  }

  static Exp unary(String operator, Exp operand) {
    return new Exp.Unary(NONE, name(operator), operand);
  }

  static Exp binary(Exp left, String operator, Exp right) {
    return new Exp.Binary(NONE, left, name(operator), right);
  }

  static Exp index(Exp array, Exp index) {
    return new Exp.Index(NONE, array, index);
  }

  static Exp assign(String variable, Exp value) {
    return new Exp.Assign(NONE, name(variable), value);
  }

  static Exp conditional(Exp condition, Exp then, @Nullable Exp otherwise) {
    return new Exp.If(NONE, condition, then, otherwise);
  }

  static Exp block(Item... items) {
    return new Exp.Block(NONE, List.of(items));
  }

  static Pattern binder(String name) {
    return new Pattern.Var(NONE, name(name));
  }

  static Param param(String name, @Nullable TypeExp annotation) {
    return new Param(binder(name), annotation);
  }
}

package tau.core;

import java.util.ArrayList;
import java.util.List;
import tau.syntax.Exp;
import tau.syntax.Literals;
import tau.syntax.Name;
import tau.typed.Notation;
import tau.types.Type;
import tau.util.Lists;

/** Prints a core program as Tau. A label is a local function whose name starts with {@code @}. */
public final class CorePrinter extends Notation implements Expr.Visitor<Exp> {
  private CorePrinter() {}

  public static String print(CoreProgram program) {
    CorePrinter printer = new CorePrinter();
    program.globals().forEach(printer::printGlobal);
    for (CoreFunction function : program.functions()) {
      printer.print(
          fun(
              name(function.symbol().name()),
              printer.params(function.params()),
              function.result(),
              printer.exp(function.body())));
    }
    return printer.text();
  }

  private Exp exp(Expr expr) {
    return expr.accept(this);
  }

  private List<Exp> exps(List<Expr> exprs) {
    return Lists.map(exprs, this::exp);
  }

  private Name nameOf(Label label) {
    return unique(label, "@" + label.name());
  }

  private static String key(Type type, int key) {
    return switch (type.kind()) {
      case DATA -> type.constructor().constructors().get(key).name();
      case CHAR -> Literals.of((char) key);
      default -> Integer.toString(key);
    };
  }

  @Override
  public Exp visit(Expr.Const node) {
    return literal(node.value());
  }

  @Override
  public Exp visit(Expr.Call node) {
    return call(node.function().name(), exps(node.arguments()));
  }

  @Override
  public Exp visit(Expr.Apply node) {
    return new Exp.Call(node.span(), exp(node.function()), exps(node.arguments()));
  }

  @Override
  public Exp visit(Expr.Closure node) {
    List<Exp> parts = new ArrayList<>(exps(node.captured()));
    parts.add(0, var(name(node.function().name())));
    return call("closure", parts);
  }

  @Override
  public Exp visit(Expr.Get node) {
    return var(nameOf(node.variable()));
  }

  @Override
  public Exp visit(Expr.Assign node) {
    return new Exp.Assign(node.span(), nameOf(node.variable()), exp(node.value()));
  }

  @Override
  public Exp visit(Expr.Operation node) {
    return operation(node.primitive(), node.type(), exps(node.operands()));
  }

  @Override
  public Exp visit(Expr.External node) {
    return call(node.method().target(), exps(node.arguments()));
  }

  @Override
  public Exp visit(Expr.Construct node) {
    return construct(node.constructor(), exps(node.fields()));
  }

  @Override
  public Exp visit(Expr.Lambda node) {
    return new Exp.Fn(node.span(), params(node.params()), exp(node.body()));
  }

  @Override
  public Exp visit(Expr.Sequence node) {
    return block(exp(node.first()), exp(node.rest()));
  }

  @Override
  public Exp visit(Expr.If node) {
    return choice(exp(node.condition()), exp(node.then()), exp(node.otherwise()));
  }

  @Override
  public Exp visit(Expr.Return node) {
    return new Exp.Return(node.span(), exp(node.value()));
  }

  @Override
  public Exp visit(Expr.Field node) {
    return call(
        node.constructor().name() + "." + node.constructor().fieldName(node.index()),
        List.of(exp(node.value())));
  }

  @Override
  public Exp visit(Expr.SetField node) {
    String field = node.constructor().name() + "." + node.constructor().fieldName(node.index());
    return call("set " + field, exps(List.of(node.target(), node.value())));
  }

  @Override
  public Exp visit(Expr.Let node) {
    if (node.value() instanceof Expr.Lambda lambda && !node.variable().isMutable()) {
      return block(
          fun(
              nameOf(node.variable()),
              params(lambda.params()),
              lambda.type().result(),
              exp(lambda.body())),
          exp(node.body()));
    }
    return block(val(node.variable(), exp(node.value())), exp(node.body()));
  }

  @Override
  public Exp visit(Expr.Switch node) {
    Exp subject = exp(node.subject());
    List<Exp.Case> cases = new ArrayList<>();
    for (Expr.Case each : node.cases()) {
      cases.add(when(key(node.subject().type(), each.key()), null, exp(each.body())));
    }
    if (node.otherwise() != null) {
      cases.add(when("_", null, exp(node.otherwise())));
    }
    return new Exp.Match(node.span(), subject, cases);
  }

  @Override
  public Exp visit(Expr.Join node) {
    return block(
        fun(nameOf(node.label()), params(node.label().params()), null, exp(node.handler())),
        exp(node.body()));
  }

  @Override
  public Exp visit(Expr.Loop node) {
    Exp enter = call(nameOf(node.label()).text(), exps(node.initial()));
    return block(
        fun(nameOf(node.label()), params(node.label().params()), null, exp(node.body())), enter);
  }

  @Override
  public Exp visit(Expr.Jump node) {
    return call(nameOf(node.label()).text(), exps(node.arguments()));
  }
}

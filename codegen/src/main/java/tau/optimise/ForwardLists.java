package tau.optimise;

import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.source.Span;
import tau.typed.Variable;
import tau.types.DataTypes;
import tau.types.Type;

/**
 * The prelude builds a list backwards and reverses it, so as to need no stack. Here {@code map},
 * {@code filter} and {@code ++} get their textbook definitions, of which ConsLoops makes one loop.
 */
final class ForwardLists {
  private ForwardLists() {}

  static CoreFunction redefine(CoreFunction function) {
    String name = ListProducer.preludeName(function.symbol());
    if (!List.of("map", "filter", "appendLists").contains(name)) {
      return function;
    }
    Type type = function.result();
    Variable list = function.params().get(0);
    Expr second = Expr.get(function.params().get(1));
    List<Expr> cell = Exprs.fields(list, DataTypes.CONS);
    Expr head = cell.get(0);
    Span place = function.symbol().span();
    Expr rest = new Expr.Call(place, type, function.symbol(), List.of(cell.get(1), second));
    Expr step =
        switch (name) {
          case "map" -> cons(new Expr.Apply(place, type.item(), second, List.of(head)), rest);
          case "filter" ->
              Exprs.choose(
                  Exprs.isTrue(
                      new Expr.Apply(place, second.type().result(), second, List.of(head))),
                  cons(head, rest),
                  rest);
          default -> cons(head, rest);
        };
    Expr end = name.equals("appendLists") ? second : Exprs.construct(type, DataTypes.NIL);
    return function.with(Exprs.ifBuiltBy(DataTypes.NIL, list, end, step));
  }

  private static Expr cons(Expr head, Expr tail) {
    return Exprs.construct(tail.type(), DataTypes.CONS, head, tail);
  }
}

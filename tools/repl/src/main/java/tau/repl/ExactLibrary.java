package tau.repl;

import static tau.types.Type.INT;
import static tau.types.Type.LONG;
import static tau.types.Type.NUM;
import static tau.types.Type.STRING;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tau.infer.Environment;
import tau.infer.Meaning;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Extern;
import tau.types.DataTypes;
import tau.types.Type;

/** What the calculator has in place of the prelude's functions on Ints and Doubles. */
final class ExactLibrary {
  /** Its first entry. */
  static final Source IN_TAU =
      Source.library(
          "the calculator",
          """
          fun numRange(from: Num, to: Num) = {
            val first = whole(from);
            var next = whole(to);
            var later = [];
            while next > first do { next := next - 1N; later := next :: later };
            later
          }

          fun numTabulate(size: Int, f) = tabulate(size, fn(i) -> f(toNum(i)))
          """);

  /** The prelude's names, each with the function above that takes its place. */
  static final Map<String, String> RENAMED = Map.of("range", "numRange", "tabulate", "numTabulate");

  private ExactLibrary() {}

  /** Gives the symbols, whose meanings are now in the environment. */
  static List<Symbol> declareIn(Environment environment) {
    List<Symbol> symbols = new ArrayList<>();
    for (Extern method :
        List.of(
            method("abs", NUM, NUM),
            method("floor", NUM, NUM),
            method("sqrt", NUM, NUM),
            method("pow", NUM, NUM, NUM),
            method("fixed", NUM, INT, STRING),
            method("whole", NUM, NUM),
            method("toInt", NUM, INT),
            method("toLong", NUM, LONG))) {
      Symbol symbol = Symbol.function(method.method(), Span.NONE);
      environment.define(symbol, new Meaning.Java(method));
      symbols.add(symbol);
    }
    return symbols;
  }

  /** One of {@link ExactMath}'s. A signature lists the parameters and then the result. */
  static Extern method(String name, Type... signature) {
    return new Extern(Span.NONE, ExactMath.class.getName(), name, DataTypes.FUNCTION.of(signature));
  }
}

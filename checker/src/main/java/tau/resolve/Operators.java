package tau.resolve;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.syntax.Decl;
import tau.syntax.Name;

/** The declared operators. Each is a second name for a top-level function, which no local hides. */
final class Operators {
  private final Map<String, Name> prefix = new HashMap<>();
  private final Map<String, Name> infix = new HashMap<>();

  Decl declare(Decl.Operator operator, Scopes scopes) {
    Name function = scopes.lookUp(operator.function());
    (operator.fixity() == Decl.Fixity.PREFIX ? prefix : infix)
        .put(operator.symbol().text(), function);
    return new Decl.Operator(
        operator.span(), operator.fixity(), operator.level(), operator.symbol(), function);
  }

  /** The function's name, placed where the operator is; null for a built-in operator. */
  @Nullable Name function(Name operator, int operands) {
    Name function = (operands == 1 ? prefix : infix).get(operator.text());
    return function == null ? null : new Name(operator.span(), function.text(), function.meaning());
  }
}

package tau.interpreter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.typed.Pattern;

/** Tries a pattern on a value. It gives the scope with the pattern's names, or null on a miss. */
record Matcher(Object value, Scope scope) implements Pattern.Visitor<@Nullable Scope> {
  static @Nullable Scope match(List<Pattern> patterns, List<Object> values, Scope scope) {
    Scope wider = scope;
    for (int i = 0; wider != null && i < patterns.size(); i++) {
      wider = patterns.get(i).accept(new Matcher(values.get(i), wider));
    }
    return wider;
  }

  @Override
  public Scope visit(Pattern.Any node) {
    return scope;
  }

  @Override
  public Scope visit(Pattern.Bind node) {
    return scope.with(node.variable(), value);
  }

  @Override
  public @Nullable Scope visit(Pattern.Literal node) {
    return Order.ofScalars(node.value(), value) == Order.EQUAL ? scope : null;
  }

  @Override
  public @Nullable Scope visit(Pattern.Con node) {
    Data data = (Data) value;
    return data.constructor() == node.constructor()
        ? match(node.fields(), data.fields(), scope)
        : null;
  }
}

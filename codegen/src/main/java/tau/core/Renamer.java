package tau.core;

import java.util.HashMap;
import java.util.Map;
import tau.typed.Variable;

/** Copies code with new variables and labels for all that it binds, so that it can stand twice. */
public class Renamer extends ExprRewriter {
  private final Map<Variable, Variable> variables = new HashMap<>();
  private final Map<Label, Label> labels = new HashMap<>();

  @Override
  protected Variable bind(Variable variable) {
    Variable copy = variable.copy(variable.type());
    variables.put(variable, copy);
    return copy;
  }

  @Override
  protected Variable use(Variable variable) {
    return variables.getOrDefault(variable, variable);
  }

  @Override
  protected Label bind(Label label) {
    Label copy = new Label(label.name(), bindAll(label.params()));
    labels.put(label, copy);
    return copy;
  }

  @Override
  protected Label use(Label label) {
    return labels.getOrDefault(label, label);
  }
}

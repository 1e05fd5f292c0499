package tau.core;

import java.util.List;
import tau.typed.Variable;

/** The target of jumps, with the variables that they give values to. Equal only to itself. */
public final class Label {
  private final String name;
  private final List<Variable> params;

  public Label(String name, List<Variable> params) {
    this.name = name;
    this.params = List.copyOf(params);
  }

  /** What it is for, such as {@code While}; emitters number it. */
  public String name() {
    return name;
  }

  public List<Variable> params() {
    return params;
  }
}

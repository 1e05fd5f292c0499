package tau.core;

import java.util.List;
import java.util.function.UnaryOperator;
import tau.source.Source;
import tau.typed.Variable;
import tau.util.Lists;

/**
 * A whole lowered program, with as much of the prelude as it uses.
 *
 * @param files the user's files, the compiled one last
 */
public record CoreProgram(
    List<Source> files, List<Variable> globals, List<CoreFunction> functions) {
  /** The file that is being compiled, which the others are imported into. */
  public Source mainFile() {
    return Lists.last(files);
  }

  /** With each function changed. */
  public CoreProgram map(UnaryOperator<CoreFunction> change) {
    return with(Lists.map(functions, change));
  }

  public CoreProgram with(List<CoreFunction> others) {
    return new CoreProgram(files, globals, others);
  }
}

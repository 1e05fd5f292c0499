package tau.core;

import java.util.List;
import tau.source.Source;
import tau.typed.Variable;

/**
 * A whole lowered program, with as much of the prelude as it uses.
 *
 * @param files the user's files, the compiled one last
 */
public record CoreProgram(
    List<Source> files, List<Variable> globals, List<CoreFunction> functions) {
  /** The file that is being compiled, which the others are imported into. */
  public Source mainFile() {
    return files.get(files.size() - 1);
  }

  public CoreProgram with(List<CoreFunction> others) {
    return new CoreProgram(files, globals, others);
  }
}

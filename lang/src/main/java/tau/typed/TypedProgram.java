package tau.typed;

import java.util.List;
import java.util.Optional;
import tau.runtime.Entry;
import tau.source.Source;
import tau.util.Lists;

/**
 * A checked program, without the prelude's functions until it is monomorphised.
 *
 * @param files the user's files, each after its imports
 * @param exports the functions of the compiled file, which become public methods
 * @param functions all the others
 * @param initialisers Unit terms, to run in order, that assign each global once
 */
public record TypedProgram(
    List<Source> files,
    List<Function> exports,
    List<Function> functions,
    List<Variable> globals,
    List<Term> initialisers) {
  /** The file that is being compiled, which the others are imported into. */
  public Source mainFile() {
    return Lists.last(files);
  }

  /** The compiled file's {@code main}, else its {@code f}, else its only function. */
  public Optional<Function> entry() {
    for (String name : List.of("main", "f")) {
      for (Function function : exports) {
        if (function.symbol().name().equals(name)) {
          return Optional.of(function);
        }
      }
    }
    boolean adapted =
        exports.size() == 2 && exports.get(1).symbol().name().endsWith(Entry.ADAPTER_SUFFIX);
    return exports.size() == 1 || adapted ? Optional.of(exports.get(0)) : Optional.empty();
  }

  public List<Function> allFunctions() {
    return Lists.concat(exports, functions);
  }
}

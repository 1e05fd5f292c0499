package tau.explorer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a page shows. It reaches the scripts as JSON, which {@code contents.d.ts} describes.
 *
 * @param command the file and its arguments
 * @param source null if the file is Jasmin
 * @param code what ran, or would have; null if the program did not compile
 * @param other the same with {@code -O} the other way
 */
public record Contents(
    List<String> command,
    @Nullable TauSource source,
    List<Finding> findings,
    List<StageText> stages,
    @Nullable Bytecode code,
    @Nullable Bytecode other,
    @Nullable Run run) {

  /** The Tau files, with what the front end made of them as far as it got. */
  record TauSource(Sheet.Text sheet, List<Colouring.Word> words, List<SyntaxTree.Node> nodes) {}
}

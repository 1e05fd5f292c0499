package tau.explorer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Opcode;

/**
 * All that a program's page shows. It reaches the scripts as JSON, which {@code contents.d.ts}
 * describes.
 *
 * @param command the file and its arguments
 * @param source null if the file is Jasmin
 * @param findings those in the source
 * @param code what ran, or would have; null if the program did not compile
 * @param other the same with {@code -O} the other way, or ours beside a student's
 */
record PageContents(
    List<String> command,
    boolean optimised,
    @Nullable TauSource source,
    List<Finding> findings,
    List<StageText> stages,
    @Nullable Bytecode code,
    @Nullable Bytecode other,
    @Nullable RecordedRun run,
    @Nullable Comparison comparison,
    Map<String, Mnemonic> mnemonics) {

  /** The Tau files, with what the front end made of them as far as it got. */
  record TauSource(
      Sheet.SheetText sheet, List<Colouring.ColouredWord> words, List<TreeNode> nodes) {}

  record Mnemonic(String description, String effect) {}

  static Map<String, Mnemonic> instructionTable() {
    Map<String, Mnemonic> table = new LinkedHashMap<>();
    for (Opcode opcode : Opcode.values()) {
      table.put(opcode.mnemonic(), new Mnemonic(opcode.description(), opcode.effect()));
    }
    return table;
  }

  Page page() {
    Stream<String> styles = Stream.of("code", "drawings", "heap", "inspector", "stepper");
    return new Page("explorer/main", styles.map(name -> "explorer/" + name).toList(), this);
  }
}

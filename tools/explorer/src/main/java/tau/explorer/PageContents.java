package tau.explorer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Opcode;
import tau.source.Source;
import tau.util.Lists;

/**
 * All that a program's page shows. It reaches the scripts as JSON, which {@code contents.d.ts}
 * describes.
 */
final class PageContents {
  /** The Tau files, with what the front end made of them as far as it got. */
  record TauSource(
      Sheet.SheetText sheet, List<Colouring.ColouredWord> words, List<TreeNode> nodes) {}

  record Mnemonic(String description, String effect) {}

  /** The file and its arguments. */
  final List<String> command;

  boolean optimised;

  /** Null if the file is Jasmin. */
  @Nullable TauSource source;

  /** Those in the source. */
  List<Finding> findings = List.of();

  List<StageText> stages = List.of();

  /** What ran, or would have; null if the program did not compile. */
  @Nullable Bytecode code;

  /** The same with {@code -O} the other way, or ours beside a student's. */
  @Nullable Bytecode other;

  @Nullable RecordedRun run;
  @Nullable CompilerComparison comparison;
  final Map<String, Mnemonic> mnemonics = new LinkedHashMap<>();

  PageContents(Source main, RunRecorder recorder) {
    command = Lists.concat(List.of(main.name()), recorder.arguments());
    for (Opcode opcode : Opcode.values()) {
      mnemonics.put(opcode.mnemonic(), new Mnemonic(opcode.description(), opcode.effect()));
    }
  }

  WebPage page() {
    List<String> styles = List.of("code", "drawings", "heap", "inspector", "stepper");
    return new WebPage("explorer/main", Lists.map(styles, name -> "explorer/" + name), this);
  }
}

package tau.driver.commands;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.Option;
import tau.codegen.Pipeline;
import tau.codegen.Stage;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grammar.GrammarChecks;
import tau.jasmin.code.ClassDef;
import tau.jasmin.graph.GraphPrinter;
import tau.optimise.Remark;
import tau.source.Spelling;
import tau.syntax.Outline;

/** {@code tau show}: prints a program as one stage of the compiler leaves it. */
final class ShowCommand implements Command {
  private static final Option DOT = Usage.flag("dot", "print the tree or cfg for Graphviz to draw");

  private static final Option EXPLAIN =
      Usage.flag("explain", "with optimised: first list each rewrite, with its line");

  @Override
  public Usage usage() {
    StringBuilder description =
        new StringBuilder("Print a program as one stage of the compiler leaves it\n\nStages:\n");
    for (Stage stage : Stage.values()) {
      description.append(Usage.row(stage.word(), 11, stage.description()));
    }
    description.append(
        "\nWith --lexer or --grammar, FILE is in any language: it has tokens, a parse and a tree.\n");
    return new Usage(
        "show [OPTION...] STAGE FILE",
        description.toString(),
        "tau show types examples/fact.tau",
        List.of(
            Usage.OPTIMISE, DOT, EXPLAIN, InputTrial.GRAMMAR, InputTrial.LEXER, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) {
    Stage stage = stage(invocation.operand(0, "STAGE"), invocation);
    String file = invocation.lastOperand(1, "FILE");
    if (invocation.has(EXPLAIN) && stage != Stage.OPTIMISED) {
      throw invocation.misuse("--explain is for the stage optimised, not " + stage.word());
    }
    if (invocation.has(InputTrial.GRAMMAR) || invocation.has(InputTrial.LEXER)) {
      if (invocation.has(DOT) && stage != Stage.TREE) {
        throw invocation.misuse("--dot cannot draw " + stage.word());
      }
      return InputTrial.show(stage, file, invocation.has(DOT), invocation);
    } else if (GrammarChecks.handles(file)) {
      throw invocation.misuse("name " + file + " with --grammar or --lexer, and then an input");
    }
    if (stage == Stage.CFG) {
      List<ClassDef> classes =
          JasminFiles.isJasmin(file)
              ? JasminFiles.read(file)
              : Inputs.pipeline(file, invocation).classes();
      System.out.print(
          invocation.has(DOT) ? GraphPrinter.dot(classes) : GraphPrinter.text(classes));
      return 0;
    } else if (JasminFiles.isJasmin(file)) {
      throw invocation.misuse("the only stage of a .j file is cfg");
    }
    Pipeline pipeline = Inputs.pipeline(file, invocation);
    if (invocation.has(EXPLAIN)) {
      System.out.println(Remark.explain(pipeline.optimised().remarks()));
    }
    if (!invocation.has(DOT)) {
      System.out.print(stage.print(pipeline));
    } else if (stage == Stage.TREE) {
      System.out.print(Outline.of(pipeline.analysis().syntax().main()).dot());
    } else {
      throw invocation.misuse("--dot cannot draw " + stage.word());
    }
    return 0;
  }

  private static Stage stage(String word, Invocation invocation) {
    List<String> words = Arrays.stream(Stage.values()).map(Stage::word).toList();
    if (!words.contains(word)) {
      String known = "\n  stages:  " + String.join(" ", words);
      throw invocation.misuse(
          "there is no stage " + word + Spelling.suggestion(word, words) + known);
    }
    return Stage.valueOf(word.toUpperCase(Locale.ROOT));
  }
}

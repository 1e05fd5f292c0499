package tau.codegen;

import java.util.Locale;
import tau.core.CorePrinter;
import tau.jasmin.graph.GraphPrinter;
import tau.lexer.TokenPrinter;
import tau.parser.ParseTrace;
import tau.syntax.Outline;
import tau.syntax.SourcePrinter;
import tau.typed.TermPrinter;
import tau.typed.TypeListing;

/** What {@code tau show} can print, in the order of the pipeline, each with its one printer. */
public enum Stage {
  TOKENS("the words that the lexer finds"),
  PARSE("the parser's shifts and reductions"),
  TREE("the syntax tree"),
  RESOLVED("the source, with a number for each binding"),
  TYPES("the type of each function and binding"),
  MONO("a copy of each function for each type that it is used at"),
  MATCHES("matches as tests, and loops as jumps"),
  OPTIMISED("what -O makes of that"),
  CLOSURES("every function at the top level"),
  JASMIN("JVM assembly"),
  CFG("the basic blocks of each method, also of a .j file"),
  C("the program in C, after the run-time library that it needs");

  private final String description;

  Stage(String description) {
    this.description = description;
  }

  public String print(Pipeline pipeline) {
    return switch (this) {
      case TOKENS -> TokenPrinter.print(pipeline.source);
      case PARSE -> ParseTrace.print(pipeline.source, pipeline.host);
      case TREE -> Outline.of(pipeline.analysis().syntax().main()).text();
      case RESOLVED -> SourcePrinter.print(pipeline.analysis().resolved().program());
      case TYPES -> TypeListing.print(pipeline.typed());
      case MONO -> TermPrinter.print(pipeline.monomorphic.get());
      case MATCHES -> CorePrinter.print(pipeline.lowered.get());
      case OPTIMISED -> CorePrinter.print(pipeline.optimised().program());
      case CLOSURES -> CorePrinter.print(pipeline.firstOrder.get());
      case CFG -> GraphPrinter.text(pipeline.classes());
      case JASMIN -> Assembly.of(pipeline.classes()).text();
      case C -> pipeline.c().text();
    };
  }

  /** Its name on the command line. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String description() {
    return description;
  }
}

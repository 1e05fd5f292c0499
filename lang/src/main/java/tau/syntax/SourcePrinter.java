package tau.syntax;

import static tau.syntax.Doc.HARD_LINE;
import static tau.syntax.Doc.LINE;

import java.util.ArrayList;
import java.util.List;
import tau.util.Lists;

/**
 * Prints a syntax tree as Tau source that parses to the same tree. A name that has been resolved is
 * printed as its symbol.
 */
public final class SourcePrinter {
  private final OperatorTable operators;

  /** An operator that is not in the table gets parentheses wherever it meets another. */
  public SourcePrinter(OperatorTable operators) {
    this.operators = operators;
  }

  public static String print(SourceFile file) {
    return new SourcePrinter(OperatorTable.BUILT_IN.with(file.declarations())).text(file);
  }

  /** Of several files, each is headed by its name. */
  public static String print(Program program) {

    List<String> texts = new ArrayList<>();
    for (SourceFile file : program.files()) {
      OperatorTable operators = OperatorTable.BUILT_IN.with(program.visibleIn(file));
      String heading = program.files().size() > 1 ? "// " + file.source().name() + "\n" : "";
      texts.add(heading + new SourcePrinter(operators).text(file));
    }
    return String.join("\n", texts);
  }

  public String text(SourceFile file) {
    return String.join("\n", Lists.map(file.declarations(), each -> text(each) + "\n"));
  }

  public String text(Decl declaration) {
    return Doc.join(HARD_LINE, lines(declaration)).toString();
  }

  public String text(Exp exp) {
    return expressions().print(exp).toString();
  }

  private ExpPrinter expressions() {
    return new ExpPrinter(this, operators);
  }

  /** One, but for a function, which has one for each clause. */
  List<Doc> lines(Decl declaration) {
    return declaration instanceof Decl.Fun fun
        ? Lists.map(fun.clauses(), clause -> clause(fun.name(), clause))
        : List.of(line(declaration));
  }

  private Doc clause(Name function, Decl.Clause clause) {
    Doc params = PatternPrinter.params(clause.params());
    Doc result = PatternPrinter.annotation(clause.result());
    return expressions().after(Doc.of("fun ", name(function), params, result, " ="), clause.body());
  }

  private Doc line(Decl declaration) {
    if (declaration instanceof Decl.Val val) {
      Doc binding = PatternPrinter.param(val.binding());
      return expressions()
          .after(Doc.of(val.mutable() ? "var " : "val ", binding, " ="), val.value());
    } else if (declaration instanceof Decl.Data data) {
      Doc type = PatternPrinter.applied(data.name().text(), Lists.map(data.params(), Name::text));
      List<Doc> variants = Lists.map(data.variants(), SourcePrinter::variant);
      return Doc.hang(Doc.of("type ", type, " ="), Doc.join(Doc.of(LINE, "| "), variants));
    } else if (declaration instanceof Decl.Operator operator) {
      return Doc.of(
          operator.keyword(), " ", operator.symbol().text(), " = ", name(operator.function()));
    } else if (declaration instanceof Decl.Extern extern) {
      Doc params = Doc.list("(", PatternPrinter.types(extern.params()), ")");
      Doc result = PatternPrinter.annotation(extern.result());
      Doc head = Doc.of("extern fun ", name(extern.name()), params, result, " =");
      return Doc.hang(head, Literals.of(extern.target()));
    }
    return Doc.of("import ", Literals.of(((Decl.Import) declaration).path()));
  }

  private static Doc variant(Decl.Variant variant) {
    return PatternPrinter.applied(name(variant.name()), PatternPrinter.types(variant.fields()));
  }

  static String name(Name name) {
    return name.meaning() == null ? name.text() : name.symbol().toString();
  }
}

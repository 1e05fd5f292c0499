package tau.syntax;

import static tau.syntax.Doc.HARD_LINE;
import static tau.syntax.Doc.LINE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Prints a syntax tree as Tau source that parses to the same tree. A name that has been resolved is
 * printed as its symbol.
 */
public final class SourcePrinter implements Decl.Visitor<Doc> {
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
    return String.join("\n", file.declarations().stream().map(d -> text(d) + "\n").toList());
  }

  public String text(Decl declaration) {
    return declaration.accept(this).toString();
  }

  public String text(Exp exp) {
    return expressions().print(exp).toString();
  }

  private ExpPrinter expressions() {
    return new ExpPrinter(this, operators);
  }

  @Override
  public Doc visit(Decl.Fun node) {
    return Doc.join(HARD_LINE, clauses(node));
  }

  List<Doc> clauses(Decl.Fun function) {
    List<Doc> clauses = new ArrayList<>();
    for (Decl.Clause clause : function.clauses()) {
      Doc params = PatternPrinter.params(clause.params());
      Doc head =
          Doc.of(
              "fun ",
              name(function.name()),
              params,
              PatternPrinter.annotation(clause.result()),
              " =");
      clauses.add(expressions().after(head, clause.body()));
    }
    return clauses;
  }

  @Override
  public Doc visit(Decl.Val node) {
    Doc head = Doc.of(node.mutable() ? "var " : "val ", PatternPrinter.param(node.binding()), " =");
    return expressions().after(head, node.value());
  }

  @Override
  public Doc visit(Decl.Data node) {
    List<String> params = node.params().stream().map(Name::text).toList();
    List<Doc> variants =
        node.variants().stream()
            .map(
                variant ->
                    PatternPrinter.applied(
                        name(variant.name()), PatternPrinter.types(variant.fields())))
            .toList();
    Doc head = Doc.of("type ", PatternPrinter.applied(node.name().text(), params), " =");
    return Doc.hang(head, Doc.join(Doc.of(LINE, "| "), variants));
  }

  @Override
  public Doc visit(Decl.Import node) {
    return Doc.of("import ", Literals.of(node.path()));
  }

  @Override
  public Doc visit(Decl.Operator node) {
    String keyword = node.fixity().name().toLowerCase(Locale.ROOT);
    String level = node.fixity() == Decl.Fixity.PREFIX ? "" : " " + node.level();
    return Doc.of(keyword, level, " ", node.symbol().text(), " = ", name(node.function()));
  }

  @Override
  public Doc visit(Decl.Extern node) {
    Doc params = Doc.list("(", PatternPrinter.types(node.params()), ")");
    Doc head =
        Doc.of(
            "extern fun ",
            name(node.name()),
            params,
            PatternPrinter.annotation(node.result()),
            " =");
    return Doc.hang(head, Literals.of(node.target()));
  }

  static String name(Name name) {
    return name.meaning() == null ? name.text() : name.symbol().toString();
  }
}

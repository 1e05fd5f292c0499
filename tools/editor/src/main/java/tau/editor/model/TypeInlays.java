package tau.editor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import tau.checker.Analysis;
import tau.checker.SymbolIndex;
import tau.lexer.Token;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.syntax.Walker;

/** Shows the types that a Tau file leaves to inference, where they would be written. */
final class TypeInlays extends Walker {
  private final SymbolIndex index;
  private final NavigableMap<Integer, Span> closingBrackets = new TreeMap<>();
  private final List<FileModel.Inlay> inlays = new ArrayList<>();

  private TypeInlays(SymbolIndex index) {
    this.index = index;
  }

  static List<FileModel.Inlay> of(Analysis analysis, List<Token> tokens) {
    TypeInlays walker = new TypeInlays(analysis.index());
    for (Token token : tokens) {
      if (token.span().text().equals(")")) {
        walker.closingBrackets.put(token.span().start(), token.span());
      }
    }
    walker.walk(analysis.recovered().main());
    return walker.inlays;
  }

  @Override
  public void walk(Decl declaration) {
    if (declaration instanceof Decl.Val val) {
      add(val.binding());
    } else if (declaration instanceof Decl.Fun fun && fun.name().meaning() != null) {
      fun.clauses().forEach(clause -> clause.params().forEach(this::add));
      Decl.Clause first = fun.clauses().get(0);
      Map.Entry<Integer, Span> bracket = closingBrackets.lowerEntry(first.body().span().start());
      if (first.result() == null && bracket != null && bracket.getKey() > first.span().start()) {
        add(bracket.getValue(), index.definition(fun.name().symbol()).result());
      }
    }
    super.walk(declaration);
  }

  @Override
  public void walk(Exp exp) {
    if (exp instanceof Exp.Let let) {
      add(let.binding());
    } else if (exp instanceof Exp.Fn fn) {
      fn.params().forEach(this::add);
    }
    super.walk(exp);
  }

  private void add(Param param) {
    if (param.annotation() == null
        && param.pattern() instanceof Pattern.Var variable
        && variable.name().meaning() != null
        && !variable.name().text().isEmpty()) {
      add(variable.name().span(), index.definition(variable.name().symbol()).type());
    }
  }

  /** A type that an error hides in part would only mislead. */
  private void add(Span after, String type) {
    if (after.isUsers() && !type.isEmpty() && !type.contains("?")) {
      inlays.add(new FileModel.Inlay(after, ": " + type));
    }
  }
}

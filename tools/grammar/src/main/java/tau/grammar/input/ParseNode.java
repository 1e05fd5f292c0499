package tau.grammar.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.flex.Alphabet;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;
import tau.source.Span;
import tau.syntax.Outline;

/**
 * A node of a parse tree.
 *
 * @param rule null for a token
 * @param state the state that the parser entered when it pushed this node
 */
public record ParseNode(
    GrammarSymbol symbol,
    @Nullable Production rule,
    List<ParseNode> children,
    Span span,
    int state) {
  /** A rule that BNFC labels {@code _} builds no node, so one with a single child is left out. */
  public Outline outline() {
    ParseNode node = this;
    while (node.rule != null && node.rule.label().equals("_") && node.children.size() == 1) {
      node = node.children.get(0);
    }
    String name = node.symbol.toString();
    String detail =
        node.rule != null
            ? node.rule.label()
            : name.startsWith("\"") ? "" : Alphabet.visible(node.span.text());
    List<Outline> below = new ArrayList<>();
    for (ParseNode child : node.children) {
      below.add(child.outline());
    }
    return new Outline(name, detail, node.span, below);
  }
}

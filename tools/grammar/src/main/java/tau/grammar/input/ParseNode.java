package tau.grammar.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Phrases;
import tau.grammar.rules.Production;
import tau.source.Span;
import tau.syntax.Outline;
import tau.util.Lists;

/**
 * A node of a parse tree, and the parser's stack as it was when this node was on top.
 *
 * @param rule null for a token
 * @param state the state that the parser entered when it pushed this node
 * @param below the node under it on the stack; null for the bottom, which stands for no text
 */
public record ParseNode(
    GrammarSymbol symbol,
    @Nullable Production rule,
    List<ParseNode> children,
    Span span,
    int state,
    @Nullable ParseNode below) {
  /** A rule that BNFC labels {@code _} builds no node, so one with a single child is left out. */
  public Outline outline() {
    ParseNode node = this;
    while (node.rule != null && node.rule.label().equals("_") && node.children.size() == 1) {
      node = node.children.get(0);
    }
    String name = node.symbol.toString();
    String label = node.rule == null ? "" : node.rule.label();
    String detail =
        node.rule != null || name.startsWith("\"") ? label : Phrases.visible(node.span.text());
    return new Outline(name, detail, node.span, Lists.map(node.children, ParseNode::outline));
  }
}

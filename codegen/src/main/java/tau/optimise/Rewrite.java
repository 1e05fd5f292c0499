package tau.optimise;

import java.util.Set;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.source.Span;
import tau.typed.Effect;

/** One pass over one function. It overrides the nodes that it changes, and reports each change. */
abstract class Rewrite extends ExprRewriter {
  private static final int QUOTE_WIDTH = 40;

  final Census census;
  final Facts facts;
  private final String rule;
  private boolean changed;

  Rewrite(String rule, Census census) {
    this.rule = rule;
    this.census = census;
    this.facts = census.facts;
  }

  /** The census of the new function, or the same one if nothing changed. */
  final Census run() {
    CoreFunction rewritten = rewrite(census.function);
    return changed ? Census.of(rewritten, facts) : census;
  }

  /** For a change that only tidies up. */
  final void changed() {
    changed = true;
  }

  /** For a change that {@code --explain} lists, if it is to code that the user wrote. */
  final void changed(Span span, String description) {
    changed = true;
    if (span.isUsers()) {
      facts.remarks.add(new Remark(span, rule, description));
    }
  }

  final Set<Effect> effectsOf(Expr expr) {
    return EffectAnalysis.of(expr, census);
  }

  static String quote(Expr expr) {
    return "`" + expr.span().excerpt(QUOTE_WIDTH) + "`";
  }
}

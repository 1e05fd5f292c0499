package tau.checker;

import java.util.List;
import tau.source.Span;
import tau.syntax.Symbol;

/**
 * What is known of one symbol.
 *
 * @param type as Tau writes it, with {@code ?} for what an error hides. For the name of a type, it
 *     is that type: {@code Tree(a)}
 * @param result the part of a function's type after the arrow, or else ""
 * @param uses every mention but the declaration, file by file. Among them are the names of a
 *     function's later clauses, and the declared operators that stand for it
 */
public record Definition(Symbol symbol, String type, String result, List<Span> uses) {
  /** The name where it is declared. For the prelude's names, this is not the user's text. */
  public Span declaration() {
    return symbol.span();
  }
}

package tau.checker;

import java.util.List;
import tau.source.Span;
import tau.syntax.Symbol;

/** One mention of a symbol in the source: its declaration, or a use. */
public record Occurrence(Span span, Definition definition) {
  public Symbol symbol() {
    return definition.symbol();
  }

  public Span declaration() {
    return definition.declaration();
  }

  public List<Span> uses() {
    return definition.uses();
  }

  public String type() {
    return definition.type();
  }
}

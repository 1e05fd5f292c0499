package tau.editor.model;

import tau.source.Span;

/**
 * A name in a file.
 *
 * @param key equal for all mentions of one thing, in whichever file
 * @param declaration its name where it is declared; not the user's text if that is unknown
 */
public record Mention(Span span, String key, Role role, Span declaration) {
  public boolean isDeclaration() {
    return span.equals(declaration);
  }
}

package tau.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import tau.editor.model.FileModel;
import tau.editor.model.Mention;
import tau.editor.model.Role;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** Encodes a file's colours as the protocol's semantic tokens. */
final class Colours {
  private static final List<Role> ROLES = List.of(Role.values());

  static final SemanticTokensLegend LEGEND =
      new SemanticTokensLegend(Lists.map(ROLES, role -> role.tokenType), List.of());

  private Colours() {}

  /** Five numbers a token, each placed from the one before. None may overlap or span lines. */
  static SemanticTokens of(FileModel model) {
    Map<Integer, FileModel.Highlight> byStart = new TreeMap<>();
    model.highlights().forEach(each -> byStart.put(each.span().start(), each));
    for (Mention name : model.mentions()) {
      byStart.put(name.span().start(), new FileModel.Highlight(name.span(), name.role()));
    }
    Source source = model.source;
    List<Integer> data = new ArrayList<>();
    Position last = new Position(0, 0);
    int done = 0;
    for (FileModel.Highlight each : byStart.values()) {
      Span span = each.span();
      int lastLine = source.line(span.end());
      for (int line = span.line(); span.start() >= done && line <= lastLine; line++) {
        int start = Math.max(span.start(), source.lineSpan(line).start());
        int length = Math.min(span.end(), source.lineSpan(line).end()) - start;
        if (length > 0) {
          Position at = Positions.position(source, start);
          int down = at.getLine() - last.getLine();
          int across = at.getCharacter() - (down == 0 ? last.getCharacter() : 0);
          data.addAll(List.of(down, across, length, ROLES.indexOf(each.role()), 0));
          last = at;
        }
      }
      done = Math.max(done, span.end());
    }
    return new SemanticTokens(data);
  }
}

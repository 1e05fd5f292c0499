package tau.grammar.page;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.grammar.flex.LexRule;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.NameUse;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** A file's text, with the words to colour and the messages to show in it. */
record FileContents(String name, String text, List<Tint> tints, List<Remark> remarks) {
  record Tint(int start, int end, String kind) {}

  record Pointer(int line, String quoted, String text) {}

  /** A diagnostic. Its line is 0 if it is about the whole file. */
  record Remark(
      boolean error, int line, String message, List<Pointer> pointers, List<String> notes) {
    static Remark of(Diagnostic diagnostic) {
      List<Diagnostic.Label> labels = Lists.filter(diagnostic.labels(), it -> it.span().isUsers());
      List<Pointer> pointers =
          Lists.map(labels, it -> new Pointer(it.span().line(), it.span().excerpt(70), it.text()));
      int line = diagnostic.span().isUsers() ? diagnostic.span().line() : 0;
      return new Remark(
          diagnostic.isError(), line, diagnostic.message(), pointers, diagnostic.notes());
    }
  }

  static FileContents of(GrammarFile file, List<Diagnostic> found) {
    Set<String> terminals = new HashSet<>();
    ContextFreeGrammar grammar = file.grammar();
    if (grammar != null) {
      grammar.terminals().forEach(terminal -> terminals.add(terminal.name()));
    }
    List<Tint> tints = new ArrayList<>();
    for (NameUse each : file.occurrences()) {
      tints.add(tint(each.span(), terminals.contains(each.name()) ? "terminal" : "nonterminal"));
    }
    return of(file.source(), tints, found);
  }

  static FileContents of(LexerAnalysis analysis, List<Diagnostic> found) {
    List<Tint> tints = new ArrayList<>();
    for (LexRule rule : analysis.rules()) {
      tints.add(tint(rule.pattern(), "pattern"));
      rule.action().terminals().stream()
          .filter(each -> each.span().isUsers())
          .forEach(each -> tints.add(tint(each.span(), "terminal")));
    }
    analysis.macros().forEach(macro -> tints.add(tint(macro.span(), "nonterminal")));
    return of(analysis.source(), tints, found);
  }

  static FileContents of(Source source, List<Tint> tints, List<Diagnostic> found) {
    List<Tint> sorted =
        tints.stream().distinct().sorted(Comparator.comparing(Tint::start)).toList();
    List<Diagnostic> own = Lists.filter(found, d -> d.span().source().name().equals(source.name()));
    return new FileContents(
        new File(source.name()).getName(), source.text(), sorted, Lists.map(own, Remark::of));
  }

  private static Tint tint(Span span, String kind) {
    return new Tint(span.start(), span.end(), kind);
  }
}

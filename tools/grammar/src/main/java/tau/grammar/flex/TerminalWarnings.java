package tau.grammar.flex;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.JavaWords;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.Phrases;
import tau.source.Diagnostic;
import tau.util.Lists;

/** Checks a lexer and a grammar against each other. */
public final class TerminalWarnings {
  private TerminalWarnings() {}

  public static List<Diagnostic> check(ContextFreeGrammar grammar, CompiledLexer lexer) {
    List<String> declared = Lists.map(grammar.terminals(), GrammarSymbol::name);
    Set<String> given = new HashSet<>();
    List<Diagnostic> found = new ArrayList<>();
    for (NameUse use : Lists.flatMap(lexer.rules(), rule -> rule.action().terminals())) {
      if (given.add(use.name()) && !declared.contains(use.name()) && use.span().isUsers()) {
        found.add(lacking(use, declared));
      }
    }

    boolean delegates = delegates(lexer.java());
    Set<Integer> winners = new HashSet<>(lexer.ruleAt());
    for (GrammarSymbol terminal : grammar.terminals()) {
      if (grammar.usesOf(terminal).isEmpty() || !terminal.declaration().isUsers()) {
        continue;
      }
      List<LexRule> givers = lexer.rulesGiving(terminal.name());
      Diagnostic warning =
          Diagnostic.warning(terminal.declaration(), "the lexer never gives `" + terminal + "`")
              .label(grammar.usesOf(terminal).get(0).rule().span(), "this rule needs it");
      if (givers.isEmpty() && !lexer.java().contains(terminal.name()) && !delegates) {
        found.add(warning);
      } else if (!givers.isEmpty()
          && !Lists.any(givers, r -> r.isEndOfFile() || winners.contains(r.index()))) {
        found.add(warning.label(givers.get(0).pattern(), "this rule for it can never match"));
      }
    }
    return found;
  }

  /** Whether it returns a token that another class makes of the text, and so may give any. */
  private static boolean delegates(JavaWords java) {
    return IntStream.range(0, java.size())
        .filter(i -> java.get(i).equals("return") && java.get(i + 2).equals("."))
        .anyMatch(i -> !java.get(i + 3).equals("newSymbol") && java.get(i + 4).equals("("));
  }

  /** A name such as {@code sym.PLUS} must be CUP's; a bare one could be any constant. */
  private static Diagnostic lacking(NameUse use, List<String> declared) {
    String message = "the grammar has no terminal `" + use.name() + "`";
    return use.span().source().text().startsWith(".", use.span().start() - 1)
        ? Phrases.suggest(Diagnostic.error(use.span(), message), use.name(), declared)
        : Diagnostic.warning(use.span(), message);
  }
}

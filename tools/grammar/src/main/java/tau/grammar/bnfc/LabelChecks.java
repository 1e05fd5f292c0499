package tau.grammar.bnfc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;

/** Checks that the labels of a {@code .cf}, and its {@code define}s, make a syntax tree. */
final class LabelChecks {
  /** All the rules, with the internal ones. */
  final List<LabelledRule> rules = new ArrayList<>();

  private final Map<String, LabelledRule> byLabel = new HashMap<>();
  private final Map<String, Span> defined = new LinkedHashMap<>();
  private final List<Diagnostic> found;

  LabelChecks(List<Diagnostic> found) {
    this.found = found;
  }

  void define(Span label) {
    defined.put(label.text(), label);
  }

  void add(LabelledRule rule) {
    rules.add(rule);
    LabelledRule earlier = byLabel.putIfAbsent(rule.label(), rule);
    if (earlier != null && begins(rule.label(), Character::isUpperCase)) {
      String twice = "the label `" + rule.label() + "` is used twice";
      boolean alike =
          earlier.lhs().type().equals(rule.lhs().type())
              && earlier.childTypes().equals(rule.childTypes());
      Diagnostic fault =
          alike
              ? Diagnostic.warning(rule.span(), twice + ", which BNFC's Java back end refuses")
              : Diagnostic.error(rule.span(), twice + ", for different categories");
      found.add(fault.label(earlier.span(), "first here"));
    }
  }

  void finish() {
    for (LabelledRule rule : rules) {
      if (begins(rule.label(), Character::isLowerCase) && !defined.containsKey(rule.label())) {
        found.add(
            Diagnostic.error(rule.span(), "the label `" + rule.label() + "` has no `define`")
                .hint("a label that names a node of the tree begins with a capital"));
      }
    }
    // After an error, a rule may be missing that these checks would look for.
    if (!Lists.any(found, Diagnostic::isError)) {
      defined.values().forEach(this::checkDefine);
      checkTrees();
    }
  }

  private void checkDefine(Span label) {
    if (!begins(label.text(), Character::isLowerCase)) {
      found.add(Diagnostic.error(label, "a label that is defined begins with a small letter"));
    } else if (!byLabel.containsKey(label.text())) {
      found.add(Diagnostic.error(label, "no rule has the label `" + label.text() + "`"));
    }
  }

  /** A rule labelled {@code _} only passes a tree on, so each category needs another. */
  private void checkTrees() {
    Set<String> seen = new HashSet<>();
    Lists.filter(rules, rule -> !rule.label().equals("_")).forEach(r -> seen.add(r.lhs().type()));
    for (LabelledRule rule : rules) {
      if (!rule.lhs().isList() && seen.add(rule.lhs().type())) {
        String message = "`" + rule.lhs().type() + "` has no trees: all its rules are labelled `_`";
        found.add(
            Diagnostic.error(rule.lhs().span(), message)
                .hint("give it a rule whose label is a name"));
      }
    }
  }

  private static boolean begins(String label, IntPredicate kind) {
    return !label.isEmpty() && kind.test(label.charAt(0));
  }
}

package tau.grammar.cup;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tau.grammar.rules.JavaWords;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Span;
import tau.source.Spelling;

/** Finds the labels that an action uses and its rule lacks, which javac would report far away. */
final class ActionLabels {
  private static final List<String> SUFFIXES = List.of("", "left", "right", "xleft", "xright");

  /** Java's words that are no type, so that a name after one is not being declared. */
  private static final Set<String> KEYWORDS =
      words(
          "return new else case throw instanceof assert do yield default break continue try",
          "finally null true false this super class");

  /** Other names that an action may use undeclared: types, and the members of CUP's parser. */
  private static final Set<String> KNOWN =
      words(
          "int long short byte char float double boolean void var final parser sym stack tos",
          "cur_token symbolFactory action_obj lookahead lookahead_pos");

  private final List<List<RulePart>> rules = new ArrayList<>();
  private final Set<String> shared = new HashSet<>(KNOWN);
  private final Set<String> labels = new HashSet<>();

  private static Set<String> words(String... lines) {
    return Set.of(String.join(" ", lines).split(" "));
  }

  /** Actions see the fields of {@code action code} and {@code parser code}. */
  void sharedCode(Span code) {
    JavaWords java = JavaWords.of(List.of(code));
    int depth = 0;
    for (int i = 0; i < java.size(); i++) {
      depth += "{(".contains(java.get(i)) ? 1 : "})".contains(java.get(i)) ? -1 : 0;
      if (depth == 1) {
        shared.add(java.get(i));
      }
    }
  }

  void rule(List<RulePart> parts) {
    rules.add(parts);
    for (RulePart part : parts) {
      if (part.label() != null) {
        labels.add(part.label().text());
      }
    }
  }

  List<Diagnostic> check() {
    List<Diagnostic> found = new ArrayList<>();
    for (List<RulePart> parts : rules) {
      Map<String, Span> inScope = new LinkedHashMap<>();
      Set<String> locals = new HashSet<>();
      for (RulePart part : parts) {
        Span label = part.label();
        Span earlier = label == null ? null : inScope.put(label.text(), label);
        if (label != null && earlier != null) {
          found.add(
              Diagnostic.warning(label, "this rule has the label `" + label.text() + "` twice")
                  .label(earlier, "first here")
                  .note("javac will refuse the parser"));
        }
        if (part.isAction()) {
          for (Span use : freeNames(part.span(), inScope.keySet(), locals)) {
            found.add(missing(use, parts, inScope.keySet()));
          }
        }
      }
    }
    return found;
  }

  /** The first use of each variable that nothing declares. */
  private Collection<Span> freeNames(Span action, Set<String> inScope, Set<String> locals) {
    JavaWords java = JavaWords.of(List.of(action));
    inScope.forEach(label -> SUFFIXES.forEach(suffix -> locals.add(label + suffix)));
    Map<String, Span> free = new LinkedHashMap<>();
    for (int i = 0; i < java.size(); i++) {
      if (java.isName(i) && isDeclaration(java, i)) {
        locals.add(java.get(i));
      } else if (java.isName(i) && isVariable(java, i)) {
        free.putIfAbsent(java.get(i), java.span(i));
      }
    }
    free.keySet().removeAll(locals);
    return free.values();
  }

  private static boolean isDeclaration(JavaWords java, int i) {
    String before = java.get(i - 1);
    int end = i + 1;
    while (java.get(end).equals(",") && java.isName(end + 1)) {
      end += 2;
    }
    return (java.isName(i - 1) && !KEYWORDS.contains(before))
        || (List.of(">", "]", ",").contains(before) && "=;:".contains(java.get(end)))
        || List.of("break", "continue").contains(before)
        || java.get(java.get(end).equals(")") ? end + 1 : end).equals("->");
  }

  /** A name before a dot may be a package, and a capital one a class, unless it is a label too. */
  private boolean isVariable(JavaWords java, int i) {
    String name = java.get(i);
    if (KEYWORDS.contains(name)
        || shared.contains(name)
        || List.of(".", "::", "new", "case", "instanceof").contains(java.get(i - 1))
        || java.get(i + 1).equals("(")
        || (java.isName(i + 1) && !java.get(i + 1).equals("instanceof"))
        || (java.get(i - 1).equals("(") && java.get(i + 1).equals(")") && java.isName(i + 2))) {
      return false;
    }
    boolean lower = Character.isLowerCase(name.charAt(0));
    boolean qualifies = List.of(".", "<", ">", "[", "::").contains(java.get(i + 1));
    return (lower && !qualifies) || ((lower || !qualifies) && labels.contains(labelOf(name)));
  }

  private String labelOf(String name) {
    return labels.contains(name) ? name : name.replaceFirst("(?<=.)x?(left|right)$", "");
  }

  private Diagnostic missing(Span use, List<RulePart> parts, Set<String> inScope) {
    String label = labelOf(use.text());
    Diagnostic warning =
        Diagnostic.warning(
            use,
            "this action uses `" + use.text() + "`, but its rule has no label `" + label + "`");
    List<RulePart> bare = new ArrayList<>();
    for (RulePart part : parts) {
      if (part.label() != null && part.label().text().equals(label)) {
        return Diagnostic.warning(use, "this action runs before `" + label + "` has been read")
            .label(part.label(), "an action sees only the labels on its left");
      }
      if (part.label() == null && !part.isAction() && part.span().start() < use.start()) {
        bare.add(part);
      }
    }
    Optional<String> meant = Spelling.closest(label, inScope);
    if (meant.isPresent()) {
      return warning.hint("did you mean `" + meant.get() + "`?");
    }
    // By custom, terminals are in capitals, and most of them carry no value.
    if (bare.size() > 1) {
      bare.removeIf(part -> part.span().text().matches("[A-Z0-9_]+"));
    }
    if (bare.size() != 1) {
      return warning.hint("label the symbol whose value it needs, as `exp:" + label + "`");
    }
    Span symbol = bare.get(0).span();
    String labelled = "`" + symbol.text() + ":" + label + "`";
    return warning
        .label(symbol, "this has no label")
        .hint("write " + labelled)
        .fix(Fix.replace("Write " + labelled, symbol.after(), ":" + label));
  }
}

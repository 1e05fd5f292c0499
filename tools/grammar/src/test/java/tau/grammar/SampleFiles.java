package tau.grammar;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Fix;
import tau.source.Source;

/** Files for tests, and what the workbench says of them. */
final class SampleFiles {
  private SampleFiles() {}

  static Source example(String name) {
    return tau.host.SourceFiles.read("examples/grammars/" + name);
  }

  /** A grammar that declares each name of its rules: those in capitals are terminals. */
  static Source cup(String precedences, String rules) {
    Map<Boolean, List<String>> names =
        Pattern.compile("(?<![:%\\w])\\w+")
            .matcher(rules.replaceAll("(?s)\\{:.*?:}", ""))
            .results()
            .map(name -> name.group())
            .distinct()
            .collect(Collectors.partitioningBy(name -> name.matches("[A-Z]+")));
    String terminals = "terminal " + String.join(", ", names.get(true)) + ";";
    String nonterminals = " non terminal " + String.join(", ", names.get(false)) + ";\n";
    return Source.of("G.cup", terminals + nonterminals + precedences + "\n" + rules + "\n");
  }

  static Source flex(String macros, String rules) {
    return Source.of(
        "L.flex", "import java_cup.runtime.*;\n%%\n%cup\n" + macros + "\n%%\n" + rules + "\n");
  }

  static List<Diagnostic> check(Source... files) {
    return GrammarChecks.check(List.of(files), 0);
  }

  /** Each message after its line and severity. */
  static List<String> headlines(Source... files) {
    return check(files).stream()
        .map(
            d ->
                (d.span().isUsers() ? d.span().line() : 0)
                    + (d.isError() ? " error: " : " warning: ")
                    + d.message())
        .toList();
  }

  static Diagnostic only(Source... files) {
    List<Diagnostic> found = check(files);
    assertEquals(DiagnosticPrinter.PLAIN.print(found), 1, found.size());
    return found.get(0);
  }

  static void assertSays(Diagnostic diagnostic, String... phrases) {
    String text = DiagnosticPrinter.PLAIN.print(diagnostic);
    for (String phrase : phrases) {
      assertTrue(text + "lacks: " + phrase, text.contains(phrase));
    }
  }

  /** The file after a message's fix. */
  static Source fixed(Diagnostic diagnostic) {
    List<Fix.Edit> edits = new ArrayList<>(diagnostic.fixes().get(0).edits());
    edits.sort(Comparator.comparing(edit -> -edit.span().start()));
    Source source = edits.get(0).span().source();
    StringBuilder text = new StringBuilder(source.text());
    edits.forEach(edit -> text.replace(edit.span().start(), edit.span().end(), edit.text()));
    return Source.of(source.name(), text.toString());
  }
}

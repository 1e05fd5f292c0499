package tau.grader.judge;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Outcome;
import tau.grader.suite.CommandWords;
import tau.grader.suite.Exercise;
import tau.grader.suite.Run;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Source;

/** Explains the ways in which one test can fail, and keeps the files that the explanation names. */
final class Failures {
  private static final int MAX_DIAGNOSTICS = 3;
  private static final int MAX_REASON = 160;
  private static final int MAX_QUOTE = 40;
  private static final int MAX_KEPT_OUTPUT = 1 << 16;
  private static final String INPUT = "input.txt";

  private final Exercise exercise;
  private final Evidence evidence;
  private final List<Path> classPath;

  Failures(Exercise exercise, Evidence evidence, List<Path> classPath) {
    this.exercise = exercise;
    this.evidence = evidence;
    this.classPath = classPath;
  }

  Verdict ofCompiler(Kind kind, String reason, Path source, Outcome outcome) throws IOException {
    String errors = outcome.errors().replace(source.toString(), sourceName());
    Explanation explanation = start().block("the compiler's standard error", errors);
    if (!outcome.succeeded() && errors.isBlank()) {
      explanation.block("the compiler's standard output", outcome.output());
    }
    return finish(kind, reason, explanation, "");
  }

  Verdict ofAssembly(Product product, List<Diagnostic> faults) throws IOException {
    keep(product);

    return finish(Kind.INVALID_CODE, invalid(faults.get(0)), start().lines(print(faults)), "");
  }

  Verdict ofRun(Kind kind, Product product, Run run, Outcome outcome) throws IOException {
    keep(product);
    List<Diagnostic> findings = product.findings();
    Explanation explanation =
        start().block("arguments", CommandWords.join(run.arguments())).block("input", run.input());
    String reason = reason(kind, run, outcome);
    if (kind == Kind.INVALID_CODE && findings.stream().anyMatch(Diagnostic::isError)) {
      reason = invalid(findings.stream().filter(Diagnostic::isError).findFirst().orElseThrow());
      return finish(kind, reason, start().lines(print(findings)), "");
    }
    if (kind != Kind.INVALID_CODE) {
      explanation.outputs(run.output(), outcome.output());
      evidence.keep("expected.txt", run.output());
      String output = outcome.output();
      evidence.keep("actual.txt", output.substring(0, Math.min(output.length(), MAX_KEPT_OUTPUT)));
    }
    explanation.block("the run ended with", outcome.errors()).lines(print(findings));
    if (!product.listings().isEmpty()) {
      explanation.command("step through it", stepper(product, run));
    }
    return finish(kind, reason, explanation, outcome.output());
  }

  private static String reason(Kind kind, Run run, Outcome outcome) {
    if (kind != Kind.WRONG_OUTPUT) {
      String cause =
          outcome.errors().lines().findFirst().orElse("").replaceFirst("^.*?error: ", "");
      String expected = outcome.succeeded() ? ", but should have failed" : "";
      return "the program " + outcome.summary() + (cause.isEmpty() ? expected : ": " + cause);
    }
    List<String> wanted = run.output().lines().toList();
    List<String> printed = outcome.output().lines().toList();
    int line = Explanation.firstDifference(wanted, printed);
    String where = Math.max(wanted.size(), printed.size()) > 1 ? " on line " + (line + 1) : "";
    String early = outcome.calledExit() ? ", and the program " + outcome.summary() : "";
    return "expected " + quote(wanted, line) + where + " but got " + quote(printed, line) + early;
  }

  private static String quote(List<String> lines, int index) {
    return index < lines.size()
        ? '"' + Explanation.readable(lines.get(index), MAX_QUOTE) + '"'
        : "nothing";
  }

  private static String invalid(Diagnostic fault) {
    String line = fault.span().isUsers() ? " at line " + fault.span().line() : "";
    return "the Jasmin is wrong" + line + ": " + fault.message();
  }

  private static String print(List<Diagnostic> diagnostics) {
    return DiagnosticPrinter.PLAIN.print(diagnostics.stream().limit(MAX_DIAGNOSTICS).toList());
  }

  private String stepper(Product product, Run run) throws IOException {
    List<String> words = new ArrayList<>(List.of("tau", "debug"));
    if (!classPath.isEmpty()) {
      words.add("--class-path");
      words.add(
          classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    }
    if (!run.input().isEmpty()) {
      evidence.keep(INPUT, run.input());
      words.addAll(List.of("--input", evidence.nameOf(INPUT)));
    }
    words.add(product.listings().get(0).name());
    words.addAll(run.arguments());
    return CommandWords.join(words);
  }

  private void keep(Product product) throws IOException {
    for (Source listing : product.listings()) {
      evidence.keep(
          evidence.shown().relativize(Path.of(listing.name())).toString(), listing.text());
    }
  }

  private String sourceName() {
    return evidence.nameOf(exercise.fileName());
  }

  private Explanation start() {
    return new Explanation().source(sourceName(), exercise.test().program());
  }

  private Verdict finish(Kind kind, String why, Explanation explanation, String output)
      throws IOException {
    String reason = Explanation.readable(why, MAX_REASON);
    exercise.copyInto(evidence.folder());
    evidence.keep("why.txt", reason + "\n\n" + explanation);
    return new Verdict(exercise.name(), kind, 0, reason, explanation.toString(), output);
  }
}

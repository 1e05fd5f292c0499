package tau.grader.judge;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.ProcessOutcome;
import tau.grader.suite.CommandWords;
import tau.grader.suite.Exercise;
import tau.grader.suite.Phase;
import tau.grader.suite.Run;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** Explains the ways in which one test can fail, and keeps the files that the explanation names. */
record Failures(Exercise exercise, Evidence evidence, List<Path> gradersClassPath) {
  private static final int MAX_DIAGNOSTICS = 3;
  private static final int MAX_REASON = 160;
  private static final int MAX_QUOTE = 40;
  private static final int MAX_KEPT_OUTPUT = 1 << 16;
  private static final String INPUT = "input.txt";
  private static final String WHY = "why.txt";

  Verdict ofCompiler(Kind kind, String reason, Path source, ProcessOutcome outcome)
      throws IOException {
    String errors = outcome.errors().replace(source.toString(), sourceName());
    Explanation explanation =
        start().blockFrom("the compiler's standard error", errors, Rejections.crashLine(outcome));
    if (!errors.isBlank()) {
      evidence.keep("errors.txt", cut(errors));
    }
    if (exercise.isTau() ? !outcome.succeeded() && errors.isBlank() : !outcome.output().isBlank()) {
      explanation.block("the compiler's standard output", outcome.output());
    }
    explorer(explanation, firstRun());
    return finish(kind, reason.replace(source.toString(), sourceName()), explanation, "");
  }

  Verdict ofAssembly(Product product, List<Diagnostic> faults) throws IOException {
    keep(product);
    Span place = faults.get(0).span();
    Explanation explanation = start().lines(print(faults));
    if (product.printed() && StrayLines.isAt(place)) {
      String reason =
          "line "
              + place.line()
              + " of standard output is not Jasmin; if it is a message, print it to standard error";
      return finish(Kind.INVALID_CODE, reason, explanation, "");
    }
    explorer(explanation, firstRun());
    return finish(Kind.INVALID_CODE, invalid(faults.get(0)), explanation, "");
  }

  Verdict ofRun(Kind kind, Product product, Run run, ProcessOutcome outcome) throws IOException {
    keep(product);
    List<Diagnostic> findings = product.findings();
    Optional<Diagnostic> error = findings.stream().filter(Diagnostic::isError).findFirst();
    if (kind == Kind.INVALID_CODE && error.isPresent()) {
      Explanation explanation = start().lines(print(findings));
      explorer(explanation, run);
      return finish(kind, invalid(error.get()), explanation, "");
    }
    Explanation explanation = ofOutput(kind, run, outcome).lines(print(findings));
    if (!product.listings().isEmpty()) {
      String listing = product.listings().get(0).name();
      explanation.command("step through it", command(List.of("tau", "debug"), listing, run));
    }
    explorer(explanation, run);
    return finish(kind, reason(kind, run, outcome), explanation, outcome.output());
  }

  Verdict ofInterpreter(Kind kind, Path source, Run run, ProcessOutcome outcome)
      throws IOException {
    boolean crashed = Rejections.isCrash(outcome) && !Rejections.saysRefusal(exercise, outcome);
    String did = crashed ? Rejections.crash(outcome) : "reported an error in a valid program";
    String reason =
        kind == Kind.NOT_COMPILED ? "the interpreter " + did : reason(kind, run, outcome);
    Explanation explanation = ofOutput(kind, run, outcome);
    return finish(
        kind, reason.replace(source.toString(), sourceName()), explanation, outcome.output());
  }

  private Explanation ofOutput(Kind kind, Run run, ProcessOutcome outcome) throws IOException {
    Explanation explanation =
        start().block("arguments", CommandWords.join(run.arguments())).block("input", run.input());
    keepInput(run);
    if (kind != Kind.INVALID_CODE) {
      explanation.outputs(Outputs.compare(exercise.protocol(), run.output(), outcome.output()));
      evidence.keep("expected.txt", run.output());
      evidence.keep("actual.txt", cut(outcome.output()));
    }
    return explanation.blockFrom(
        "the run ended with", outcome.errors(), Rejections.crashLine(outcome));
  }

  private static String cut(String text) {
    return text.substring(0, Math.min(text.length(), MAX_KEPT_OUTPUT));
  }

  private String reason(Kind kind, Run run, ProcessOutcome outcome) {
    String saying = exercise.protocol().saying();
    if (kind == Kind.WRONG_ENDING && outcome.exited() && !saying.isEmpty()) {
      return "the program " + outcome.summary() + ", but should have failed saying " + saying;
    }
    if (kind != Kind.WRONG_OUTPUT) {
      String cause =
          outcome.errors().lines().findFirst().orElse("").replaceFirst("^.*?error: ", "");
      String expected = outcome.succeeded() ? ", but should have failed" : "";
      return "the program " + outcome.summary() + (cause.isEmpty() ? expected : ": " + cause);
    }
    Outputs outputs = Outputs.compare(exercise.protocol(), run.output(), outcome.output());
    List<String> wanted = outputs.wanted();
    List<String> printed = outputs.printed();
    int line = outputs.differing();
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

  /** The explorer reads Tau only. */
  private void explorer(Explanation explanation, Run run) throws IOException {
    boolean compiles = exercise.protocol().phase() == Phase.COMPILE;
    if (exercise.isTau() && compiles && !evidence.compiler().isEmpty()) {
      keepInput(run);
      List<String> start =
          List.of("tau", "explore", "--compiler", CommandWords.join(evidence.compiler()));
      explanation.command("see it in a browser", command(start, sourceName(), run));
    }
  }

  private String command(List<String> start, String file, Run run) {
    List<String> words = new ArrayList<>(start);
    List<Path> classPath = evidence.classPath().isEmpty() ? gradersClassPath : evidence.classPath();
    if (!classPath.isEmpty()) {
      words.add("--class-path");
      words.add(Lists.join(File.pathSeparator, classPath, Path::toString));
    }
    if (!run.input().isEmpty()) {
      words.addAll(List.of("--input", evidence.nameOf(INPUT)));
    }
    words.add(file);
    words.addAll(run.arguments());
    return CommandWords.join(words);
  }

  private void keepInput(Run run) throws IOException {
    if (!run.input().isEmpty()) {
      evidence.keep(INPUT, run.input());
    }
  }

  private void keep(Product product) throws IOException {
    for (Source listing : product.listings()) {
      evidence.keep(
          evidence.shown().relativize(Path.of(listing.name())).toString(), listing.text());
    }
  }

  /** A program that must be rejected has no run, and gets an empty one. */
  private Run firstRun() {
    return exercise.test().runs().stream()
        .findFirst()
        .orElse(new Run(List.of(), "", "", Optional.empty()));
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
    evidence.keep(WHY, reason + "\n\n" + explanation);
    String detail = explanation + "kept in " + evidence.nameOf(WHY) + "\n";
    return new Verdict(exercise.name(), kind, 0, reason, detail, output);
  }
}

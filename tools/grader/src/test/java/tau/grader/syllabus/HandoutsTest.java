package tau.grader.syllabus;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.Test;
import tau.generator.Feature;
import tau.grader.starter.Starter;
import tau.grader.suite.Exercise;
import tau.grader.suite.Labs;
import tau.grader.suite.Suite;

/** The handouts agree with the grammar, the run-time library, the starter and the table. */
public class HandoutsTest {
  @Test
  public void theirLabelsAreThoseOfTheWholeGrammar() throws IOException {
    String whole = Files.readString(Path.of("lang/Tau.cf"));
    for (String definition : Handouts.grammar(Labs.COUNT)) {
      String first = definition.substring(0, definition.indexOf(' '));
      assertTrue(definition, !first.endsWith(".") || whole.contains("\n" + first));
    }
  }

  @Test
  public void eachSolutionHasTheGrammarOfItsLab() throws IOException {
    for (int lab = 2; lab <= Labs.COUNT; lab++) {
      String grammar = Starter.sources(lab).get("Tau.cf");
      assertEquals(Set.copyOf(Handouts.grammar(lab)), Set.copyOf(Handouts.definitions(grammar)));
    }
  }

  @Test
  public void theStepsNameEachTestOnce() throws IOException {
    Pattern ending = Pattern.compile("(?s)\\*\\*(?:Passes|On target):\\*\\*.*?`\\.");
    Pattern range = Pattern.compile("`(\\S+)`(?:\\sto\\s`(\\S+)`)?");
    for (int lab = 1; lab <= Labs.COUNT; lab++) {
      List<String> tests = Suite.ofLab(lab).exercises().stream().map(Exercise::name).toList();
      List<String> named = new ArrayList<>();
      for (MatchResult step : ending.matcher(Handouts.text(lab)).results().toList()) {
        for (MatchResult each : range.matcher(step.group()).results().toList()) {
          String last = Objects.requireNonNullElse(each.group(2), each.group(1));
          assertTrue(each.group(), tests.containsAll(List.of(each.group(1), last)));
          named.addAll(tests.subList(tests.indexOf(each.group(1)), tests.indexOf(last) + 1));
        }
      }
      assertEquals(tests, named.stream().sorted().toList());
    }
  }

  @Test
  public void eachLinksToItsChapter() throws IOException {
    for (int lab = 1; lab <= Labs.COUNT; lab++) {
      assertTrue("lab " + lab, Handouts.text(lab).contains("](../../book-notes/"));
    }
  }

  @Test
  public void everyDescriptorOfTheRunTimeLibraryExists() throws Exception {
    Pattern call = Pattern.compile("`tau/Runtime/(\\w+)(\\(.*?)`");
    List<MatchResult> calls = call.matcher(Handouts.text(5) + Handouts.text(6)).results().toList();
    assertTrue(calls.size() > 10);
    for (MatchResult each : calls) {
      MethodType type = MethodType.fromMethodDescriptorString(each.group(2), null);
      Class<?> result =
          tau.Runtime.class.getMethod(each.group(1), type.parameterArray()).getReturnType();
      assertEquals(each.group(), type.returnType(), result);
    }
  }

  @Test
  public void everyBuiltInNameIsInTheHandoutOfItsLab() throws IOException {
    for (Feature feature : Feature.values()) {
      for (String name : feature.names()) {
        Pattern mention = Pattern.compile("[`*]" + name + "\\b");
        assertTrue(name, mention.matcher(Handouts.text(feature.lab())).find());
      }
    }
  }
}

package tau.workbench.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.Test;
import tau.host.SourceFiles;
import tau.jasmin.assemble.Assembler;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.print.Listing;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Fix;
import tau.source.Source;
import tau.source.Span;
import tau.workbench.JasminSamples;
import tau.workbench.Jvm;
import tau.workbench.disassemble.Disassembler;
import tau.workbench.link.ClassPath;
import tau.workbench.link.Classes;
import tau.workbench.link.Workspace;
import tau.workbench.read.JasminFile;
import tau.workbench.read.JasminReader;

/**
 * Changes valid methods at random: the checker must refuse exactly those that the JVM does. {@code
 * make mutants} raises the number of mutants.
 */
public class MutationTest {
  private static final int MUTANTS = Integer.getInteger("fuzz.mutants", 500);
  private static final long SEED = Long.getLong("fuzz.seed", 1);
  private static final int MAX_STATEMENTS = 150;

  private final Map<String, byte[]> library = new HashMap<>();
  private final List<ClassDef> written = new ArrayList<>();
  private final List<ClassDef> compiled = new ArrayList<>();

  @Test
  public void theVerdictIsTheJvms() throws Exception {
    List<Path> jars =
        List.of(Jvm.jarOf(Test.class), Jvm.jarOf(Class.forName("org.hamcrest.Matcher")));
    collectSeeds(jars);
    Random random = new Random(SEED);
    Mutator mutator = new Mutator(random, instructions());
    ClassPath classPath = new ClassPath(jars);
    List<String> disagreements = new ArrayList<>();
    int accepted = 0;
    for (int i = 0; i < MUTANTS; i++) {
      ClassDef seed = mutator.pick(random.nextBoolean() ? written : compiled);
      MethodDef method = roomy(seed.methods().get(0), random.nextInt(3));
      for (int changes = 1 + random.nextInt(5) / 2; changes > 0; changes--) {
        method = mutator.mutate(method);
      }
      String text = Listing.bare(seed.with(List.of(method))).text();
      String ours = ourObjection(text, classPath);
      String theirs = jvmObjection(text);
      accepted += theirs.isEmpty() ? 1 : 0;
      // After its verifier has passed a method, HotSpot can still trip over an odd jsr in it.
      boolean pastTheVerifier = theirs.contains("Illegal class file encountered");
      if (ours.isEmpty() != theirs.isEmpty() && !pastTheVerifier) {
        disagreements.add("JVM: " + theirs + "\nchecker: " + ours + "\n" + text);
      }
    }
    if (MUTANTS > 1000) {
      System.out.println(
          MUTANTS
              + " mutants, "
              + accepted
              + " of them valid; "
              + disagreements.size()
              + " disagreements");
    }
    disagreements.sort(Comparator.comparingInt(String::length));
    assertEquals(
        "",
        disagreements.stream()
            .limit(Integer.getInteger("fuzz.shown", 3))
            .collect(Collectors.joining("\n")));
    assertTrue("both verdicts must be common", accepted > MUTANTS / 20 && accepted < MUTANTS / 2);
  }

  /** Each seed is a class with just one of its methods. */
  private void collectSeeds(List<Path> jars) throws IOException {
    List<Path> files = new ArrayList<>(JasminSamples.in(JasminSamples.FAULTS.resolve("valid")));
    files.addAll(JasminSamples.in(JasminSamples.FAULTS.resolveSibling("verifier")));
    for (Path path : files) {
      JasminReader.read(SourceFiles.read(path.toString()))
          .orReject()
          .forEach(type -> split(type, written));
    }
    for (Path jar : jars) {
      library.putAll(Jvm.classesIn(jar));
    }
    new TreeMap<>(library)
        .forEach(
            (name, bytes) -> split(Disassembler.disassemble(name, bytes, false).type(), compiled));
  }

  private static void split(ClassDef type, List<ClassDef> seeds) {
    for (MethodDef method : type.methods()) {
      int size = method.code().statements().size();
      if (size > 3 && size < MAX_STATEMENTS) {
        seeds.add(type.with(List.of(method)));
      }
    }
  }

  private List<Instruction> instructions() {
    List<Instruction> all = new ArrayList<>(instructions(compiled));
    Collections.nCopies(20, instructions(written)).forEach(all::addAll);
    return all;
  }

  private List<Instruction> instructions(List<ClassDef> seeds) {
    return seeds.stream()
        .flatMap(type -> type.methods().get(0).code().statements().stream())
        .filter(Instruction.class::isInstance)
        .map(Instruction.class::cast)
        .filter(each -> each.targets().isEmpty() && !namesASample(each))
        .toList();
  }

  /** The samples are in no package, and the JVM could not load one from another. */
  private static boolean namesASample(Instruction instruction) {
    return instruction.operand() instanceof Member member
        ? !member.owner().contains("/") || member.descriptor().contains("Corners")
        : instruction.operand() instanceof Operand.ClassName type && !type.name().contains("/");
  }

  /** With exact limits, most mutants would fail for want of stack alone. */
  private static MethodDef roomy(MethodDef method, int extra) {
    Code code = method.code();
    return method.with(
        new Code(
            new Limit(code.stack().slots() + 2 * extra, Span.NONE),
            code.locals(),
            code.statements(),
            code.catches(),
            List.of(),
            code.end()));
  }

  /** Links are left out, as the JVM follows one only when the code gets there. */
  private static String ourObjection(String text, ClassPath classPath) {
    Workspace workspace = new Workspace(List.of(Source.of("Mutant.j", text)), classPath, null);
    JasminFile file = workspace.given().get(0);
    Classes classes = workspace.seenFrom(file);
    List<Diagnostic> faults = JasminChecker.verify(file, classes);
    faults.forEach(
        fault -> fault.fixes().forEach(fix -> assertRemoves(fault, fix, file, classPath)));
    return DiagnosticPrinter.PLAIN.print(faults.stream().filter(Diagnostic::isError).toList());
  }

  /** A fix may uncover later faults, but its own line must be rid of the one that it is for. */
  private static void assertRemoves(
      Diagnostic fault, Fix fix, JasminFile file, ClassPath classPath) {
    String text = JasminSamples.fixed(file.source().text(), fix);
    Workspace workspace = new Workspace(List.of(Source.of("Mutant.j", text)), classPath, null);
    JasminFile fixed = workspace.given().get(0);
    for (Diagnostic left : JasminChecker.verify(fixed, workspace.seenFrom(fixed))) {
      boolean same =
          left.message().equals(fault.message()) && left.span().line() == fault.span().line();
      assertFalse(
          fix.title() + "\n" + DiagnosticPrinter.PLAIN.print(List.of(left)) + text,
          same || !fixed.diagnostics().isEmpty() && file.diagnostics().isEmpty());
    }
  }

  private String jvmObjection(String text) throws ClassNotFoundException {
    Assembler.Assembled mutant = Assembler.assemble(text);
    Map<String, byte[]> classes = new HashMap<>(library);
    classes.put(mutant.name(), mutant.bytes());
    return Jvm.objection(Jvm.loader(classes), mutant.name());
  }
}

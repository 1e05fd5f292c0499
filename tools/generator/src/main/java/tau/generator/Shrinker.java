package tau.generator;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tau.parser.Parser;
import tau.syntax.Decl;
import tau.syntax.Exp;

/**
 * Makes a failing program small. It tries edits that know nothing of types or scopes, and keeps any
 * after which the program is smaller, still valid in its dialect, still ends, and still fails. A
 * program with a mistake keeps that mistake, and gets no other.
 */
public final class Shrinker {
  /** Most places take one type, so the first few constants that fit there stand for all. */
  private static final int CONSTANTS_TRIED = 4;

  private record Size(int weight, int characters) {
    static final Comparator<Size> ORDER =
        Comparator.comparingInt(Size::weight).thenComparingInt(Size::characters);
  }

  private final Dialect dialect;
  private final Predicate<Sample> fails;
  private final Set<String> tried = new HashSet<>();
  private final BooleanSupplier enough;
  private Sample best;
  private List<Decl> tree;

  private Shrinker(
      Sample sample, Dialect dialect, Predicate<Sample> fails, BooleanSupplier enough) {
    this.dialect =
        sample.mistake().isPresent()
            ? dialect
            : new Reference(sample.text()).limits(dialect).narrowed();
    this.fails = fails;
    this.enough = enough;
    best = sample;
    tree = Parser.parse(sample.source()).declarations();
  }

  /** {@code fails} is asked only about samples, each with its own expected outcome. */
  public static Sample shrink(Sample sample, Dialect dialect, Predicate<Sample> fails) {
    return shrink(sample, dialect, fails, () -> false);
  }

  /** The same, but it settles for the smallest so far as soon as {@code enough} holds. */
  public static Sample shrink(
      Sample sample, Dialect dialect, Predicate<Sample> fails, BooleanSupplier enough) {
    Shrinker shrinker = new Shrinker(sample, dialect, fails, enough);
    Sample before;
    do {
      before = shrinker.best;
      shrinker.shrinkDeclarations();
      shrinker.shrinkExpressions();
    } while (!shrinker.best.equals(before));
    shrinker.shrinkInput();
    return shrinker.best;
  }

  /** From the last, since a declaration can go only after those that use it. */
  private void shrinkDeclarations() {
    for (int i = tree.size() - 1; i >= 0; i--) {
      boolean improved = true;
      while (improved && i < tree.size()) {
        improved = improve(valid(new DeclarationEdits(tree, i, best.arguments(), dialect).all()));
      }
    }
  }

  /** From the outside in, so that large pieces go first. */
  private void shrinkExpressions() {
    List<Exp> sites = Edits.expressions(tree);
    int next = 0;
    while (next < sites.size()) {
      Exp site = sites.get(next);
      if (improve(replacing(site, ExpressionEdits.constants(dialect)).limit(CONSTANTS_TRIED))
          || improve(replacing(site, ExpressionEdits.reductions(site)))) {
        sites = Edits.expressions(tree);
      } else {
        next++;
      }
    }
  }

  private void shrinkInput() {
    List<String> lines = best.input().lines().map(line -> line + "\n").toList();
    for (int count = 0; count < lines.size(); count++) {
      Optional<Sample> shorter =
          new Reference(best.text())
              .run(best.arguments(), String.join("", lines.subList(0, count)))
              .filter(sample -> sample.expected().equals(best.expected()));
      if (shorter.isPresent()) {
        best = shorter.filter(fails).orElse(best);
        return;
      }
    }
  }

  private Stream<Sample> replacing(Exp site, Stream<Exp> replacements) {
    Stream<List<Decl>> edited = replacements.map(other -> Edits.replace(tree, site, other));
    return valid(edited.map(each -> new Candidate(each, best.arguments())));
  }

  private Stream<Sample> valid(Stream<Candidate> candidates) {
    Size limit = size(tree, Generator.print(tree));
    return candidates
        .takeWhile(candidate -> !enough.getAsBoolean())
        .flatMap(candidate -> ifValid(candidate, limit).stream());
  }

  private Optional<Sample> ifValid(Candidate candidate, Size limit) {
    String text = Generator.print(candidate.declarations());
    if (Size.ORDER.compare(size(candidate.declarations(), text), limit) >= 0) {
      return Optional.empty();
    }
    return best.mistake().isEmpty()
        ? Oracle.valid(text, candidate.arguments(), best.input(), dialect)
        : Oracle.faulty(text, dialect).filter(faulty -> message(faulty).equals(message(best)));
  }

  private static Optional<String> message(Sample sample) {
    return sample.mistake().map(Mistake::message);
  }

  private boolean improve(Stream<Sample> samples) {
    Optional<Sample> found =
        samples.filter(each -> tried.add(each.text() + each.arguments())).filter(fails).findFirst();
    if (found.isPresent()) {
      best = found.get();
      tree = Parser.parse(best.source()).declarations();
    }
    return found.isPresent();
  }

  /** A constant weighs less than a name, since it may free a declaration. */
  private static Size size(List<Decl> declarations, String text) {
    int weight = 12 * declarations.size();
    for (Exp exp : Edits.expressions(declarations)) {
      weight += exp instanceof Exp.Literal ? 1 : 2;
    }
    return new Size(weight, text.length());
  }
}

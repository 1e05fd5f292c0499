import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The ways in which a rule can need a type. Each makes its term suit, or rejects the program. */
final class Typing {
  /** The term as a value of the wanted type. A number may be widened, and nothing narrows. */
  Term fit(int line, Term term, Type wanted) {
    if (widens(term.type(), wanted)) return Term.primitive(wanted, Op.CONVERT, term);
    equate(line, term.type(), wanted);
    return term;
  }

  List<Term> fitAll(int line, List<Term> terms, List<Type> wanted) {
    requireCount(line, terms, wanted.size());
    return IntStream.range(0, terms.size())
        .mapToObj(i -> fit(line, terms.get(i), wanted.get(i)))
        .toList();
  }

  /** The terms, each fitted to the widest of their types. */
  List<Term> join(int line, List<Term> terms) {
    Type widest = terms.get(0).type();
    for (Term term : terms) {
      if (widens(widest, term.type())) widest = term.type();
      else if (!widens(term.type(), widest)) equate(line, term.type(), widest);
    }
    return fitAll(line, terms, Collections.nCopies(terms.size(), widest));
  }

  private boolean widens(Type from, Type to) {
    List<String> numbers = TypeClass.NUMBER.members;
    int rank = numbers.indexOf(from.name());
    return rank >= 0 && rank < numbers.indexOf(to.name());
  }

  void equate(int line, Type found, Type wanted) {
    if (!found.equals(wanted)) throw mismatch(line, found, wanted.toString());
  }

  Term require(int line, Term term, TypeClass wanted) {
    if (wanted.members.contains(term.type().name())) return term;
    throw mismatch(line, term.type(), wanted.description);
  }

  static void requireCount(int line, List<?> given, int wanted) {
    if (given.size() == wanted) return;
    throw new CompileError(line, "expected " + wanted + " in parentheses, not " + given.size());
  }

  private CompileError mismatch(int line, Type found, String wanted) {
    return new CompileError(line, "expected " + wanted + ", found " + found);
  }
}

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a {@code match}, and turns it into tests that try its cases from the top. */
record Matches(Checker checker) {
  private record Case(Shape shape, Optional<Term> guard) {}

  Term check(Exp.Match e) {
    Term value = checker.typing().settle(checker.check(e.subject()), Type.INT);
    Binding subject = Binding.val("_", value.type());
    Coverage coverage = new Coverage();
    List<Case> cases = new ArrayList<>();
    List<Term> bodies = new ArrayList<>();
    for (Exp.Case c : e.cases()) {
      int line = c.pattern().line();
      Shape shape = shape(c.pattern(), subject.type, new HashSet<>());
      if (!coverage.isUseful(shape)) throw new CompileError(line, "this case is never reached");
      if (c.guard().isEmpty()) coverage.add(shape);
      Checker inside = checker.with(variables(shape).toList());
      cases.add(new Case(shape, c.guard().map(guard -> inside.condition(line, guard))));
      bodies.add(inside.check(c.body()));
    }
    if (coverage.isUseful(Shape.any(subject))) {
      throw new CompileError(e.line(), "some value matches no case");
    }
    List<Term> joined = checker.typing().join(e.line(), bodies);
    return new Term.Let(subject, value, tests(subject, cases, joined));
  }

  /** Checks a pattern against the type of the value that it meets. */
  private Shape shape(Pattern pattern, Type type, Set<String> names) {
    Binding unnamed = Binding.val("_", type);
    if (pattern instanceof Exp.Literal p) {
      checker.typing().equate(p.line(), p.type(), type);
      int choices = p.type().equals(Type.BOOL) ? 2 : Integer.MAX_VALUE;
      return new Shape(unnamed, checker.check(p), choices, List.of());
    }
    Pattern.Name p = (Pattern.Name) pattern;
    Optional<Binding> constructor =
        checker.scope().bindings().stream()
            .filter(each -> each.kind == Binding.Kind.CONSTRUCTOR && each.name.equals(p.name()))
            .findFirst();
    if (constructor.isEmpty()) {
      if (!p.fields().isEmpty()) throw new CompileError(p.line(), p.name() + " is no constructor");
      Scope.declare(names, p.line(), p.name());
      return Shape.any(Binding.val(p.name(), type));
    }
    Type signature = constructor.get().type;
    checker.typing().equate(p.line(), signature.result(), type);
    Typing.requireCount(p.line(), p.fields(), signature.params().size());
    List<Shape> fields = new ArrayList<>();
    for (Pattern field : p.fields()) {
      fields.add(shape(field, signature.params().get(fields.size()), names));
    }
    int choices = checker.types().countConstructors(signature.result());
    return new Shape(unnamed, constructor.get(), choices, fields);
  }

  private static Stream<Binding> variables(Shape shape) {
    if (shape.isAny()) return Stream.of(shape.variable());
    return shape.fields().stream().flatMap(Matches::variables);
  }

  /** A case that matches jumps to the end with its value. One that does not falls to the next. */
  private static Term tests(Binding subject, List<Case> cases, List<Term> bodies) {
    Binding end = Binding.label("end", bodies.get(0).type());
    Term rest = Term.primitive(end.type, Op.FAIL, new Term.Const(Type.STRING, "no case matches"));
    for (int i = cases.size() - 1; i >= 0; i--) {
      Case c = cases.get(i);
      Term success = new Term.Jump(Type.UNIT, end, bodies.get(i));
      if (c.guard().isPresent()) success = when(c.guard().get(), success);
      rest = new Term.Seq(test(c.shape(), Term.load(subject), success), rest);
    }
    return new Term.Labelled(end, rest);
  }

  /** Runs {@code success} if the value has this shape, with the shape's variables bound. */
  private static Term test(Shape shape, Term value, Term success) {
    Term here = Term.load(shape.variable());
    if (shape.head() instanceof Term.Const literal) {
      success = when(Term.primitive(Type.BOOL, Op.EQ, here, literal), success);
    } else if (shape.head() instanceof Binding constructor) {
      for (int i = shape.fields().size() - 1; i >= 0; i--) {
        Shape field = shape.fields().get(i);
        success = test(field, new Term.Field(field.variable().type, constructor, i, here), success);
      }
      success = when(new Term.Is(constructor, here), success);
    }
    return new Term.Let(shape.variable(), value, success);
  }

  private static Term when(Term condition, Term then) {
    return new Term.If(condition, then, Term.UNIT);
  }
}

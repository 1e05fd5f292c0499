package tau.infer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Exp;
import tau.syntax.Unit;
import tau.typed.Constants;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TypedPattern;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * The typing rule of each expression.
 *
 * @param result of the nearest function, which {@code return} and the last value both give
 * @param expected the type wanted here, if known; it serves only to type an {@code fn}'s parameters
 * @param last whether this expression's value is the function's result
 */
record ExpChecker(
    TypingContext context, FunctionResult result, @Nullable Type expected, boolean last)
    implements Exp.Visitor<Term> {
  private static final Span WHEN = Source.library("", "when").lineSpan(1);

  Term infer(Exp exp) {
    return infer(exp, null);
  }

  Term infer(Exp exp, @Nullable Type wanted) {
    return exp.accept(new ExpChecker(context, result, wanted, false));
  }

  /** Checks a function's body, or the operand of a {@code return}. */
  Term result(Exp exp) {
    return result.add(branchOfResult(exp));
  }

  private Term branchOfResult(Exp exp) {
    boolean passesOn =
        exp instanceof Exp.Block
            || exp instanceof Exp.Let
            || exp instanceof Exp.Match
            || (exp instanceof Exp.If branch && branch.otherwise() != null);
    Term term = exp.accept(new ExpChecker(context, result, result.type(), passesOn));
    return passesOn ? term : result.note(term);
  }

  /** Checks a part whose value is the value of the whole, such as a branch. */
  Term value(Exp exp) {
    return last ? branchOfResult(exp) : infer(exp, expected);
  }

  @Override
  public Term visit(Exp.Literal node) {
    Object value = Constants.valueOf(node.value());
    return new Term.Literal(node.span(), context.ints().literal(value, node.span()), value);
  }

  @Override
  public Term visit(Exp.Var node) {
    Meaning meaning = context.environment().meaning(node.name().meaning());
    return meaning.reference(node.span(), context.instantiate(meaning, node.span()));
  }

  @Override
  public Term visit(Exp.Call node) {
    CallChecker call = new CallChecker(this, context, node.callee().span());
    return node.callee() instanceof Exp.Var name
        ? call.check(
            node.span(), context.environment().meaning(name.name().meaning()), node.arguments())
        : call.check(node.span(), infer(node.callee()), node.arguments());
  }

  @Override
  public Term visit(Exp.Unary node) {
    return new OperatorChecker(this, context).check(node);
  }

  @Override
  public Term visit(Exp.Binary node) {
    return new OperatorChecker(this, context).check(node);
  }

  @Override
  public Term visit(Exp.Index node) {
    Term array = array(node.array());
    List<Term> operands = List.of(array, index(node.index()));
    return new Term.Operation(node.span(), array.type().item(), Primitive.INDEX, operands);
  }

  @Override
  public Term visit(Exp.Store node) {
    Term array = array(node.array());
    Term index = index(node.index());
    Term value = coerced(node.value(), array.type().item(), CheckSite.Role.STORED, array.span());
    Type unit = Type.UNIT.from(node.span());
    return new Term.Operation(node.span(), unit, Primitive.STORE, List.of(array, index, value));
  }

  private Term array(Exp exp) {
    return coerced(exp, Type.array(context.fresh()), CheckSite.Role.ARRAY, exp.span());
  }

  private Term index(Exp exp) {
    return coerced(exp, Type.INT.from(exp.span()), CheckSite.Role.INDEX, exp.span());
  }

  Term coerced(Exp exp, Type type, CheckSite.Role role, Span cause) {
    Term term = infer(exp, type);
    return context.coerce(term, type, new CheckSite(role, term, cause));
  }

  @Override
  public Term visit(Exp.Assign node) {
    if (context.environment().meaning(node.variable().meaning()) instanceof Meaning.Value target) {
      Type type = target.variable().type();
      Term value = coerced(node.value(), type, CheckSite.Role.VARIABLE, node.variable().span());
      return new Term.Assign(node.span(), target.variable(), value);
    }
    return new Term.Erroneous(node.span(), List.of(infer(node.value())));
  }

  @Override
  public Term visit(Exp.Tuple node) {
    List<Term> items = new ArrayList<>();
    for (Exp item : node.items()) {
      items.add(infer(item, expectedPart(items.size())));
    }
    Type type = Type.tuple(Lists.map(items, Term::type)).from(node.span());
    return new Term.Construct(node.span(), type, type.constructor().constructors().get(0), items);
  }

  @Override
  public Term visit(Exp.ListOf node) {
    Join join = new Join(context, CheckSite.Role.ITEM, node.span());
    List<Term> items = new ArrayList<>();
    for (Exp item : node.items()) {
      items.add(join.add(infer(item, items.isEmpty() ? expectedPart(0) : join.type())));
    }
    items = join.widen(items);
    Type type = Type.list(join.type()).from(node.span());
    Span end = items.isEmpty() ? node.span() : Span.NONE;
    Term list = new Term.Construct(end, type, DataTypes.NIL, List.of());
    for (int i = items.size() - 1; i >= 0; i--) {
      Span span = i == 0 ? node.span() : Span.NONE;
      list = new Term.Construct(span, type, DataTypes.CONS, List.of(items.get(i), list));
    }
    return list;
  }

  private @Nullable Type expectedPart(int index) {
    return expected != null && index < expected.arguments().size()
        ? expected.arguments().get(index)
        : null;
  }

  @Override
  public Term visit(Exp.Block node) {
    return new BindingChecker(this, context).block(node);
  }

  @Override
  public Term visit(Exp.Let node) {
    return new BindingChecker(this, context).let(node);
  }

  @Override
  public Term visit(Exp.If node) {
    Term condition = condition(node.condition(), keyword(node, "if"));
    if (node.otherwise() == null) {
      Term then = coerced(node.then(), Type.UNIT, CheckSite.Role.LONE_BRANCH, node.span());
      Type type = then.type().isError() ? Type.ERROR : Type.UNIT.from(node.span());
      return new Term.If(node.span(), type, condition, then, Term.unit());
    }
    Join join = new Join(context, CheckSite.Role.BRANCH, node.span());
    Term then = join.add(value(node.then()));
    Term otherwise = join.add(value(node.otherwise()));
    List<Term> branches = join.widen(List.of(then, otherwise));
    return new Term.If(node.span(), join.type(), condition, branches.get(0), branches.get(1));
  }

  @Override
  public Term visit(Exp.Match node) {
    Term subject = infer(node.subject());
    Join join = new Join(context, CheckSite.Role.BRANCH, node.span());
    List<Term.Case> cases = new ArrayList<>();
    PatternChecker patterns = new PatternChecker(context, subject.type());
    for (Exp.Case each : node.cases()) {
      TypedPattern pattern = patterns.check(each.pattern());
      Term guard = each.guard() == null ? null : condition(each.guard(), WHEN);
      Term body = join.add(value(each.body()));
      cases.add(new Term.Case(each.pattern().span(), List.of(pattern), guard, body));
    }
    cases.replaceAll(each -> each.with(context.widen(each.body(), join.type())));
    return new Term.Match(node.span(), join.type(), Term.Form.MATCH, List.of(subject), cases);
  }

  @Override
  public Term visit(Exp.While node) {
    Term condition = condition(node.condition(), keyword(node, "while"));
    return new Term.While(node.span(), condition, infer(node.body()));
  }

  private Term condition(Exp exp, Span keyword) {
    return new OperatorChecker(this, context).condition(exp, keyword);
  }

  private static Span keyword(Exp exp, String keyword) {
    Span span = exp.span();
    return span.source().span(span.start(), Math.min(span.end(), span.start() + keyword.length()));
  }

  @Override
  public Term visit(Exp.Fn node) {
    List<Type> params =
        expected != null && expected.kind() == Kind.FUNCTION ? expected.params() : List.of();
    return FunctionChecker.lambda(context, node, keyword(node, "fn"), params);
  }

  @Override
  public Term visit(Exp.Return node) {
    Exp value = node.value() == null ? new Exp.Literal(node.span(), Unit.VALUE) : node.value();
    return new Term.Return(node.span(), context.fresh(), result(value));
  }

  @Override
  public Term visit(Exp.Break node) {
    return new Term.Break(node.span(), context.fresh());
  }

  @Override
  public Term visit(Exp.Continue node) {
    return new Term.Continue(node.span(), context.fresh());
  }

  @Override
  public Term visit(Exp.Missing node) {
    return new Term.Erroneous(node.span(), List.of());
  }
}

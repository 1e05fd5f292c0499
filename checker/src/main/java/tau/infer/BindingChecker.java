package tau.infer;

import java.util.ArrayList;
import java.util.List;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Param;
import tau.syntax.Unit;
import tau.typed.Function;
import tau.typed.Term;
import tau.typed.TypedPattern;
import tau.types.Substitution;
import tau.types.Type;
import tau.types.TypeTooLarge;
import tau.util.Lists;

/** Checks {@code let} and blocks. A block becomes a chain, each item around the rest. */
record BindingChecker(ExpChecker expressions, TypingContext context) {
  /** A checked item of a block. It becomes a term once the rest of the block is checked. */
  interface Step {
    Term before(Term rest);
  }

  record Binding(Span span, Span patternSpan, TypedPattern pattern, Term value) implements Step {
    @Override
    public Term before(Term rest) {
      if (pattern instanceof TypedPattern.Bind name) {
        return new Term.Let(span, rest.type(), name.variable(), value, rest);
      }
      Term.Case only = new Term.Case(patternSpan, List.of(pattern), null, rest);
      return new Term.Match(span, rest.type(), Term.Form.BINDING, List.of(value), List.of(only));
    }
  }

  Term let(Exp.Let node) {
    return bind(node.span(), node.binding(), node.value()).before(expressions.value(node.body()));
  }

  Binding bind(Span span, Param binding, Exp exp) {
    Span patternSpan = binding.pattern().span();
    Term value;
    Type type;
    if (binding.annotation() == null) {
      value = expressions.infer(exp);
      // Where the name is damaged too, so is its scope, and a guess at its type does no harm.
      if (context.log().isDamaged(exp.span()) && !context.log().isDamaged(patternSpan)) {
        value = new Term.Erroneous(value);
      }
      type = value.type();
      Substitution.variablesOf(type); // Refuses a type that has grown too large.
    } else {
      type = context.annotations().read(binding.annotation());
      value = expressions.coerced(exp, type, CheckSite.Role.ANNOTATION, patternSpan);
    }
    TypedPattern pattern = PatternChecker.check(context, binding.pattern(), type);
    context.ints().bound(pattern, value);
    return new Binding(span, patternSpan, pattern, value);
  }

  Term block(Exp.Block node) {
    List<Item> items = new ArrayList<>(node.items());
    Span close = node.span().source().span(node.span().end() - 1, node.span().end());
    Exp last = new Exp.Literal(close, Unit.VALUE);
    if (!items.isEmpty() && Lists.last(items) instanceof Exp exp) {
      last = exp;
      items.remove(items.size() - 1);
    }
    List<Step> steps = new ArrayList<>();
    for (Item item : items) {
      try {
        steps.add(step(item));

      } catch (TypeTooLarge tooLarge) {
        context.log().add(tooLarge.at(item.span()));
      }
    }
    Term chain = expressions.value(last);
    if (context.log().isDamaged(last.span())) {
      chain = new Term.Erroneous(chain);
    }
    for (int i = steps.size() - 1; i >= 0; i--) {
      chain = steps.get(i).before(chain);
    }
    return chain;
  }

  private Step step(Item item) {
    if (item instanceof Decl.Val val) {
      return bind(val.span(), val.binding(), val.value());
    }
    if (item instanceof Decl.Fun fun) {
      FunctionChecker local = FunctionChecker.declare(context.deeper(), fun);
      Function function = FunctionChecker.inferGroup(List.of(local)).get(0);
      return rest -> new Term.LetFun(fun.span(), rest.type(), function, rest);
    }
    Term term = expressions.infer((Exp) item);
    return rest -> new Term.Sequence(term.span(), rest.type(), term, rest);
  }
}

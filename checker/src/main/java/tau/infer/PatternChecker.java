package tau.infer;

import java.util.ArrayList;
import java.util.List;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Wording;
import tau.syntax.Pattern;
import tau.syntax.Symbol;
import tau.syntax.Unit;
import tau.typed.Constants;
import tau.typed.TypedPattern;
import tau.typed.TypedPattern.Any;
import tau.typed.TypedPattern.Bind;
import tau.typed.TypedPattern.Con;
import tau.typed.TypedPattern.Invalid;
import tau.typed.TypedPattern.Literal;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.DataTypes;
import tau.types.Type;
import tau.util.Lists;

/** Checks a pattern against the type of its subject, and makes a variable for each name in it. */
final class PatternChecker {
  private final TypingContext context;
  private Type subject;

  PatternChecker(TypingContext context, Type subject) {
    this.context = context;
    this.subject = subject;
  }

  static TypedPattern check(TypingContext context, Pattern pattern, Type subject) {
    return new PatternChecker(context, subject).infer(pattern);
  }

  /** Checks the next case's pattern. One mismatch is enough, as the subject may be the mistake. */
  TypedPattern check(Pattern pattern) {
    TypedPattern checked = infer(pattern);
    subject = checked instanceof Invalid ? Type.ERROR : subject;
    return checked;
  }

  static Variable declare(TypingContext context, Symbol symbol, Type type, boolean global) {
    boolean mutable = symbol.kind() == Symbol.Kind.VARIABLE;
    Variable variable = new Variable(symbol.name(), type, symbol.span(), mutable, global);
    context.environment().define(symbol, new Meaning.Value(variable));
    return variable;
  }

  private TypedPattern infer(Pattern pattern) {
    if (pattern instanceof Pattern.Var var) {
      return new Bind(declare(context, var.name().symbol(), subject, false));
    } else if (pattern instanceof Pattern.Literal literal) {
      return literal(literal);
    } else if (pattern instanceof Pattern.ListOf list) {
      return list(list);
    } else if (pattern instanceof Pattern.Con con) {
      return named(con);
    } else if (pattern instanceof Pattern.Cons) {
      return constructed(DataTypes.CONS, pattern.parts(), pattern.span());
    } else if (pattern instanceof Pattern.Tuple) {
      Constructor tuple = DataTypes.tuple(pattern.parts().size()).constructors().get(0);
      return constructed(tuple, pattern.parts(), pattern.span());
    }
    return new Any();
  }

  private TypedPattern literal(Pattern.Literal node) {
    Object value = Constants.valueOf(node.value());
    Type type = context.ints().literal(value, node.span());
    if (type.kind().widensTo(subject.kind())) {
      return new Literal(Constants.widen(value, subject.kind()));
    }
    if (!expect(type, node.span())) {
      return new Invalid();
    }
    return value == Unit.VALUE ? new Any() : new Literal(value);
  }

  private TypedPattern list(Pattern.ListOf node) {
    TypedPattern list = constructed(DataTypes.NIL, List.of(), node.span());
    if (list instanceof Invalid) {
      return invalid(node.items());
    }
    List<TypedPattern> items =
        Lists.map(node.items(), item -> check(context, item, subject.item()));
    for (int i = items.size() - 1; i >= 0; i--) {
      list = new Con(DataTypes.CONS, List.of(items.get(i), list));
    }
    return list;
  }

  private TypedPattern named(Pattern.Con node) {
    if (!(context.environment().meaning(node.name().meaning()) instanceof Meaning.Con con)) {
      return invalid(node.fields());
    }
    Symbol symbol = node.name().symbol();
    Constructor constructor = con.constructor();
    if (constructor.arity() != node.fields().size()) {
      String has = "`" + symbol.name() + "` has " + Wording.countOrNo(constructor.arity(), "field");
      context
          .log()
          .add(
              Diagnostic.error(node.span(), has + ", but this pattern has " + node.fields().size())
                  .label(symbol.span(), "declared here"));
      return invalid(node.fields());
    }
    return constructed(constructor, node.fields(), node.span());
  }

  private TypedPattern constructed(Constructor constructor, List<Pattern> parts, Span span) {
    Type generic = constructor.owner().of(constructor.owner().params());
    if (!expect(context.unifier().instantiate(generic, context.level(), span), span)) {
      return invalid(parts);
    }
    List<Type> types = constructor.fieldsIn(subject);
    List<TypedPattern> fields = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      fields.add(check(context, parts.get(i), types.get(i)));
    }
    return new Con(constructor, fields);
  }

  /** The names inside a wrong pattern are still bound, at the error type. */
  private Invalid invalid(List<Pattern> parts) {
    parts.forEach(part -> check(context, part, Type.ERROR));
    return new Invalid();
  }

  private boolean expect(Type type, Span span) {
    return context.unify(
        subject, type.from(span), new CheckSite(CheckSite.Role.PATTERN, span, span));
  }
}

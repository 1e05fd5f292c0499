package tau.parser;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.lexer.Numbers;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.syntax.SourceFile;
import tau.syntax.TypeExp;
import tau.syntax.Unit;
import tau.util.Lists;

/** The actions of Tau.cup: each builds the node for the rule that the parser is reducing. */
final class TreeBuilder {
  private final TreeParser rule;
  private final Parser parser;

  TreeBuilder(TreeParser rule, Parser parser) {
    this.rule = rule;
    this.parser = parser;
  }

  SourceFile file(List<Decl> declarations) {
    return new SourceFile(rule.span().source(), Clauses.group(declarations, Decl.class));
  }

  // Declarations

  Decl function(Token name, List<Param> params, @Nullable TypeExp result, Exp body) {
    Span span = rule.span();
    return new Decl.Fun(
        span, name(name), List.of(new Decl.Clause(span, name.span(), params, result, body)));
  }

  Decl constant(Param binding, Exp value) {
    return new Decl.Val(rule.span(), false, binding, value);
  }

  Decl variable(Token name, @Nullable TypeExp type, Exp value) {
    return new Decl.Val(rule.span(), true, new Param(namePattern(name), type), value);
  }

  Decl data(Token name, List<Token> params, List<Decl.Variant> variants) {
    List<Name> names = Lists.map(params, TreeBuilder::name);
    return new Decl.Data(rule.span(), name(name), names, List.copyOf(variants));
  }

  Decl.Variant variant(Token name, List<TypeExp> fields) {
    return new Decl.Variant(rule.span(), name(name), List.copyOf(fields));
  }

  Decl importOf(Token path) {
    return new Decl.Import(rule.span(), (String) value(path), null);
  }

  Decl infixDecl(Decl.Fixity fixity, Token level, Token symbol, Token function) {
    int number = (Integer) value(level);
    if (number < 1 || number > 9) {
      rule.errors.add(ActionErrors.badLevel(level.span()));
    }
    return new Decl.Operator(rule.span(), fixity, number, operator(symbol), name(function));
  }

  Decl prefixDecl(Token symbol, Token function) {
    return new Decl.Operator(rule.span(), Decl.Fixity.PREFIX, 0, operator(symbol), name(function));
  }

  Decl extern(Token name, List<TypeExp> params, TypeExp result, Token target) {
    return new Decl.Extern(rule.span(), name(name), params, result, (String) value(target));
  }

  Item local(Decl declaration) {
    if (declaration instanceof Item item) {
      return item;
    }
    rule.errors.add(ActionErrors.notLocal(declaration));
    return new Exp.Missing(rule.span());
  }

  // Expressions

  Exp let(Param binding, Exp value, Exp body) {
    return new Exp.Let(rule.span(), binding, value, body);
  }

  Exp ifOf(Exp condition, Exp then, @Nullable Exp otherwise) {
    return new Exp.If(rule.span(), condition, then, otherwise);
  }

  Exp loop(Exp condition, Exp body) {
    return new Exp.While(rule.span(), condition, body);
  }

  Exp fn(List<Param> params, Exp body) {
    return new Exp.Fn(rule.span(), params, body);
  }

  Exp returnOf(@Nullable Exp value) {
    return new Exp.Return(rule.span(), value);
  }

  Exp breakOf() {
    return new Exp.Break(rule.span());
  }

  Exp continueOf() {
    return new Exp.Continue(rule.span());
  }

  Exp assign(Exp target, Exp value) {
    if (target instanceof Exp.Var variable) {
      return new Exp.Assign(rule.span(), variable.name(), value);
    }
    if (target instanceof Exp.Index element) {
      return new Exp.Store(rule.span(), element.array(), element.index(), value);
    }
    rule.errors.add(ActionErrors.notAssignable(target));
    return new Exp.Missing(rule.span());
  }

  /** For every rule of the form {@code exp OPERATOR exp}. */
  Exp binary() {
    return new Exp.Binary(rule.span(), rule.value(0), operator(rule.value(1)), rule.value(2));
  }

  Exp unary(Exp operand) {
    return new Exp.Unary(rule.span(), operator(rule.value(0)), operand);
  }

  /** A minus sign on a number is part of the literal, so that -2147483648 fits. */
  Exp negation(Exp operand) {
    if (operand instanceof Exp.Literal literal
        && literal.value() instanceof Number number
        && literal.span().end() == rule.span().end()
        && !literal.span().source().text().startsWith("-", literal.span().start())) {
      if (isLeast(number)) {
        rule.errors.remove(rule.errors.size() - 1);
      }
      return literal(negative(number));
    }
    return unary(operand);
  }

  private static Object negative(Number number) {
    if (number instanceof Integer) {
      return -number.intValue();
    } else if (number instanceof Long) {
      return -number.longValue();
    } else if (number instanceof Double) {
      return -number.doubleValue();
    }
    return ((BigDecimal) number).negate();
  }

  /** A literal token. One that fits only when negated is an error until it is. */
  Exp.Literal literal() {
    Token token = rule.value(0);
    if (isLeast(value(token))) {
      rule.errors.add(Numbers.tooLarge(token.span()));
    }
    return new Exp.Literal(token.span(), value(token));
  }

  private static boolean isLeast(Object value) {
    return value.equals(Integer.MIN_VALUE) || value.equals(Long.MIN_VALUE);
  }

  Exp.Literal literal(Object value) {
    return new Exp.Literal(rule.span(), value);
  }

  Exp use(Token name) {
    return name.text().isEmpty()
        ? new Exp.Missing(name.span())
        : new Exp.Var(name.span(), name(name));
  }

  Exp call(Exp callee, List<Exp> arguments) {
    return new Exp.Call(rule.span(), callee, arguments);
  }

  Exp bareCall(Token callee, Exp argument) {
    return call(use(callee), List.of(argument));
  }

  Exp index(Exp array, Exp index) {
    return new Exp.Index(rule.span(), array, index);
  }

  Exp parenthesised(Exp inner) {
    parser.parentheses.put(inner, rule.span());
    return inner;
  }

  Exp tuple(Exp first, List<Exp> rest) {
    rest.add(0, first);
    return new Exp.Tuple(rule.span(), List.copyOf(rest));
  }

  Exp list(List<Exp> items) {
    return new Exp.ListOf(rule.span(), items);
  }

  Exp block(List<Item> items) {
    return new Exp.Block(rule.span(), Clauses.group(items, Item.class));
  }

  Exp match(Exp subject, List<Exp.Case> cases) {
    return new Exp.Match(rule.span(), subject, List.copyOf(cases));
  }

  Exp.Case caseOf(Pattern pattern, @Nullable Exp guard, Exp body) {
    return new Exp.Case(rule.span(), pattern, guard, body);
  }

  // Patterns

  Pattern wildcard() {
    return new Pattern.Wildcard(rule.span());
  }

  Pattern namePattern(Token name) {
    return new Pattern.Var(name.span(), name(name));
  }

  Pattern literalPattern(Exp.Literal literal) {
    if (literal.value() instanceof Double) {
      rule.errors.add(ActionErrors.doublePattern(literal.span()));
    }
    return new Pattern.Literal(literal.span(), literal.value());
  }

  Pattern negativePattern(Exp.Literal literal) {
    if (negation(literal) instanceof Exp.Literal negative) {
      return literalPattern(negative);
    }
    rule.errors.add(Diagnostic.error(rule.span(), "only a number can be negative"));
    return wildcard();
  }

  Pattern consPattern(Pattern head, Pattern tail) {
    return new Pattern.Cons(rule.span(), head, tail);
  }

  Pattern conPattern(Token name, List<Pattern> fields) {
    return new Pattern.Con(rule.span(), name(name), List.copyOf(fields));
  }

  Pattern tuplePattern(List<Pattern> items) {
    if (items.isEmpty()) {
      return new Pattern.Literal(rule.span(), Unit.VALUE);
    }
    return items.size() == 1 ? items.get(0) : new Pattern.Tuple(rule.span(), items);
  }

  Pattern listPattern(List<Pattern> items) {
    return new Pattern.ListOf(rule.span(), items);
  }

  // Types

  TypeExp namedType(Token name, List<TypeExp> arguments) {
    return new TypeExp.Named(rule.span(), name(name), List.copyOf(arguments));
  }

  TypeExp tupleType(List<TypeExp> items) {
    if (items.isEmpty()) {
      rule.errors.add(ActionErrors.emptyType(rule.span()));
      return new TypeExp.Named(rule.span(), new Name(rule.span(), ""), List.of());
    }
    return items.size() == 1 ? items.get(0) : new TypeExp.Tuple(rule.span(), items);
  }

  TypeExp functionType(List<TypeExp> params, TypeExp result) {
    return new TypeExp.Function(rule.span(), params, result);
  }

  // Lists

  <T> List<T> none() {
    return new ArrayList<>();
  }

  /** For {@code list ::= item}. */
  <T> List<T> one() {
    List<T> list = none();
    list.add(rule.value(0));
    return list;
  }

  /** For {@code list ::= list SEPARATOR item}. */
  <T> List<T> more() {
    List<T> list = rule.value(0);
    list.add(rule.value(rule.length() - 1));
    return list;
  }

  /** For {@code list ::= list1}, when the list is complete. */
  <T> List<T> all() {
    return List.copyOf(rule.<List<T>>value(0));
  }

  private Name operator(Token token) {
    parser.hasDeclaredOperators |= token.kind() == TokenKind.OPERATOR;
    return name(token);
  }

  private static Name name(Token token) {
    return new Name(token.span(), token.text());
  }

  private static Object value(Token literal) {
    return Objects.requireNonNull(literal.value());
  }
}

package tau.resolve;

import java.util.ArrayList;
import java.util.List;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Span;
import tau.syntax.BuiltInOperator;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.syntax.Rewriter;
import tau.syntax.Symbol;
import tau.util.Lists;

/** Resolves the names inside one top-level declaration, and checks where its jumps stand. */
final class BodyResolver extends Rewriter {
  private final Scopes scopes;
  private final TypeResolver types;
  private final DiagnosticLog errors;
  private final List<Name> uses = new ArrayList<>();
  private boolean inFunction;
  private boolean inLoop;

  BodyResolver(Scopes scopes, TypeResolver types) {
    this.scopes = scopes;
    this.types = types;
    this.errors = scopes.errors;
  }

  /** Every name that was read or assigned. */
  List<Name> uses() {
    return uses;
  }

  /** The function's own name is bound already. */
  Decl.Fun clauses(Decl.Fun fun) {
    List<Decl.Clause> clauses = new ArrayList<>();
    for (Decl.Clause clause : fun.clauses()) {
      Exp.Fn fn = function(clause.span(), clause.params(), clause.body(), fun.clauses().size() > 1);
      clauses.add(
          new Decl.Clause(
              clause.span(),
              clause.name(),
              fn.params(),
              types.optional(clause.result()),
              fn.body()));
    }
    return new Decl.Fun(fun.span(), fun.name(), new ClauseOrder(errors).place(fun, clauses));
  }

  /** A declaration in a block is in scope from the next item; a {@code fun} in its body too. */
  @Override
  public Decl rewrite(Decl declaration) {
    if (declaration instanceof Decl.Fun fun) {
      Name name = scopes.bind(fun.name(), Symbol.Kind.FUNCTION);
      return clauses(new Decl.Fun(fun.span(), name, fun.clauses()));
    }
    Decl.Val val = (Decl.Val) declaration;
    Exp value = rewrite(val.value());
    Param binding = new Param(binder().bind(val), types.optional(val.binding().annotation()));
    return new Decl.Val(val.span(), val.mutable(), binding, value);
  }

  @Override
  public Exp visit(Exp.Var node) {
    return new Exp.Var(node.span(), use(scopes.lookUp(node.name())));
  }

  @Override
  public Exp visit(Exp.Unary node) {
    return BuiltInOperator.of(node.operator(), true) != null
        ? super.visit(node)
        : call(
            node,
            scopes.function(FileScope.Sort.PREFIX_OPERATOR, node.operator()),
            List.of(node.operand()));
  }

  @Override
  public Exp visit(Exp.Binary node) {
    return BuiltInOperator.of(node.operator(), false) != null
        ? super.visit(node)
        : call(
            node,
            scopes.function(FileScope.Sort.INFIX_OPERATOR, node.operator()),
            List.of(node.left(), node.right()));
  }

  private Exp call(Exp operation, Name function, List<Exp> operands) {
    List<Exp> arguments = Lists.map(operands, this::rewrite);
    return new Exp.Call(operation.span(), new Exp.Var(function.span(), use(function)), arguments);
  }

  @Override
  public Exp visit(Exp.Assign node) {
    Name name = use(scopes.lookUp(node.variable()));
    if (name.meaning() != null && name.symbol().kind() != Symbol.Kind.VARIABLE) {
      errors.add(
          Diagnostic.error(name.span(), "`" + name.text() + "` cannot be assigned")
              .label(name.symbol().span(), "this is not a `var`")
              .hint("only a variable declared as `var " + name.text() + " = ...` can change"));
    }
    return new Exp.Assign(node.span(), name, rewrite(node.value()));
  }

  @Override
  public Exp visit(Exp.Block node) {
    int scope = scopes.enter();
    Exp block = super.visit(node);
    scopes.leave(scope);
    return block;
  }

  @Override
  public Exp visit(Exp.Let node) {
    Exp value = rewrite(node.value());
    int scope = scopes.enter();
    Exp let = new Exp.Let(node.span(), bind(node.binding(), binder()), value, rewrite(node.body()));
    scopes.leave(scope);
    return let;
  }

  @Override
  public Exp visit(Exp.Fn node) {
    return function(node.span(), node.params(), node.body(), false);
  }

  private Exp.Fn function(Span span, List<Param> written, Exp writtenBody, boolean oneOfSeveral) {
    boolean wasInFunction = inFunction;
    boolean wasInLoop = inLoop;
    inFunction = true;
    inLoop = false;
    int scope = scopes.enter();
    PatternResolver binder = new PatternResolver(scopes, oneOfSeveral);
    List<Param> params = Lists.map(written, param -> bind(param, binder));
    Exp body = rewrite(writtenBody);
    scopes.leave(scope);
    inFunction = wasInFunction;
    inLoop = wasInLoop;
    return new Exp.Fn(span, params, body);
  }

  @Override
  public Exp visit(Exp.Match node) {
    Exp subject = rewrite(node.subject());
    List<Exp.Case> cases = new ArrayList<>();
    for (Exp.Case each : node.cases()) {
      int scope = scopes.enter();
      Pattern pattern = new PatternResolver(scopes, true).resolve(each.pattern());
      Exp guard = each.guard() == null ? null : rewrite(each.guard());
      cases.add(new Exp.Case(each.span(), pattern, guard, rewrite(each.body())));
      scopes.leave(scope);
    }
    return new Exp.Match(node.span(), subject, cases);
  }

  @Override
  public Exp visit(Exp.While node) {
    boolean wasInLoop = inLoop;
    inLoop = true;
    Exp loop = super.visit(node);
    inLoop = wasInLoop;
    return loop;
  }

  @Override
  public Exp visit(Exp.Return node) {
    if (!inFunction) {
      errors.add(Diagnostic.error(node.span(), "`return` is outside any function"));
    }
    return super.visit(node);
  }

  @Override
  public Exp visit(Exp.Break node) {
    requireLoop(node.span());
    return node;
  }

  @Override
  public Exp visit(Exp.Continue node) {
    requireLoop(node.span());
    return node;
  }

  private void requireLoop(Span jump) {
    if (!inLoop) {
      errors.add(
          Diagnostic.error(jump, "`" + jump.text() + "` is outside any loop")
              .hint("it needs a `while` around it, inside the same `fun` or `fn`"));
    }
  }

  private PatternResolver binder() {
    return new PatternResolver(scopes, false);
  }

  private Param bind(Param param, PatternResolver binder) {
    return new Param(binder.resolve(param.pattern()), types.optional(param.annotation()));
  }

  private Name use(Name name) {
    if (name.meaning() != null) {
      uses.add(name);
    }
    return name;
  }
}

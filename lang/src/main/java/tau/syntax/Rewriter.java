package tau.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.util.Lists;

/**
 * The default traversal: it copies every expression of a tree, from left to right, so that a
 * rewrite overrides only the nodes that it changes. Patterns and types are kept as they are.
 */
public abstract class Rewriter implements Exp.Visitor<Exp> {
  public SourceFile rewrite(SourceFile file) {
    return new SourceFile(file.source(), Lists.map(file.declarations(), this::rewrite));
  }

  /** Every declaration passes through here, in a block too. */
  public Decl rewrite(Decl declaration) {
    if (declaration instanceof Decl.Val val) {
      return new Decl.Val(val.span(), val.mutable(), val.binding(), rewrite(val.value()));
    }
    if (declaration instanceof Decl.Fun fun) {
      return new Decl.Fun(fun.span(), fun.name(), Lists.map(fun.clauses(), this::rewriteClause));
    }
    return declaration;
  }

  /** Every expression passes through here. */
  public Exp rewrite(Exp exp) {
    return exp.accept(this);
  }

  private Decl.Clause rewriteClause(Decl.Clause old) {
    return new Decl.Clause(old.span(), old.name(), old.params(), old.result(), rewrite(old.body()));
  }

  private Item rewriteItem(Item item) {
    return item instanceof Exp exp ? rewrite(exp) : (Item) rewrite((Decl) item);
  }

  private List<Exp> rewriteAll(List<Exp> exps) {
    return Lists.map(exps, this::rewrite);
  }

  private @Nullable Exp rewriteIfAny(@Nullable Exp exp) {
    return exp == null ? null : rewrite(exp);
  }

  @Override
  public Exp visit(Exp.Literal node) {
    return node;
  }

  @Override
  public Exp visit(Exp.Var node) {
    return node;
  }

  @Override
  public Exp visit(Exp.Call node) {
    return new Exp.Call(node.span(), rewrite(node.callee()), rewriteAll(node.arguments()));
  }

  @Override
  public Exp visit(Exp.Unary node) {
    return new Exp.Unary(node.span(), node.operator(), rewrite(node.operand()));
  }

  @Override
  public Exp visit(Exp.Binary node) {
    return new Exp.Binary(
        node.span(), rewrite(node.left()), node.operator(), rewrite(node.right()));
  }

  @Override
  public Exp visit(Exp.Index node) {
    return new Exp.Index(node.span(), rewrite(node.array()), rewrite(node.index()));
  }

  @Override
  public Exp visit(Exp.Assign node) {
    return new Exp.Assign(node.span(), node.variable(), rewrite(node.value()));
  }

  @Override
  public Exp visit(Exp.Store node) {
    return new Exp.Store(
        node.span(), rewrite(node.array()), rewrite(node.index()), rewrite(node.value()));
  }

  @Override
  public Exp visit(Exp.Tuple node) {
    return new Exp.Tuple(node.span(), rewriteAll(node.items()));
  }

  @Override
  public Exp visit(Exp.ListOf node) {
    return new Exp.ListOf(node.span(), rewriteAll(node.items()));
  }

  @Override
  public Exp visit(Exp.Block node) {
    return new Exp.Block(node.span(), Lists.map(node.items(), this::rewriteItem));
  }

  @Override
  public Exp visit(Exp.Let node) {
    return new Exp.Let(node.span(), node.binding(), rewrite(node.value()), rewrite(node.body()));
  }

  @Override
  public Exp visit(Exp.If node) {
    return new Exp.If(
        node.span(),
        rewrite(node.condition()),
        rewrite(node.then()),
        rewriteIfAny(node.otherwise()));
  }

  @Override
  public Exp visit(Exp.While node) {
    return new Exp.While(node.span(), rewrite(node.condition()), rewrite(node.body()));
  }

  @Override
  public Exp visit(Exp.Fn node) {
    return new Exp.Fn(node.span(), node.params(), rewrite(node.body()));
  }

  @Override
  public Exp visit(Exp.Match node) {
    Exp subject = rewrite(node.subject());
    List<Exp.Case> cases = new ArrayList<>();
    for (Exp.Case arm : node.cases()) {
      cases.add(
          new Exp.Case(arm.span(), arm.pattern(), rewriteIfAny(arm.guard()), rewrite(arm.body())));
    }
    return new Exp.Match(node.span(), subject, List.copyOf(cases));
  }

  @Override
  public Exp visit(Exp.Return node) {
    return new Exp.Return(node.span(), rewriteIfAny(node.value()));
  }

  @Override
  public Exp visit(Exp.Break node) {
    return node;
  }

  @Override
  public Exp visit(Exp.Continue node) {
    return node;
  }

  @Override
  public Exp visit(Exp.Missing node) {
    return node;
  }
}

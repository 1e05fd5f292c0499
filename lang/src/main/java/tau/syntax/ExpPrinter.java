package tau.syntax;

import static tau.syntax.Doc.HARD_LINE;
import static tau.syntax.Doc.LINE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tau.syntax.Decl.Fixity;
import tau.syntax.OperatorTable.Infix;
import tau.util.Lists;

/** Lays out expressions for {@link SourcePrinter}, with only the parentheses that they need. */
final class ExpPrinter implements Exp.Visitor<Doc> {
  /** What comes after an expression. An open form at its right end would take that in. */
  private enum Next {
    NOTHING,
    ELSE,
    OPERATOR
  }

  private final SourcePrinter declarations;
  private final OperatorTable operators;
  private final Next next;

  ExpPrinter(SourcePrinter declarations, OperatorTable operators) {
    this(declarations, operators, Next.NOTHING);
  }

  private ExpPrinter(SourcePrinter declarations, OperatorTable operators, Next next) {
    this.declarations = declarations;
    this.operators = operators;
    this.next = next;
  }

  private ExpPrinter before(Next what) {
    return new ExpPrinter(declarations, operators, what);
  }

  /** An expression that ends where the current one does. */
  Doc print(Exp exp) {
    boolean takesNext =
        switch (next) {
          case NOTHING -> false;
          case ELSE -> exp instanceof Exp.If test && test.otherwise() == null;
          case OPERATOR -> isOpen(exp);
        };
    return takesNext ? parenthesised(exp) : exp.accept(this);
  }

  /** An expression that a keyword, a comma or a bracket ends. */
  private Doc inner(Exp exp) {
    return exp.accept(before(Next.NOTHING));
  }

  private List<Doc> inner(List<Exp> exps) {
    return Lists.map(exps, this::inner);
  }

  private Doc parenthesised(Exp exp) {
    return Doc.of("(", inner(exp), ")");
  }

  /** A body after its head. One that indents its own inside starts on the head's line. */
  Doc after(Object head, Exp body) {
    return hugs(body) ? Doc.of(head, " ", print(body)) : Doc.hang(head, print(body));
  }

  private static boolean hugs(Exp body) {
    return body instanceof Exp.Block || body instanceof Exp.Match;
  }

  private static boolean isOpen(Exp exp) {
    return exp instanceof Exp.Let
        || exp instanceof Exp.If
        || exp instanceof Exp.While
        || exp instanceof Exp.Fn
        || exp instanceof Exp.Return
        || exp instanceof Exp.Break
        || exp instanceof Exp.Continue;
  }

  private static boolean isAssignment(Exp exp) {
    return exp instanceof Exp.Assign || exp instanceof Exp.Store;
  }

  private static boolean isSigned(Exp exp) {
    return exp instanceof Exp.Unary
        || (exp instanceof Exp.Literal literal && Literals.of(literal.value()).startsWith("-"));
  }

  /** What is called or indexed. */
  private Doc subject(Exp exp) {
    boolean loose = isOpen(exp) || isAssignment(exp) || isSigned(exp) || exp instanceof Exp.Binary;
    return loose ? parenthesised(exp) : inner(exp);
  }

  @Override
  public Doc visit(Exp.Literal node) {
    return Doc.of(Literals.of(node.value()));
  }

  @Override
  public Doc visit(Exp.Var node) {
    return Doc.of(SourcePrinter.name(node.name()));
  }

  @Override
  public Doc visit(Exp.Call node) {
    return Doc.of(subject(node.callee()), Doc.list("(", inner(node.arguments()), ")"));
  }

  @Override
  public Doc visit(Exp.Unary node) {
    String operator = node.operator().text();
    Exp operand = node.operand();
    if (isSigned(operand)) {
      return Doc.of(operator, " ", print(operand));
    }
    boolean wouldFold =
        operator.equals("-")
            && operand instanceof Exp.Literal literal
            && literal.value() instanceof Number;
    boolean loose = isAssignment(operand) || operand instanceof Exp.Binary;
    return Doc.of(operator, wouldFold || loose ? parenthesised(operand) : print(operand));
  }

  @Override
  public Doc visit(Exp.Binary node) {
    return Doc.group(chain(node));
  }

  /** Operators of one level share a group, so that they all start a line or none does. */
  private Doc chain(Exp.Binary node) {
    Doc left = before(Next.OPERATOR).operand(node, node.left(), Fixity.INFIXL);
    Doc right = operand(node, node.right(), Fixity.INFIXR);
    return Doc.of(left, Doc.indent(LINE, node.operator().text(), " "), right);
  }

  /** {@code side} is the associativity that lets an operand of the same level go bare. */
  private Doc operand(Exp.Binary parent, Exp operand, Fixity side) {
    if (!(operand instanceof Exp.Binary child)) {
      return isAssignment(operand) ? parenthesised(operand) : Doc.indent(print(operand));
    }
    Optional<Infix> outer = operators.infix(parent.operator().text());
    Optional<Infix> inner = operators.infix(child.operator().text());
    if (outer.isPresent() && outer.equals(inner) && outer.get().fixity() == side) {
      return chain(child);
    }
    boolean tighter =
        outer.isPresent() && inner.isPresent() && inner.get().level() > outer.get().level();
    return Doc.indent(tighter ? print(child) : parenthesised(child));
  }

  @Override
  public Doc visit(Exp.Index node) {
    return element(node.array(), node.index());
  }

  private Doc element(Exp array, Exp index) {
    return Doc.of(subject(array), "[", inner(index), "]");
  }

  @Override
  public Doc visit(Exp.Assign node) {
    return after(SourcePrinter.name(node.variable()) + " :=", node.value());
  }

  @Override
  public Doc visit(Exp.Store node) {
    return after(Doc.of(element(node.array(), node.index()), " :="), node.value());
  }

  @Override
  public Doc visit(Exp.Tuple node) {
    return Doc.list("(", inner(node.items()), ")");
  }

  @Override
  public Doc visit(Exp.ListOf node) {
    return Doc.list("[", inner(node.items()), "]");
  }

  @Override
  public Doc visit(Exp.Block node) {
    List<Doc> items = new ArrayList<>();
    for (Item item : node.items()) {
      items.addAll(item instanceof Exp exp ? List.of(inner(exp)) : declarations.lines((Decl) item));
    }
    return Doc.block(items);
  }

  @Override
  public Doc visit(Exp.Let node) {
    Doc head = Doc.of("let ", PatternPrinter.param(node.binding()), " =");
    Doc binding = before(Next.NOTHING).after(head, node.value());
    return Doc.group(binding, " in", LINE, print(node.body()));
  }

  @Override
  public Doc visit(Exp.If node) {
    return Doc.group(branches(node));
  }

  /** A run of {@code else if}s shares a group, so that its branches line up. */
  private Doc branches(Exp.If node) {
    Doc test = Doc.of("if ", Doc.indent(inner(node.condition())), " then");
    Exp otherwise = node.otherwise();
    if (otherwise == null) {
      return after(test, node.then());
    }
    Doc first = Doc.of(before(Next.ELSE).after(test, node.then()), hugs(node.then()) ? " " : LINE);
    if (otherwise instanceof Exp.If more && (more.otherwise() != null || next == Next.NOTHING)) {
      return Doc.of(first, "else ", branches(more));
    }
    return Doc.of(first, after("else", otherwise));
  }

  @Override
  public Doc visit(Exp.While node) {
    return after(Doc.of("while ", Doc.indent(inner(node.condition())), " do"), node.body());
  }

  @Override
  public Doc visit(Exp.Fn node) {
    return after(Doc.of("fn", PatternPrinter.params(node.params()), " ->"), node.body());
  }

  @Override
  public Doc visit(Exp.Match node) {
    List<Doc> cases = new ArrayList<>();
    for (Exp.Case arm : node.cases()) {
      Doc guard = arm.guard() == null ? Doc.of() : Doc.of(" when ", inner(arm.guard()));
      Doc head = Doc.of("| ", PatternPrinter.pattern(arm.pattern()), guard, " ->");
      cases.add(Doc.indent(HARD_LINE, Doc.indent(before(Next.NOTHING).after(head, arm.body()))));
    }
    return Doc.of("match ", inner(node.subject()), " with", Doc.join("", cases), HARD_LINE, "end");
  }

  @Override
  public Doc visit(Exp.Return node) {
    return node.value() == null ? Doc.of("return") : Doc.of("return ", print(node.value()));
  }

  @Override
  public Doc visit(Exp.Break node) {
    return Doc.of("break");
  }

  @Override
  public Doc visit(Exp.Continue node) {
    return Doc.of("continue");
  }

  @Override
  public Doc visit(Exp.Missing node) {
    return Doc.of("<missing>");
  }
}

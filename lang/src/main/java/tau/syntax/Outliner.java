package tau.syntax;

import static java.util.Map.entry;
import static tau.syntax.SourcePrinter.name;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.source.Source;
import tau.source.Span;

/** Gives each node of a syntax tree the label of its rule in Tau.cf. */
final class Outliner
    implements Decl.Visitor<List<Outline>>,
        Exp.Visitor<Outline>,
        Pattern.Visitor<Outline>,
        TypeExp.Visitor<Outline> {

  private static final Map<Class<?>, String> LITERALS =
      Map.ofEntries(
          entry(Integer.class, "Int"),
          entry(Long.class, "LongLit"),
          entry(Double.class, "DoubleLit"),
          entry(BigDecimal.class, "NumLit"),
          entry(Character.class, "CharLit"),
          entry(String.class, "StringLit"));

  Outline file(SourceFile file) {
    Source source = file.source();
    List<Outline> declarations =
        file.declarations().stream().flatMap(d -> d.accept(this).stream()).toList();
    return new Outline("File", "", source.span(0, source.text().length()), declarations);
  }

  /** The grammar knows nothing of clauses, so each is a node of its own. */
  @Override
  public List<Outline> visit(Decl.Fun node) {
    List<Outline> clauses = new ArrayList<>();
    for (Decl.Clause clause : node.clauses()) {
      clauses.add(
          node(
              "Func",
              name(node.name()),
              clause.span(),
              params(clause.params()),
              annotation(clause.result()),
              exp(clause.body())));
    }
    return clauses;
  }

  @Override
  public List<Outline> visit(Decl.Val node) {
    return List.of(
        node(
            node.mutable() ? "Variable" : "Constant",
            "",
            node.span(),
            param(node.binding()),
            exp(node.value())));
  }

  @Override
  public List<Outline> visit(Decl.Data node) {
    List<String> params = node.params().stream().map(Name::text).toList();
    List<Outline> variants = node.variants().stream().map(this::variant).toList();
    if (params.isEmpty()) {
      return List.of(new Outline("Data", node.name().text(), node.span(), variants));
    }
    String name = node.name().text() + "(" + String.join(", ", params) + ")";
    return List.of(new Outline("Generic", name, node.span(), variants));
  }

  @Override
  public List<Outline> visit(Decl.Import node) {
    return List.of(node("Import", Literals.of(node.path()), node.span()));
  }

  @Override
  public List<Outline> visit(Decl.Operator node) {
    String meaning = node.symbol().text() + " = " + name(node.function());
    if (node.fixity() == Decl.Fixity.PREFIX) {
      return List.of(node("Prefix", meaning, node.span()));
    }
    String fixity = node.fixity().name().toLowerCase(Locale.ROOT);
    return List.of(node("Infix", fixity + " " + node.level() + " " + meaning, node.span()));
  }

  @Override
  public List<Outline> visit(Decl.Extern node) {
    String detail = name(node.name()) + " = " + Literals.of(node.target());
    return List.of(
        node("Extern", detail, node.span(), types(node.params()), annotation(node.result())));
  }

  @Override
  public Outline visit(Exp.Literal node) {
    Object value = node.value();
    if (value instanceof Boolean truth) {
      return node(truth ? "True" : "False", "", node.span());
    }
    String label = LITERALS.get(value.getClass());
    return label == null
        ? node("Unit", "", node.span())
        : node(label, Literals.of(value), node.span());
  }

  @Override
  public Outline visit(Exp.Var node) {
    return use(node.name());
  }

  @Override
  public Outline visit(Exp.Call node) {
    return node("App", "", node.span(), exp(node.callee()), exps(node.arguments()));
  }

  @Override
  public Outline visit(Exp.Unary node) {
    return operation(node, node.operator(), List.of(node.operand()));
  }

  @Override
  public Outline visit(Exp.Binary node) {
    return operation(node, node.operator(), List.of(node.left(), node.right()));
  }

  private Outline operation(Exp node, Name operator, List<Exp> operands) {
    boolean prefix = operands.size() == 1;
    BuiltInOperator builtIn = BuiltInOperator.of(operator, prefix);
    return builtIn != null
        ? node(builtIn.label, "", node.span(), exps(operands))
        : node(prefix ? "PrefixOp" : "InfixOp", operator.text(), node.span(), exps(operands));
  }

  @Override
  public Outline visit(Exp.Index node) {
    return node("Index", "", node.span(), exp(node.array()), exp(node.index()));
  }

  @Override
  public Outline visit(Exp.Assign node) {
    return node("Assign", "", node.span(), List.of(use(node.variable())), exp(node.value()));
  }

  @Override
  public Outline visit(Exp.Store node) {
    Span place = node.span().to(node.index().span());
    Exp element = new Exp.Index(place, node.array(), node.index());
    return node("Assign", "", node.span(), exp(element), exp(node.value()));
  }

  @Override
  public Outline visit(Exp.Tuple node) {
    return node("Tuple", "", node.span(), exps(node.items()));
  }

  @Override
  public Outline visit(Exp.ListOf node) {
    return node("ListOf", "", node.span(), exps(node.items()));
  }

  @Override
  public Outline visit(Exp.Block node) {
    List<Outline> items = new ArrayList<>();
    for (Item item : node.items()) {
      items.addAll(item instanceof Exp exp ? exp(exp) : ((Decl) item).accept(this));
    }
    return new Outline("Block", "", node.span(), items);
  }

  @Override
  public Outline visit(Exp.Let node) {
    return node("Let", "", node.span(), param(node.binding()), exp(node.value()), exp(node.body()));
  }

  @Override
  public Outline visit(Exp.If node) {
    String label = node.otherwise() == null ? "CndThen" : "Cnd";
    return node(
        label, "", node.span(), exp(node.condition()), exp(node.then()), exp(node.otherwise()));
  }

  @Override
  public Outline visit(Exp.While node) {
    return node("While", "", node.span(), exp(node.condition()), exp(node.body()));
  }

  @Override
  public Outline visit(Exp.Fn node) {
    return node("Fn", "", node.span(), params(node.params()), exp(node.body()));
  }

  @Override
  public Outline visit(Exp.Match node) {
    return node(
        "Match",
        "",
        node.span(),
        exp(node.subject()),
        node.cases().stream().map(this::arm).toList());
  }

  @Override
  public Outline visit(Exp.Return node) {
    return node(node.value() == null ? "Leave" : "Return", "", node.span(), exp(node.value()));
  }

  @Override
  public Outline visit(Exp.Break node) {
    return node("Break", "", node.span());
  }

  @Override
  public Outline visit(Exp.Continue node) {
    return node("Continue", "", node.span());
  }

  @Override
  public Outline visit(Exp.Missing node) {
    return node("Missing", "", node.span());
  }

  @Override
  public Outline visit(Pattern.Wildcard node) {
    return node("AnyPat", "", node.span());
  }

  @Override
  public Outline visit(Pattern.Var node) {
    return node("VarPat", name(node.name()), node.span());
  }

  @Override
  public Outline visit(Pattern.Literal node) {
    return node("LitPat", Literals.of(node.value()), node.span());
  }

  @Override
  public Outline visit(Pattern.Tuple node) {
    return node("TuplePat", "", node.span(), patterns(node.items()));
  }

  @Override
  public Outline visit(Pattern.ListOf node) {
    return node("ListPat", "", node.span(), patterns(node.items()));
  }

  @Override
  public Outline visit(Pattern.Cons node) {
    return node("ConsPat", "", node.span(), patterns(List.of(node.head(), node.tail())));
  }

  @Override
  public Outline visit(Pattern.Con node) {
    return node("ConPat", name(node.name()), node.span(), patterns(node.fields()));
  }

  @Override
  public Outline visit(TypeExp.Named node) {
    String label = node.arguments().isEmpty() ? "NamedType" : "AppType";
    return node(label, node.name().text(), node.span(), types(node.arguments()));
  }

  @Override
  public Outline visit(TypeExp.Tuple node) {
    return node("TupleType", "", node.span(), types(node.items()));
  }

  @Override
  public Outline visit(TypeExp.Function node) {
    return node("FunType", "", node.span(), types(node.params()), types(List.of(node.result())));
  }

  private Outline use(Name name) {
    return node("Var", name(name), name.span());
  }

  private Outline variant(Decl.Variant variant) {
    String label = variant.fields().isEmpty() ? "Tag" : "Con";
    return node(label, name(variant.name()), variant.span(), types(variant.fields()));
  }

  private Outline arm(Exp.Case arm) {
    Exp guard = arm.guard();
    List<Outline> when =
        guard == null ? List.of() : List.of(node("When", "", guard.span(), exp(guard)));
    return node("Arm", "", arm.span(), patterns(List.of(arm.pattern())), when, exp(arm.body()));
  }

  /** A pattern with no annotation stands for itself. */
  private List<Outline> param(Param param) {
    List<Outline> pattern = patterns(List.of(param.pattern()));
    TypeExp type = param.annotation();
    if (type == null) {
      return pattern;
    }
    return List.of(
        node("Bind", "", param.pattern().span().to(type.span()), pattern, annotation(type)));
  }

  private List<Outline> annotation(@Nullable TypeExp type) {
    return type == null ? List.of() : List.of(node("Typed", "", type.span(), types(List.of(type))));
  }

  private List<Outline> params(List<Param> params) {
    return params.stream().flatMap(param -> param(param).stream()).toList();
  }

  private List<Outline> exp(@Nullable Exp exp) {
    return exp == null ? List.of() : List.of(exp.accept(this));
  }

  private List<Outline> exps(List<Exp> exps) {
    return exps.stream().map(exp -> exp.accept(this)).toList();
  }

  private List<Outline> patterns(List<Pattern> patterns) {
    return patterns.stream().map(pattern -> pattern.accept(this)).toList();
  }

  private List<Outline> types(List<TypeExp> types) {
    return types.stream().map(type -> type.accept(this)).toList();
  }

  @SafeVarargs
  private static Outline node(String label, String detail, Span span, List<Outline>... groups) {
    List<Outline> children = new ArrayList<>();
    for (List<Outline> group : groups) {
      children.addAll(group);
    }
    return new Outline(label, detail, span, children);
  }
}

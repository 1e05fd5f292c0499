package tau.syntax;

import static java.util.Map.entry;
import static tau.syntax.SourcePrinter.name;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** Gives each node of a syntax tree the label of its rule in Tau.cf. */
final class Outliner implements Exp.Visitor<Outline> {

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
    List<Outline> declarations = Lists.flatMap(file.declarations(), this::declaration);
    return new Outline("File", "", source.span(0, source.text().length()), declarations);
  }

  /** The grammar knows nothing of clauses, so each is a node of its own. */
  private List<Outline> declaration(Decl decl) {
    if (decl instanceof Decl.Fun fun) {
      return Lists.map(fun.clauses(), clause -> clause(fun.name(), clause));
    }
    return List.of(decl instanceof Decl.Data data ? data(data) : other(decl));
  }

  private Outline clause(Name function, Decl.Clause clause) {
    List<Outline> head = Lists.concat(params(clause.params()), annotation(clause.result()));
    return node("Func", name(function), clause.span(), head, exp(clause.body()));
  }

  private Outline data(Decl.Data data) {
    String params = Lists.join(", ", data.params(), Name::text);
    List<Outline> variants = Lists.map(data.variants(), this::variant);
    return params.isEmpty()
        ? node("Data", data.name().text(), data.span(), variants)
        : node("Generic", data.name().text() + "(" + params + ")", data.span(), variants);
  }

  private Outline other(Decl decl) {
    if (decl instanceof Decl.Val val) {
      String label = val.mutable() ? "Variable" : "Constant";
      return node(label, "", val.span(), param(val.binding()), exp(val.value()));
    } else if (decl instanceof Decl.Operator operator) {
      String meaning = operator.symbol().text() + " = " + name(operator.function());
      return operator.fixity() == Decl.Fixity.PREFIX
          ? node("Prefix", meaning, decl.span())
          : node("Infix", operator.keyword() + " " + meaning, decl.span());
    } else if (decl instanceof Decl.Extern extern) {
      String detail = name(extern.name()) + " = " + Literals.of(extern.target());
      return node(
          "Extern", detail, decl.span(), types(extern.params()), annotation(extern.result()));
    }
    return node("Import", Literals.of(((Decl.Import) decl).path()), decl.span());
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
      items.addAll(item instanceof Exp exp ? exp(exp) : declaration((Decl) item));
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
    return node("Match", "", node.span(), exp(node.subject()), Lists.map(node.cases(), this::arm));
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

  private Outline pattern(Pattern pattern) {
    List<Outline> parts = Lists.map(pattern.parts(), this::pattern);
    if (pattern instanceof Pattern.Var var) {
      return node("VarPat", name(var.name()), var.span());
    } else if (pattern instanceof Pattern.Literal literal) {
      return node("LitPat", Literals.of(literal.value()), literal.span());
    } else if (pattern instanceof Pattern.Con con) {
      return node("ConPat", name(con.name()), con.span(), parts);
    } else if (pattern instanceof Pattern.Tuple) {
      return node("TuplePat", "", pattern.span(), parts);
    } else if (pattern instanceof Pattern.ListOf) {
      return node("ListPat", "", pattern.span(), parts);
    }
    return node(pattern instanceof Pattern.Cons ? "ConsPat" : "AnyPat", "", pattern.span(), parts);
  }

  private Outline type(TypeExp type) {
    List<Outline> parts = types(type.parts());
    if (type instanceof TypeExp.Named named) {
      return node(
          parts.isEmpty() ? "NamedType" : "AppType", named.name().text(), type.span(), parts);
    }
    return node(type instanceof TypeExp.Tuple ? "TupleType" : "FunType", "", type.span(), parts);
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
    return node("Arm", "", arm.span(), List.of(pattern(arm.pattern())), when, exp(arm.body()));
  }

  /** A pattern with no annotation stands for itself. */
  private List<Outline> param(Param param) {
    List<Outline> pattern = List.of(pattern(param.pattern()));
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
    return Lists.flatMap(params, this::param);
  }

  private List<Outline> exp(@Nullable Exp exp) {
    return exp == null ? List.of() : List.of(exp.accept(this));
  }

  private List<Outline> exps(List<Exp> exps) {
    return Lists.flatMap(exps, this::exp);
  }

  private List<Outline> types(List<TypeExp> types) {
    return Lists.map(types, this::type);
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

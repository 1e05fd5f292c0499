package tau.typed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Name;
import tau.syntax.OperatorTable;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.syntax.SourcePrinter;
import tau.syntax.TypeExp;
import tau.syntax.Unit;
import tau.types.Constructor;
import tau.types.DataTypes;
import tau.types.Type;
import tau.util.Lists;

/** Writes the parts of a later tree as syntax again, so that one printer lays out every stage. */
public class Notation {
  private static final Span NONE = Span.NONE;
  private static final Set<Primitive> PREFIX = Set.of(Primitive.NEGATE, Primitive.NOT);

  private final Map<Object, String> names = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final List<String> declarations = new ArrayList<>();

  /** Adds a top-level declaration to the text. The next one numbers its names afresh. */
  protected final void print(Decl declaration) {
    declarations.add(new SourcePrinter(OperatorTable.BUILT_IN).text(declaration).stripTrailing());
    names.clear();
    counts.clear();
  }

  protected final void printGlobal(Variable global) {
    declarations.add((global.isMutable() ? "var " : "val ") + global + ": " + global.type());
  }

  protected final String text() {
    return String.join("\n\n", declarations) + "\n";
  }

  protected static Name name(String text) {
    return new Name(NONE, text);
  }

  /** The second thing to be called {@code x} is {@code x#2}. */
  protected final Name unique(Object thing, String wanted) {
    String text = names.get(thing);
    if (text == null) {
      int count = counts.merge(wanted, 1, Integer::sum);
      text = count == 1 ? wanted : wanted + "#" + count;
      names.put(thing, text);
    }
    return name(text);
  }

  protected final Name nameOf(Variable variable) {
    return unique(variable, variable.name());
  }

  protected final Param param(Variable variable) {
    return new Param(new Pattern.Var(NONE, nameOf(variable)), annotation(variable.type()));
  }

  protected final List<Param> params(List<Variable> variables) {
    return Lists.map(variables, this::param);
  }

  private static TypeExp annotation(Type type) {
    return new TypeExp.Named(NONE, name(type.toString()), List.of());
  }

  protected static Decl.Fun fun(Name name, List<Param> params, @Nullable Type result, Exp body) {
    TypeExp annotation = result == null ? null : annotation(result);
    return new Decl.Fun(NONE, name, List.of(new Decl.Clause(NONE, params, annotation, body)));
  }

  protected final Item val(Variable variable, Exp value) {
    Param binding = new Param(new Pattern.Var(NONE, nameOf(variable)), null);
    return new Decl.Val(NONE, variable.isMutable(), binding, value);
  }

  protected static Exp var(Name name) {
    return new Exp.Var(NONE, name);
  }

  protected static Exp literal(Object value) {
    return new Exp.Literal(NONE, Constants.written(value));
  }

  protected static Exp call(String function, List<Exp> arguments) {
    return new Exp.Call(NONE, var(name(function)), arguments);
  }

  /** A chain of items reads as one block. */
  protected static Exp block(Item first, Exp rest) {
    Exp.Block tail = rest instanceof Exp.Block block ? block : new Exp.Block(NONE, List.of(rest));
    return new Exp.Block(NONE, Lists.concat(List.of(first), tail.items()));
  }

  protected static Exp choice(Exp condition, Exp then, Exp otherwise) {
    if (is(otherwise, false)) {
      return new Exp.Binary(NONE, condition, name("&&"), then);
    }
    if (is(then, true)) {
      return new Exp.Binary(NONE, condition, name("||"), otherwise);
    }
    return new Exp.If(NONE, condition, then, is(otherwise, Unit.VALUE) ? null : otherwise);
  }

  private static boolean is(Exp exp, Object value) {
    return exp instanceof Exp.Literal literal && literal.value().equals(value);
  }

  protected static Exp operation(Primitive primitive, Type type, List<Exp> operands) {
    Name spelling = name(primitive.spelling());
    if (PREFIX.contains(primitive)) {
      return new Exp.Unary(NONE, spelling, operands.get(0));
    }
    if (!Character.isLetter(spelling.text().charAt(0))) {
      return new Exp.Binary(NONE, operands.get(0), spelling, operands.get(1));
    }
    return switch (primitive) {
      case INDEX -> new Exp.Index(NONE, operands.get(0), operands.get(1));
      case STORE -> new Exp.Store(NONE, operands.get(0), operands.get(1), operands.get(2));
      case CONVERT -> call("to" + type, operands);
      default -> call(spelling.text(), operands);
    };
  }

  protected static Exp construct(Constructor constructor, List<Exp> fields) {
    if (constructor == DataTypes.CONS) {
      return new Exp.Binary(NONE, fields.get(0), name("::"), fields.get(1));
    }
    if (DataTypes.isTuple(constructor.owner())) {
      return new Exp.Tuple(NONE, fields);
    }
    return fields.isEmpty()
        ? var(name(constructor.spell(List.of())))
        : call(constructor.name(), fields);
  }

  protected static Exp.Case when(String pattern, @Nullable Exp guard, Exp body) {
    return new Exp.Case(NONE, new Pattern.Var(NONE, name(pattern)), guard, body);
  }
}

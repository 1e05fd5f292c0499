package tau.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a syntax tree from left to right. An analysis overrides what it looks at, and calls super.
 */
public class Walker {
  /** The names in a declaration, in the order of the walk. */
  public static List<Name> namesIn(Decl declaration) {
    List<Name> names = new ArrayList<>();
    new Walker() {
      @Override
      protected void name(Name name) {
        names.add(name);
      }
    }.walk(declaration);
    return names;
  }

  /** Called for each name of a value or a type, where it is declared and where it is used. */
  protected void name(Name name) {}

  public void walk(SourceFile file) {
    file.declarations().forEach(this::walk);
  }

  /** Every declaration passes through here, in a block too. */
  public void walk(Decl declaration) {
    if (declaration instanceof Decl.Fun fun) {
      for (Decl.Clause clause : fun.clauses()) {
        name(new Name(clause.name(), fun.name().text(), fun.name().meaning()));
        walkParams(clause.params());
        walkType(clause.result());
        walk(clause.body());
      }
    } else if (declaration instanceof Decl.Val val) {
      walkParams(List.of(val.binding()));
      walk(val.value());
    } else if (declaration instanceof Decl.Data data) {
      name(data.name());
      data.params().forEach(this::name);
      for (Decl.Variant variant : data.variants()) {
        name(variant.name());
        variant.fields().forEach(this::walkType);
      }
    } else if (declaration instanceof Decl.Operator operator) {
      name(operator.function());
    } else if (declaration instanceof Decl.Extern extern) {
      name(extern.name());
      extern.params().forEach(this::walkType);
      walkType(extern.result());
    }
  }

  /** Every expression passes through here. Literals and jumps have no parts. */
  public void walk(Exp exp) {
    if (exp instanceof Exp.Var var) {
      name(var.name());
    } else if (exp instanceof Exp.Call call) {
      walk(call.callee());
      walkAll(call.arguments());
    } else if (exp instanceof Exp.Unary unary) {
      walk(unary.operand());
    } else if (exp instanceof Exp.Binary binary) {
      walkAll(List.of(binary.left(), binary.right()));
    } else if (exp instanceof Exp.Index index) {
      walkAll(List.of(index.array(), index.index()));
    } else if (exp instanceof Exp.Assign assign) {
      name(assign.variable());
      walk(assign.value());
    } else if (exp instanceof Exp.Store store) {
      walkAll(List.of(store.array(), store.index(), store.value()));
    } else if (exp instanceof Exp.Tuple tuple) {
      walkAll(tuple.items());
    } else if (exp instanceof Exp.ListOf list) {
      walkAll(list.items());
    } else if (exp instanceof Exp.Block block) {
      walkAll(block.items());
    } else if (exp instanceof Exp.Let let) {
      walkParams(List.of(let.binding()));
      walkAll(List.of(let.value(), let.body()));
    } else if (exp instanceof Exp.If branch) {
      walkAll(List.of(branch.condition(), branch.then()));
      walkIfAny(branch.otherwise());
    } else if (exp instanceof Exp.While loop) {
      walkAll(List.of(loop.condition(), loop.body()));
    } else if (exp instanceof Exp.Fn fn) {
      walkParams(fn.params());
      walk(fn.body());
    } else if (exp instanceof Exp.Match match) {
      walk(match.subject());
      for (Exp.Case each : match.cases()) {
        walkPattern(each.pattern());
        walkIfAny(each.guard());
        walk(each.body());
      }
    } else if (exp instanceof Exp.Return exit) {
      walkIfAny(exit.value());
    }
  }

  private void walkAll(List<? extends Item> items) {
    for (Item item : items) {
      if (item instanceof Exp exp) {
        walk(exp);
      } else {
        walk((Decl) item);
      }
    }
  }

  private void walkIfAny(@Nullable Exp exp) {
    if (exp != null) {
      walk(exp);
    }
  }

  private void walkParams(List<Param> params) {
    for (Param param : params) {
      walkPattern(param.pattern());
      walkType(param.annotation());
    }
  }

  private void walkPattern(Pattern pattern) {
    if (pattern instanceof Pattern.Var var) {
      name(var.name());
    } else if (pattern instanceof Pattern.Con con) {
      name(con.name());
    }
    pattern.parts().forEach(this::walkPattern);
  }

  private void walkType(@Nullable TypeExp type) {
    if (type instanceof TypeExp.Named named) {
      name(named.name());
    }
    if (type != null) {
      type.parts().forEach(this::walkType);
    }
  }
}

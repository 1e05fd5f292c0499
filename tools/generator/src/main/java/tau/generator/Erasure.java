package tau.generator;

import java.util.List;
import java.util.Optional;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Param;
import tau.syntax.Rewriter;
import tau.util.Lists;

/**
 * Takes the annotations off some functions, to give inference work. Their types may change or
 * become generic, so the front end decides whether the result is still a program.
 */
final class Erasure extends Rewriter {
  private static final int TRIES = 3;

  private Erasure() {}

  /** The program with as many of the tries as left it valid, if any did. */
  static Optional<Reference> apply(List<Decl> declarations, Dialect dialect, Dice dice) {
    Optional<Reference> erased = Optional.empty();
    List<Decl> current = declarations;

    for (Decl function : dice.atMost(TRIES, Lists.filter(declarations, Erasure::isErasable))) {
      List<Decl> next =
          Lists.map(current, each -> each == function ? new Erasure().rewrite(each) : each);
      Optional<Reference> valid = Reference.ifValid(Generator.print(next), dialect);
      if (valid.isPresent()) {
        erased = valid;
        current = next;
      }
    }
    return erased;
  }

  /** The entry's types decide what its arguments and its result may be. */
  private static boolean isErasable(Decl declaration) {
    return declaration instanceof Decl.Fun function && !Edits.isEntry(function);
  }

  @Override
  public Decl rewrite(Decl declaration) {
    Decl rewritten = super.rewrite(declaration);
    if (!(rewritten instanceof Decl.Fun function)) {
      return rewritten;
    }
    return Edits.mapClauses(
        function, each -> new Decl.Clause(each.span(), bare(each.params()), null, each.body()));
  }

  @Override
  public Exp visit(Exp.Fn node) {
    return new Exp.Fn(node.span(), bare(node.params()), rewrite(node.body()));
  }

  private static List<Param> bare(List<Param> params) {
    return Lists.map(params, param -> new Param(param.pattern(), null));
  }
}

package tau.typed;

import java.util.List;
import tau.util.Lists;

/**
 * Reads a typed tree from left to right. An analysis overrides what it looks at, and calls super.
 */
public class TermWalker {
  public void walk(TypedProgram program) {
    program.globals().forEach(this::bind);
    walkAll(program.initialisers());
    program.allFunctions().forEach(this::walk);
  }

  /** Every function passes through here, a local one too. */
  public void walk(Function function) {
    function.params().forEach(this::bind);
    walk(function.body());
  }

  /** Every term passes through here. Literals, names and jumps have no parts. */
  public void walk(Term term) {
    if (term instanceof Term.Operation operation) {
      walkAll(operation.operands());
    } else if (term instanceof Term.Call call) {
      walk(call.callee());
      walkAll(call.arguments());
    } else if (term instanceof Term.External external) {
      walkAll(external.arguments());
    } else if (term instanceof Term.Construct construct) {
      walkAll(construct.fields());
    } else if (term instanceof Term.Assign assign) {
      walk(assign.value());
    } else if (term instanceof Term.Lambda lambda) {
      lambda.params().forEach(this::bind);
      walk(lambda.body());
    } else if (term instanceof Term.Let let) {
      bind(let.variable());
      walkAll(List.of(let.value(), let.body()));
    } else if (term instanceof Term.LetFun let) {
      walk(let.function());
      walk(let.body());
    } else if (term instanceof Term.Sequence sequence) {
      walkAll(List.of(sequence.first(), sequence.rest()));
    } else if (term instanceof Term.If branch) {
      walkAll(List.of(branch.condition(), branch.then(), branch.otherwise()));
    } else if (term instanceof Term.While loop) {
      walkAll(List.of(loop.condition(), loop.body()));
    } else if (term instanceof Term.Match match) {
      walkAll(match.subjects());
      walkCases(match.cases());
    } else if (term instanceof Term.Return exit) {
      walk(exit.value());
    } else if (term instanceof Term.Erroneous erroneous) {
      walkAll(erroneous.parts());
    }
  }

  /** Called where a variable is bound. */
  protected void bind(Variable variable) {}

  protected final void walkAll(List<Term> terms) {
    for (Term term : terms) {
      walk(term);
    }
  }

  private void walkCases(List<Term.Case> cases) {
    for (Term.Case each : cases) {
      Lists.flatMap(each.patterns(), TypedPattern::variables).forEach(this::bind);
      if (each.guard() != null) {
        walk(each.guard());
      }
      walk(each.body());
    }
  }
}

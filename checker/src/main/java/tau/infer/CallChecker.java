package tau.infer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Wording;
import tau.syntax.Exp;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.typed.Term;
import tau.types.Kind;
import tau.types.Substitution;
import tau.types.Type;
import tau.types.TypeVariable;
import tau.util.Lists;

/**
 * Checks one call, from left to right. A number whose parameter is a bare type variable waits for
 * the later arguments that mention it, so that {@code max(0, 2.5)} is on Doubles.
 */
final class CallChecker {
  private final ExpChecker expressions;
  private final TypingContext context;
  private final Span callee;
  private final List<Term> arguments = new ArrayList<>();
  private final List<Integer> waiting = new ArrayList<>();
  private List<Type> params = List.of();
  private List<Param> declared = List.of();

  /** After one mistake the rest of a call is not matched to the parameters: it may be shifted. */
  private boolean failed;

  CallChecker(ExpChecker expressions, TypingContext context, Span callee) {
    this.expressions = expressions;
    this.context = context;
    this.callee = callee;
  }

  /** A call of a name, which may be generic, a constructor or a primitive. */
  Term check(Span call, Meaning meaning, List<Exp> written) {
    declared = meaning instanceof Meaning.Fun fun ? fun.declared() : declared;
    Type type = context.instantiate(meaning, callee);
    checkArguments(call, type, written);
    return failed
        ? new Term.Erroneous(call, arguments)
        : meaning.call(call, callee, type, arguments);
  }

  /** A call of any other expression. */
  Term check(Span call, Term function, List<Exp> written) {
    checkArguments(call, function.type(), written);
    if (failed) {
      arguments.add(0, function);
      return new Term.Erroneous(call, arguments);
    }
    return new Term.Call(call, function.type().result().from(call), function, arguments);
  }

  private void checkArguments(Span call, Type type, List<Exp> written) {
    if (isCallable(call, type, written)) {
      params = type.params();
    } else {
      fail(written.size());
    }
    for (int i = 0; i < written.size(); i++) {
      Exp argument = written.get(i);
      if (failed && isBareCall(argument)) {
        // `f(a b)` lacks a comma, so `a` is not taken to be a function.
        Exp.Call pair = (Exp.Call) argument;
        argument = new Exp.Tuple(pair.span(), List.of(pair.callee(), pair.arguments().get(0)));
      }
      if (params.get(i).kind() == Kind.FUNCTION && !(argument instanceof Exp.Var)) {
        settleWaiting();
      }
      arguments.add(expressions.infer(argument, params.get(i)));
      if (arguments.get(i).type().kind().isNumber() && isMentionedLater(i)) {
        waiting.add(i);
      } else {
        coerce(i);
      }
    }
    settleWaiting();
  }

  private void fail(int argumentCount) {
    failed = true;
    params = Collections.nCopies(argumentCount, Type.ERROR);
  }

  private boolean isCallable(Span call, Type type, List<Exp> written) {
    if (type.kind() == Kind.UNKNOWN) {
      List<Type> unknowns = Lists.map(written, argument -> context.fresh());
      Type function = Type.function(unknowns, context.fresh()).from(call);
      return context.unify(type, function, new CheckSite(CheckSite.Role.CALLEE, callee, callee));
    }
    if (type.kind() != Kind.FUNCTION) {
      if (!type.isError()) {
        context.log().add(notAFunction(type, written));
      }
      return false;
    }
    int arity = type.params().size();
    if (arity != written.size()) {
      String takes = "`" + callee.excerpt(30) + "` takes " + Wording.countOrNo(arity, "argument");
      Diagnostic error =
          Diagnostic.error(call, takes + " but is given " + written.size())
              .note("its type is " + type);
      for (Exp argument : written.size() < arity ? written : List.<Exp>of()) {
        if (isBareCall(argument)) {
          error = error.label(argument.span(), "this is read as a call; is a `,` missing?");
        }
      }
      context.log().add(error);
    }
    return arity == written.size();
  }

  /** Whether it is a call without parentheses, as in {@code f x}. */
  private static boolean isBareCall(Exp exp) {
    return exp instanceof Exp.Call call
        && call.arguments().size() == 1
        && call.arguments().get(0).span().end() == call.span().end();
  }

  private Diagnostic notAFunction(Type type, List<Exp> written) {
    Diagnostic error =
        Diagnostic.error(callee, "`" + callee.excerpt(30) + "` is " + type + ", not a function");
    if (written.isEmpty()) {
      return error.hint("leave out the `()`");
    }
    Span next = written.get(0).span();
    return error
        .label(next, "this is read as its argument")
        .hint(
            next.line() > callee.source().line(callee.end())
                ? "line breaks mean nothing; is a `;` missing?"
                : "is an operator or a `;` missing?");
  }

  private boolean isMentionedLater(int index) {
    if (params.get(index).resolved() instanceof TypeVariable variable) {
      List<Type> later = params.subList(index + 1, params.size());
      return !waiting.isEmpty()
          || Lists.flatMap(later, Substitution::variablesOf).contains(variable);
    }
    return false;
  }

  /** Coerces the waiting arguments, the widest first, so that the widest solves their variable. */
  private void settleWaiting() {
    for (Kind kind : List.of(Kind.NUM, Kind.DOUBLE, Kind.LONG, Kind.INT)) {
      for (int index : waiting) {
        if (arguments.get(index).type().kind() == kind) {
          coerce(index);
        }
      }
    }
    waiting.clear();
  }

  private void coerce(int index) {
    Term argument = arguments.get(index);
    String name = index < declared.size() ? unannotatedName(declared.get(index)) : "";
    CheckSite site =
        new CheckSite(CheckSite.Role.ARGUMENT, argument.span(), argument, callee, name);
    arguments.set(index, context.coerce(argument, params.get(index), site));
    if (arguments.get(index).type().isError() && !argument.type().isError()) {
      fail(params.size());
    }
  }

  private static String unannotatedName(Param param) {
    return param.annotation() == null
            && param.pattern() instanceof Pattern.Var var
            && var.span().isUsers()
        ? var.name().text()
        : "";
  }
}

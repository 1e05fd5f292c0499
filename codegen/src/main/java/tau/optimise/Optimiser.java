package tau.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.syntax.Symbol;
import tau.typed.Variable;
import tau.util.Lists;

/**
 * {@code -O}. Each function is simplified: the {@link #SIMPLIFICATIONS} run on it in turn until
 * nothing changes. Then each rewrite of its recursion runs once, and what that changes is
 * simplified again. Callees go first, so that what gets inlined is at its best and its effects are
 * known. Last, {@link Expansion} inlines each {@code map} or {@code filter} that no loop has fused
 * with, and {@link ConstantData} moves constants into globals.
 */
public final class Optimiser {
  /** The optimised program, and how it came about. */
  public record Result(CoreProgram program, List<Remark> remarks) {}

  /** Few functions need half as many rounds; the bound keeps the time linear for any. */
  private static final int MAX_ROUNDS = 24;

  /** A frame of up to this many variables counts as small. */
  private static final int SMALL_FRAME = 10;

  private static final List<Function<Census, Rewrite>> SIMPLIFICATIONS =
      List.of(
          Flattening::new,
          Propagation::new,
          KnownConstructors::new,
          Rebuilding::new,
          DeadCode::new,
          Jumps::new,
          MatchedAtOnce::new,
          Forwarding::new,
          LoopParameters::new,
          LocalLoops::new,
          Fusion::new,
          Inlining::new,
          Specialisation::new);

  private final Facts facts = new Facts();

  private Optimiser() {}

  public static Result run(CoreProgram program) {
    Optimiser optimiser = new Optimiser();
    for (CoreFunction function : program.functions()) {
      if (function.role() == CoreFunction.Role.INITIALISER) {
        // Finds the constant globals now, since the functions that it calls come before it.
        new Propagation(Census.of(function, optimiser.facts)).run();
      }
    }
    Map<Symbol, CoreFunction> better =
        optimiser.optimiseAll(CallGraph.calleesFirst(program.functions()));
    List<CoreFunction> all =
        Lists.map(program.functions(), old -> better.getOrDefault(old.symbol(), old));
    Set<Symbol> needed = Set.copyOf(Lists.map(CallGraph.calleesFirst(all), CoreFunction::symbol));
    all.removeIf(function -> !needed.contains(function.symbol()));
    return new Result(
        ConstantData.run(program.with(all), optimiser.facts), optimiser.facts.remarks);
  }

  /** In a mutual recursion some function must go before its callee, so it gets a second turn. */
  private Map<Symbol, CoreFunction> optimiseAll(List<CoreFunction> calleesFirst) {
    Map<Symbol, CoreFunction> done = new HashMap<>();
    List<Census> early = new ArrayList<>();
    for (CoreFunction function : calleesFirst) {
      done.put(function.symbol(), optimise(function));
      Census code = Objects.requireNonNull(facts.finished.get(function.symbol()));
      if (!Lists.all(code.calls(), call -> done.containsKey(call.function()))) {
        early.add(code);
      }
    }
    for (Census code : early) {
      done.put(code.function.symbol(), optimise(code.function));
    }
    return done;
  }

  /** A recursion that can go a million calls deep without -O must not get a much larger frame. */
  private CoreFunction optimise(CoreFunction function) {
    Census plain = Census.of(function, facts);
    int remarks = facts.remarks.size();
    Census code = improve(plain);
    if (plain.recursesDirectly()
        && !code.selfCalls().isEmpty()
        && !Repeats.isTreeRecursive(plain)
        && code.frame() > Math.max(plain.frame(), SMALL_FRAME)) {
      facts.remarks.subList(remarks, facts.remarks.size()).clear();
      facts.keptSmall.add(function.symbol());
      code = improve(plain);
    }
    return loopingInPlace(code);
  }

  private Census improve(Census plain) {
    facts.finished.remove(plain.function.symbol());
    Census code = simplify(withoutReturns(plain));
    EffectAnalysis.summarise(code);
    // Only now is it known what the function's calls of itself do.
    code = code.selfCalls().isEmpty() ? code : simplify(code);
    code = simplifyIfChanged(code, new Unrolling(code).run());
    code = simplifyIfChanged(code, new Sharing(code).run());
    code = simplifyIfChanged(code, new BaseCases(code).run());
    code = simplifyIfChanged(code, LoopMaker.makeLoops(code));
    // Callers get the function with its list producers whole, since they may fuse them.
    facts.finished.put(code.function.symbol(), code);
    for (int round = 0; round < MAX_ROUNDS; round++) {
      Census expanded = new Expansion(code).run();
      if (expanded == code) {
        break;
      }
      code = simplify(expanded);
    }
    return code;
  }

  /** A loop that is the whole body takes over the parameters, as one made by TailCalls does. */
  private static CoreFunction loopingInPlace(Census code) {
    if (!(code.function.body() instanceof Expr.Loop loop)) {
      return code.function;
    }
    List<Variable> params = new ArrayList<>(code.function.params());
    List<Expr> initial = new ArrayList<>(loop.initial());
    for (int i = 0; i < initial.size(); i++) {
      if (initial.get(i) instanceof Expr.Get get
          && params.contains(get.variable())
          && code.uses(get.variable()) == 1) {
        params.set(params.indexOf(get.variable()), loop.label().params().get(i));
        initial.set(i, Expr.get(loop.label().params().get(i)));
      }
    }
    return code.function.with(
        params, new Expr.Loop(loop.span(), loop.type(), loop.label(), initial, loop.body()));
  }

  /** A {@code return} becomes a jump, once any tail call in it has become one. */
  private static Census withoutReturns(Census code) {
    if (!code.hasReturn()) {
      return code;
    }
    CoreFunction function = LoopMaker.ofTailCalls(code).function;
    Expr body = Copier.inline(function, Expr.gets(function.params()), function.symbol().span());
    return Census.of(function.with(body), code.facts);
  }

  private static Census simplifyIfChanged(Census before, Census after) {
    return after == before ? before : simplify(after);
  }

  /** Runs the rewrites in turn, until every one has had a look at the same code. */
  private static Census simplify(Census start) {
    Census code = start;
    int idle = 0;
    for (int turn = 0;
        idle < SIMPLIFICATIONS.size() && turn < MAX_ROUNDS * SIMPLIFICATIONS.size();
        turn++) {
      Census next = SIMPLIFICATIONS.get(turn % SIMPLIFICATIONS.size()).apply(code).run();
      idle = next == code ? idle + 1 : 0;
      code = next;
    }
    return code;
  }
}

package tau.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Name;
import tau.syntax.Rewriter;
import tau.syntax.Walker;
import tau.util.Lists;

/** The ways in which edits look through a tree and change it. */
final class Edits {
  private Edits() {}

  static boolean isEntry(Decl.Fun function) {
    return List.of("main", "f").contains(function.name().text());
  }

  static boolean isUseOf(Name name, Exp exp) {
    return exp instanceof Exp.Var use && use.name().text().equals(name.text());
  }

  /** Offers each expression to {@code change}, once its parts have been offered. */
  static Rewriter bottomUp(UnaryOperator<Exp> change) {
    return new Rewriter() {
      @Override
      public Exp rewrite(Exp exp) {
        return change.apply(super.rewrite(exp));
      }
    };
  }

  /** Replaces this very node, and none that only equals it. */
  static List<Decl> replace(List<Decl> declarations, Exp site, Exp replacement) {
    Rewriter rewriter =
        new Rewriter() {
          @Override
          public Exp rewrite(Exp exp) {
            return exp == site ? replacement : super.rewrite(exp);
          }
        };
    return Lists.map(declarations, rewriter::rewrite);
  }

  /** All of them, each before its parts. */
  static List<Exp> expressions(List<Decl> declarations) {
    List<Exp> all = new ArrayList<>();
    Walker collector =
        new Walker() {
          @Override
          public void walk(Exp exp) {
            all.add(exp);
            super.walk(exp);
          }
        };
    declarations.forEach(collector::walk);
    return all;
  }

  /** The parts of an expression down to some depth, the outer ones first. */
  static List<Exp> parts(Exp whole, int depth) {
    List<Exp> parts = new ArrayList<>();
    whole.accept(
        new Rewriter() {
          @Override
          public Exp rewrite(Exp part) {
            // A function's name alone would be a function value, which the early labs lack.
            if (!(whole instanceof Exp.Call call
                && part == call.callee()
                && part instanceof Exp.Var)) {
              parts.add(part);
            }
            return part;
          }
        });
    if (depth > 1) {
      List.copyOf(parts).forEach(part -> parts.addAll(parts(part, depth - 1)));
    }
    return parts;
  }

  static Decl.Fun mapClauses(Decl.Fun function, UnaryOperator<Decl.Clause> change) {
    return new Decl.Fun(function.span(), function.name(), Lists.map(function.clauses(), change));
  }

  static <T> List<T> spliced(List<T> items, int index, List<? extends T> replacement) {
    List<T> edited = new ArrayList<>(items);
    if (index < edited.size()) {
      edited.remove(index);
      edited.addAll(index, replacement);
    }
    return edited;
  }

  static <T> List<T> without(List<T> items, int index) {
    return spliced(items, index, List.of());
  }

  /** The list without one of its items, for each item from the last, unless it would be empty. */
  static <T> Stream<List<T>> shorter(List<T> items) {
    return IntStream.range(0, items.size() > 1 ? items.size() : 0)
        .mapToObj(i -> without(items, items.size() - 1 - i));
  }

  static Stream<Integer> indices(List<?> items) {
    return IntStream.range(0, items.size()).boxed();
  }

  @SafeVarargs
  static <T> Stream<T> concat(Stream<? extends T>... streams) {
    Stream<T> all = Stream.empty();
    for (Stream<? extends T> stream : streams) {
      all = Stream.concat(all, stream);
    }
    return all;
  }
}

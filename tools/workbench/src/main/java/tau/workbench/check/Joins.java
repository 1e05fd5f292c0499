package tau.workbench.check;

import java.util.List;
import java.util.stream.IntStream;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.flow.Frames;
import tau.jasmin.flow.OperandStack;
import tau.jasmin.flow.Value;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Wording;
import tau.util.Lists;

/** Explains why the stacks of two paths that meet do not fit, showing both. */
final class Joins {
  private Joins() {}

  static Diagnostic explain(Frames.Clash clash, MethodPaths paths) {
    OperandStack first = clash.first().stack();
    OperandStack second = clash.second().stack();
    Span join = paths.span(clash.join());
    List<Statement> statements = paths.method().code().statements();
    boolean labelled =
        clash.join() < statements.size() && statements.get(clash.join()) instanceof Label;
    String name = labelled ? "`" + join.text() + "`" : "this point";
    int change = second.size() - first.size();
    String message;
    String hint;
    if (isThrown(clash.first(), clash.join(), paths)
        != isThrown(clash.second(), clash.join(), paths)) {
      message = "the handler at " + name + " is also reached without an exception on the stack";
      hint =
          "end the guarded code with a `goto` past the handler, which starts with the exception alone on the stack";
    } else if (change == 0) {
      message = "two paths reach " + name + " with different types on the stack";
      hint = "convert on one of the paths, so that both leave the same types";
    } else if (clash.second().from() >= clash.join()) {
      String does =
          change > 0
              ? " leaves " + Wording.count(change, "more value") + " on"
              : " takes " + Wording.count(-change, "value") + " off";
      message = "each round of the loop at " + name + does + " the stack";
      hint =
          change > 0
              ? "`pop` what is not used, such as the value of an assignment or a call"
              : "keep the value in a local, and load it in each round";
    } else {
      String values = Wording.count(first.size(), "value") + " on the stack";
      message =
          "one path reaches " + name + " with " + values + ", and another with " + second.size();
      hint =
          "both must leave the same: look for a missing `goto` at the end of a branch, or a value to `pop` or push";
    }
    Diagnostic fault = Diagnostic.error(join, message).label(join, "the paths meet here");
    for (Frames.Arrival path : List.of(clash.first(), clash.second())) {
      fault =
          fault.label(
              paths.span(path.from()),
              way(path, clash.join(), paths) + " with " + path.stack().inWords());
    }
    return paths
        .withOrigins(paths.withOrigins(fault, differing(first, second)), differing(second, first))
        .hint(hint);
  }

  private static boolean isThrown(Frames.Arrival path, int join, MethodPaths paths) {
    return path.stack().size() == 1
        && path.stack().top().origin() == join
        && Lists.any(paths.flow().handlers(), it -> it.target() == join && it.covers(path.from()));
  }

  private static String way(Frames.Arrival path, int join, MethodPaths paths) {
    int from = path.from();
    if (isThrown(path, join, paths)) {
      return "one path throws from here";
    } else if (from == Value.ENTRY) {
      return "one path starts here";
    } else if (paths.flow().jumps(from).contains(join)) {
      return "one path jumps from here";
    }
    boolean falls = from + 1 == join && paths.flow().continues(from);
    return falls ? "one path falls through from here" : "one path comes from here";
  }

  /** The top few values of one stack that the other does not have in the same place. */
  private static List<Value> differing(OperandStack stack, OperandStack other) {
    List<Value> mine = stack.values();
    List<Value> theirs = other.values();
    return IntStream.range(Math.max(0, mine.size() - 4), mine.size())
        .filter(i -> i >= theirs.size() || !mine.get(i).isLike(theirs.get(i)))
        .mapToObj(mine::get)
        .toList();
  }
}

package tau.generator;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import tau.util.Lists;

/** Chooses names from short lists, so that they often hide one another. */
final class RandomNames {
  private static final List<String> PLAIN = words("a b c g h k m n x y z x1 acc");
  private static final List<String> AWKWARD =
      words(
          "pop swap from to is stack goto iadd method limit Tau Else1 this int static double errno"
              + " apply toString wait x' x'' _x x_1 X é λ 变量 𝑥 min sort reverse entries");
  private static final List<String> PLAIN_CAPITALS =
      words("Leaf Node Red Pair Box Dot Ring Wrap Stop Fork Tip Bin Twig Knot Seed");
  private static final List<String> AWKWARD_CAPITALS =
      words("Object Class Driver Runtime Cons Nil Tuple Fn Cell NODE LEAF Node' Été NULL EOF");

  private RandomNames() {}

  static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  /** For a value or a function. */
  static String fresh(Context context) {
    return fresh(context, Set.of());
  }

  static String fresh(Context context, Collection<String> taken) {
    List<String> unavailable = Lists.concat(context.reserved(), taken);
    return choose(isAwkward(context) ? AWKWARD : PLAIN, unavailable, context.dice());
  }

  /** For a pattern, in which a capitalised name must be a constructor. */
  static String uncapitalised(Context context, Collection<String> taken) {
    String name = fresh(context, taken);
    return Character.isUpperCase(name.codePointAt(0)) ? uncapitalised(context, taken) : name;
  }

  /** For a type or a constructor. */
  static String capital(Context context, Collection<String> taken) {
    return choose(isAwkward(context) ? AWKWARD_CAPITALS : PLAIN_CAPITALS, taken, context.dice());
  }

  private static boolean isAwkward(Context context) {
    return context.has(Extra.AWKWARD_NAMES) && context.dice().oneIn(4);
  }

  private static String choose(List<String> names, Collection<String> taken, Dice dice) {
    String name = dice.pick(names);
    while (taken.contains(name)) {
      name = dice.oneIn(4) ? name + dice.between(2, 9) : dice.pick(names);
    }
    return name;
  }
}

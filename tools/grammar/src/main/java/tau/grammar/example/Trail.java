package tau.grammar.example;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.grammar.example.Counterexample.Parse;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;
import tau.util.Lists;

/** The steps that have grown one derivation, the newest first. Searches share the older steps. */
sealed interface Trail {
  /** The item of the conflict. */
  record Begin(LrItem item) implements Trail {}

  /** The tree so far becomes the child after the dot of a new root. */
  record Climb(Trail before, LrItem use) implements Trail {}

  /** The first symbol that has no text yet is derived by a rule. */
  record Expand(Trail before, Production rule) implements Trail {}

  /** That symbol gets its shortest text, or the shortest that begins with a terminal. */
  record Match(Trail before, @Nullable GrammarSymbol first) implements Trail {}

  /** Replays the steps. The symbols left without text get some that begins with {@code next}. */
  default Parse replay(ShortestTexts texts, @Nullable GrammarSymbol next) {
    Replay replay = new Replay(texts);
    replay.follow(this);
    return replay.finish(next);
  }

  /** A tree with holes in it. */
  final class Replay {
    private record Hole(List<Derivation> siblings, int index) {
      GrammarSymbol symbol() {
        return siblings.get(index).symbol();
      }

      void fill(Derivation tree) {
        siblings.set(index, tree);
      }
    }

    private final ShortestTexts texts;
    private final List<Hole> holes = new ArrayList<>();
    private final Map<Production, List<Derivation>> tails = new LinkedHashMap<>();
    private @Nullable Derivation root;
    private int dot;

    private Replay(ShortestTexts texts) {
      this.texts = texts;
    }

    private void follow(Trail trail) {
      if (trail instanceof Begin begin) {
        root = grow(begin.item(), begin.item().dot(), 0);
      } else if (trail instanceof Climb climb) {
        follow(climb.before());
        Derivation parent = grow(climb.use(), climb.use().dot() + 1, holes.size());
        parent.children().set(climb.use().dot(), requireNonNull(root));
        root = parent;
        List<Derivation> children = parent.children();
        tails.putIfAbsent(
            climb.use().rule(), children.subList(climb.use().dot() + 1, children.size()));
      } else if (trail instanceof Expand expand) {
        follow(expand.before());
        holes.remove(0).fill(grow(new LrItem(expand.rule(), 0), 0, 0));
      } else if (trail instanceof Match match) {
        follow(match.before());
        fill(holes.subList(0, 1), match.first());
      }
    }

    /** A node whose children from {@code firstHole} on are holes, listed at {@code place}. */
    private Derivation grow(LrItem item, int firstHole, int place) {
      List<Derivation> children = new ArrayList<>();
      for (GrammarSymbol symbol : item.rule().rhs()) {
        int i = children.size();
        children.add(texts.phrase(symbol));
        if (i < item.dot()) {
          dot += children.get(i).tokens().size();
        } else if (i >= firstHole) {
          holes.add(place + i - firstHole, new Hole(children, i));
        }
      }
      return new Derivation(item.rule().lhs(), item.rule(), children);
    }

    /** A hole already holds its shortest text. */
    private void fill(List<Hole> some, @Nullable GrammarSymbol first) {
      if (first != null) {
        List<Derivation> phrases = texts.phrasesFrom(first, Lists.map(some, Hole::symbol));
        for (int i = 0; i < some.size(); i++) {
          some.get(i).fill(phrases.get(i));
        }
      }
      some.clear();
    }

    private Parse finish(@Nullable GrammarSymbol next) {
      fill(holes, next);
      Derivation tree = requireNonNull(root);
      tails.values().removeIf(tail -> Lists.flatMap(tail, Derivation::tokens).isEmpty());
      Production context = tails.isEmpty() ? tree.rule() : tails.keySet().iterator().next();
      return new Parse(tree, dot, requireNonNull(context));
    }
  }
}

package tau.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import java_cup.runtime.Symbol;
import org.jspecify.annotations.Nullable;
import tau.lexer.Token;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;

/** Runs the actions of Tau.cup at each reduction, and tells them where each phrase lies. */
final class TreeParser extends Automaton {
  /** The mistakes that the actions find, in phrases that the grammar accepts. */
  final List<Diagnostic> errors = new ArrayList<>();

  private final Source source;

  @SuppressWarnings("deprecation") // The symbols need no factory but CUP's plain one.
  private final Grammar actions = new Grammar();

  /** The stack, with the right side of the current rule on top. */
  private StackNode top = FILE;

  /** What that right side is being reduced to. */
  private StackNode phrase = FILE;

  /** The stack in the form that CUP's actions read. */
  @SuppressWarnings({"JdkObsolete", "UnsynchronizedOverridesSynchronized"})
  private final Stack<Symbol> view =
      new Stack<>() {
        @Override
        public Symbol elementAt(int height) {
          return top.pop(top.height - height);
        }

        @Override
        public Symbol peek() {
          return top;
        }
      };

  TreeParser(Source source, Parser parser) {
    this.source = source;
    actions.tree = new TreeBuilder(this, parser);
    actions.init_actions();
  }

  /** The tree of a file or of an entry of the REPL, or null at the first syntax error. */
  @Nullable Object run(List<Token> tokens, StackNode start) {
    StackNode stack = start;
    for (int i = 0; i < tokens.size() && stack != null; i++) {
      stack = read(stack, tokens.get(i), i);
    }
    return stack == null ? null : stack.pop(1).value;
  }

  @Override
  StackNode reduce(StackNode stack, int rule) {
    top = stack;
    phrase = super.reduce(stack, rule);
    try {
      phrase.value = actions.do_action(rule, actions, view, top.height).value;
    } catch (Exception declaredByCup) {
      throw new IllegalStateException(declaredByCup);
    }
    checkBounds();
    return phrase;
  }

  private void checkBounds() {
    if (phrase.value instanceof List<?> items && items.size() > TreeLimits.LENGTH) {
      throw TreeLimits.tooLong(source.span(top.left, top.right)).rejection();
    }
    boolean isNew = true;
    for (StackNode part = top; part.height >= phrase.height; part = part.pop(1)) {
      phrase.depth = Math.max(phrase.depth, part.depth);
      isNew &= part.value != phrase.value;
    }
    if (isNew && TreeLimits.addsLevel(phrase.value) && ++phrase.depth > TreeLimits.DEPTH) {
      throw TreeLimits.tooDeep(span()).rejection();
    }
  }

  /** The text that the current rule covers. */
  Span span() {
    return source.span(phrase.left, phrase.right);
  }

  /** The value of a symbol of the current rule, counted from 0. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <T> T value(int index) {
    return (T) top.pop(length() - 1 - index).value;
  }

  /** The number of symbols in the current rule. */
  int length() {
    return length(phrase.origin);
  }
}

package tau.parser;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.parser.Automaton.Frame;
import tau.parser.Construct.Open;
import tau.source.Diagnostic;

/**
 * Finds all the syntax errors of a file that has one. After each, it puts in a missing word if that
 * mends the line, and otherwise skips to the next item, case or declaration.
 */
final class Recovery {
  private static final int MAX_OBSTACLES = 100;

  /** Trying a token takes time in step with the stack, so an error this deep is the last. */
  private static final int MAX_HEIGHT = 1_000;

  /** The words that may be put in to join two phrases. */
  private static final List<TokenKind> JOINTS =
      List.of(TokenKind.THEN, TokenKind.DO, TokenKind.WITH, TokenKind.EQUALS, TokenKind.ARROW);

  private final Page page;
  private final Frame topLevel;
  private final List<Diagnostic> errors = new ArrayList<>();
  private List<Frame> history = new ArrayList<>();
  private int next;

  /**
   * Where the last skip in this declaration began, or -1. Brackets open then may be out of step.
   */
  private int skippedAt = -1;

  /** {@code topLevel} is the stack that a declaration starts from. */
  Recovery(List<Token> tokens, Frame topLevel) {
    this.page = new Page(tokens);
    this.topLevel = topLevel;
    restart(topLevel, 0);
  }

  List<Diagnostic> errors() {
    for (int count = 0; count < MAX_OBSTACLES; count++) {
      Obstacle obstacle = nextObstacle().orElse(null);
      if (obstacle == null) {
        break;
      }
      if (!obstacle.is(TokenKind.MISTAKE) && !mayFollowFromSkip(obstacle)) {
        errors.add(SyntaxErrors.explain(obstacle));
      }
      if (obstacle.stack().height() > MAX_HEIGHT) {
        break;
      }
      missingToken(obstacle).ifPresentOrElse(kind -> insert(obstacle, kind), () -> skip(obstacle));
    }
    return errors;
  }

  private boolean mayFollowFromSkip(Obstacle obstacle) {
    return obstacle.innermost().map(Open::at).orElse(0) < skippedAt
        && (Brackets.explain(obstacle).isPresent()
            || (obstacle.isAtTopLevel() && !obstacle.isAtMargin()));
  }

  /** Reads on until a token does not fit. */
  Optional<Obstacle> nextObstacle() {
    for (; next < page.size(); next++) {
      Frame stack = Automaton.read(history.get(history.size() - 1), page.kind(next), next);
      if (stack == null) {
        return Optional.of(new Obstacle(page, next, history));
      }
      // A declaration's first token lies just above the declarations before it.
      if (stack.height() <= topLevel.height() + 2) {
        skippedAt = -1;
      }
      history.add(stack);
    }
    return Optional.empty();
  }

  private void restart(Frame stack, int at) {
    history = new ArrayList<>(List.of(stack));
    next = at;
  }

  private static Optional<TokenKind> missingToken(Obstacle obstacle) {
    if (SyntaxErrors.lacksSemicolon(obstacle) && ForeignWords.explain(obstacle).isEmpty()) {
      return Optional.of(TokenKind.SEMICOLON);
    }
    return JOINTS.stream().filter(obstacle::isMendedByInserting).findFirst();
  }

  private void insert(Obstacle obstacle, TokenKind kind) {
    restart(Objects.requireNonNull(Automaton.read(obstacle.stack(), kind, next)), next);
  }

  /** Panic mode: follows the brackets, but no more, until a token shows where the parser is. */
  private void skip(Obstacle obstacle) {
    skippedAt = obstacle.at;
    Deque<Open> open = new ArrayDeque<>();
    obstacle.unfinished.stream().filter(each -> each.construct().encloses()).forEach(open::add);
    int bracesToCome = page.closersFrom(obstacle.at, Construct.BLOCK);
    boolean blocksClose = bracesToCome >= open.stream().filter(Recovery::isBlock).count();
    for (int at = obstacle.at; at < page.size() && open.size() <= MAX_HEIGHT; at++) {
      if (startsDeclaration(at, obstacle)
          && !(blocksClose && open.stream().anyMatch(Recovery::isBlock))) {
        restart(topLevel, at);
        return;
      }
      Frame part =
          separatedPart(open, at)
              .filter(each -> each.at() < obstacle.at)
              .map(Recovery::beforeFirstPart)
              .orElse(null);
      if (part != null && Automaton.read(part, page.kind(at + 1), at + 1) != null) {
        restart(part, at + 1);
        return;
      }
      follow(open, at, obstacle.stack());
    }
    next = page.size();
  }

  /** A foreign keyword is itself an obstacle, so the parser must be past the last one. */
  private boolean startsDeclaration(int at, Obstacle obstacle) {
    boolean foreign = at > obstacle.at && ForeignWords.startsDeclaration(page, at);
    return page.isAtMargin(at) && (foreign || Page.DECLARATION_STARTS.contains(page.kind(at)));
  }

  /** The block whose items this token separates, or the match whose cases it does. */
  private Optional<Open> separatedPart(Deque<Open> open, int at) {
    Optional<Open> innermost = Optional.ofNullable(open.peek());
    if (page.kind(at) == TokenKind.BAR && page.startsLine(at)) {
      return innermost.filter(part -> part.construct() == Construct.MATCH);
    }
    if (page.kind(at) != TokenKind.SEMICOLON || page.kind(at + 1) == TokenKind.ELSE) {
      return Optional.empty();
    }
    // At the end of a line, a `;` also ends any parentheses that were left open on that line.
    return open.stream()
        .dropWhile(
            part ->
                !isBlock(part) && page.startsLine(at + 1) && page.line(part.at()) == page.line(at))
        .findFirst()
        .filter(Recovery::isBlock);
  }

  /** The stack that is ready for the first item of a block or the first case of a match. */
  private static Frame beforeFirstPart(Open open) {
    Frame stack = open.stack();
    if (open.construct() == Construct.MATCH) {
      for (TokenKind kind : List.of(TokenKind.INT, TokenKind.WITH)) {
        stack = Objects.requireNonNull(Automaton.read(stack, kind, open.at()));
      }
    }
    return stack;
  }

  private void follow(Deque<Open> open, int at, Frame stack) {
    Construct.openedBy(page.kind(at))
        .filter(Construct::encloses)
        .ifPresent(construct -> open.push(new Open(construct, at, stack)));
    Construct closed = Construct.enclosedBy(page.kind(at)).orElse(null);
    if (closed != null && open.stream().anyMatch(part -> part.construct() == closed)) {
      Open popped;
      do {
        popped = open.pop();
      } while (popped.construct() != closed);
    }
  }

  private static boolean isBlock(Open open) {
    return open.construct() == Construct.BLOCK;
  }
}

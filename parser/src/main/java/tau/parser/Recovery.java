package tau.parser;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.parser.Construct.Open;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;

/**
 * Finds all the syntax errors of a file that has one, and repairs its tokens so that they parse.
 * After each error, it puts in a missing word if that mends the line. Otherwise it skips to the
 * next item, case or declaration, and puts in a {@link Completion} of the one that it was in.
 */
final class Recovery {
  private static final int MAX_OBSTACLES = 100;

  /** Trying a token takes time in step with the stack, so an error this deep is the last. */
  private static final int MAX_HEIGHT = 1_000;

  /** The words that may be put in to join two phrases. */
  private static final List<TokenKind> JOINTS =
      List.of(TokenKind.THEN, TokenKind.DO, TokenKind.WITH, TokenKind.EQUALS, TokenKind.ARROW);

  private static final Set<TokenKind> BINDERS =
      EnumSet.of(TokenKind.FUN, TokenKind.VAL, TokenKind.VAR);

  final List<Diagnostic> errors = new ArrayList<>();
  final List<Token> repaired = new ArrayList<>();

  /** The text whose tree is a guess. */
  final List<Span> damage = new ArrayList<>();

  private final Page page;
  private final Source source;
  private final StackNode topLevel;
  private List<StackNode> history = new ArrayList<>();
  private int next;

  /** How many of the repaired tokens come before the current declaration. */
  private int declarationStart;

  /**
   * Where the last skip in this declaration began, or -1. Brackets open then may be out of step.
   */
  private int skippedAt = -1;

  /** {@code topLevel} is the stack that a declaration starts from. */
  Recovery(List<Token> tokens, StackNode topLevel) {
    this.page = new Page(tokens);
    this.source = tokens.get(0).span().source();
    this.topLevel = topLevel;
    restart(topLevel, 0);
  }

  static Recovery repair(List<Token> tokens, StackNode topLevel) {
    Recovery recovery = new Recovery(tokens, topLevel);
    Optional<Obstacle> obstacle = recovery.nextObstacle();
    for (int count = 1; obstacle.isPresent(); count++) {
      recovery.pass(obstacle.get(), count == MAX_OBSTACLES);
      obstacle = recovery.nextObstacle();
    }
    return recovery;
  }

  private void pass(Obstacle obstacle, boolean isLast) {
    if (!obstacle.is(TokenKind.MISTAKE) && !mayFollowFromSkip(obstacle)) {
      errors.add(SyntaxErrors.explain(obstacle));
    }
    if (isLast || obstacle.stack().height > MAX_HEIGHT) {
      resumeAtDeclaration(obstacle, page.size() - 1);
    } else {
      missingToken(obstacle).ifPresentOrElse(kind -> insert(obstacle, kind), () -> skip(obstacle));
    }
  }

  private boolean mayFollowFromSkip(Obstacle obstacle) {
    return obstacle.innermost().map(Open::at).orElse(0) < skippedAt
        && (Brackets.explain(obstacle).isPresent()
            || (obstacle.isAtTopLevel() && !obstacle.isAtMargin()));
  }

  /** Reads on until a token does not fit. */
  Optional<Obstacle> nextObstacle() {
    for (; next < page.size(); next++) {
      StackNode stack =
          Automaton.recognise(history.get(history.size() - 1), page.token(next), next);
      if (stack == null) {
        return Optional.of(new Obstacle(page, next, history));
      }
      // A declaration's first token lies just above the declarations before it.
      if (stack.height <= topLevel.height + 2) {
        skippedAt = -1;
        declarationStart = repaired.size();
      }
      repaired.add(page.token(next));
      history.add(stack);
    }
    return Optional.empty();
  }

  private void restart(StackNode stack, int at) {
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
    Token missing = new Token(kind, obstacle.gap(), null);
    Span last = kind == TokenKind.SEMICOLON ? missing.span() : obstacle.found().span();
    damage.add(source.span(damageStart(obstacle, obstacle.unfinished), last.end()));
    repaired.add(missing);
    restart(Objects.requireNonNull(Automaton.recognise(obstacle.stack(), missing, next)), next);
  }

  /** Panic mode: follows the brackets, but no more, until a token shows where the parser is. */
  private void skip(Obstacle obstacle) {
    skippedAt = obstacle.at;
    Deque<Open> open = new ArrayDeque<>();
    open.addAll(enclosing(obstacle));
    int bracesToCome = page.closersFrom(obstacle.at, Construct.BLOCK);
    boolean blocksClose = bracesToCome >= open.stream().filter(Recovery::isBlock).count();
    for (int at = obstacle.at; at < page.size() && open.size() <= MAX_HEIGHT; at++) {
      if (startsDeclaration(at, obstacle)
          && !(blocksClose && open.stream().anyMatch(Recovery::isBlock))) {
        resumeAtDeclaration(obstacle, at);
        return;
      }
      Open part = endedPart(open, at).filter(each -> each.at() < obstacle.at).orElse(null);
      if (part != null && resumeInPart(obstacle, part, at)) {
        return;
      }
      follow(open, at, obstacle.stack());
    }
    resumeAtDeclaration(obstacle, page.size() - 1);
  }

  /** The brackets, blocks and matches that are open at an obstacle, the innermost first. */
  private static List<Open> enclosing(Obstacle obstacle) {
    return obstacle.unfinished.stream().filter(each -> each.construct().encloses()).toList();
  }

  /** Goes on after the token that ends an item or a case, if the token after that fits there. */
  private boolean resumeInPart(Obstacle obstacle, Open part, int at) {
    List<Open> open = enclosing(obstacle);
    int inner = open.indexOf(part);
    Completion completion = Completion.of(obstacle.stack(), inner, page.kind(at));
    if (Automaton.attempt(completion.stack(), page.kind(at + 1)) == null) {
      return false;
    }
    Span skipped = skipped(obstacle, at);
    damage.add(source.span(damageStart(obstacle, open.subList(inner, open.size())), skipped.end()));
    repaired.addAll(completion.tokens(skipped));
    repaired.add(page.token(at));
    completion.stack().right = page.token(at).span().end();
    restart(completion.stack(), at + 1);
    return true;
  }

  /** A damaged function or variable is completed. A declaration of another kind is left out. */
  private void resumeAtDeclaration(Obstacle obstacle, int at) {
    Span skipped = skipped(obstacle, at);
    if (declarationStart == repaired.size() || (obstacle.isAtTopLevel() && obstacle.isAtMargin())) {
      damage.add(source.span(obstacle.found().span().start(), skipped.end()));
    } else {
      damage.add(source.span(damageStart(obstacle, List.of()), skipped.end()));
      if (BINDERS.contains(repaired.get(declarationStart).kind())
          && obstacle.stack().height <= MAX_HEIGHT) {
        Completion completion =
            Completion.of(obstacle.stack(), enclosing(obstacle).size(), TokenKind.EOF);
        repaired.addAll(completion.tokens(skipped));
      } else {
        repaired.subList(declarationStart, repaired.size()).clear();
      }
    }
    declarationStart = repaired.size();
    restart(topLevel, at);
  }

  /** From the token before an obstacle up to another token. */
  private Span skipped(Obstacle obstacle, int at) {
    int end =
        page.kind(at) == TokenKind.EOF ? source.text().length() : page.token(at).span().start();
    return source.span(obstacle.at == 0 ? 0 : obstacle.gap().start(), end);
  }

  /**
   * Where the current item of the innermost of some blocks starts, or else the declaration. Of a
   * declaration whose head is whole, only the part from its {@code =} counts.
   */
  private int damageStart(Obstacle obstacle, List<Open> open) {
    int floor =
        open.stream()
            .filter(Recovery::isBlock)
            .findFirst()
            .map(block -> block.stack().height)
            .orElse(topLevel.height + 1);
    int start = obstacle.found().span().start();
    int equals = -1;
    TokenKind first = null;
    for (StackNode node = obstacle.stack(); node.height > floor; node = node.pop(1)) {
      if (node.kind == TokenKind.SEMICOLON && node.height == floor + 2) {
        break;
      }
      start = node.left;
      first = node.kind;
      equals = node.kind == TokenKind.EQUALS ? node.left : equals;
    }
    return equals >= 0 && BINDERS.contains(first) ? equals : start;
  }

  /** A foreign keyword is itself an obstacle, so the parser must be past the last one. */
  private boolean startsDeclaration(int at, Obstacle obstacle) {
    boolean foreign = at > obstacle.at && ForeignWords.startsDeclaration(page, at);
    return page.isAtMargin(at) && (foreign || Page.DECLARATION_STARTS.contains(page.kind(at)));
  }

  /** The block of which this token ends an item, or the match of which it ends a case. */
  private Optional<Open> endedPart(Deque<Open> open, int at) {
    Optional<Open> innermost = Optional.ofNullable(open.peek());
    if (page.kind(at) == TokenKind.BAR && page.startsLine(at)) {
      return innermost.filter(part -> part.construct() == Construct.MATCH);
    }
    if (page.kind(at) == TokenKind.RBRACE) {
      return innermost.filter(Recovery::isBlock);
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

  private void follow(Deque<Open> open, int at, StackNode stack) {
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

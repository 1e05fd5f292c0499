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
import tau.util.Lists;

/**
 * Finds all the syntax errors of a file that has one, and repairs its tokens so that they parse.
 * After each error, it puts in a missing word if that mends the line. Otherwise it skips to the
 * next item, case or declaration, and puts in a {@link Completion} of the one that it was in.
 */
final class Recovery {
  private static final int MAX_ERRORS = 100;

  /** Trying a token takes time in proportion to the stack's height, so recovery stops here. */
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

  private final TokenLines lines;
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
    this.lines = new TokenLines(tokens);
    this.source = tokens.get(0).span().source();
    this.topLevel = topLevel;
    restart(topLevel, 0);
  }

  static Recovery repair(List<Token> tokens, StackNode topLevel) {
    Recovery recovery = new Recovery(tokens, topLevel);
    Optional<ErrorPoint> point = recovery.nextError();
    for (int count = 1; point.isPresent(); count++) {
      recovery.pass(point.get(), count == MAX_ERRORS);
      point = recovery.nextError();
    }
    return recovery;
  }

  private void pass(ErrorPoint point, boolean isLast) {
    if (!point.is(TokenKind.MISTAKE) && !mayFollowFromSkip(point)) {
      errors.add(SyntaxErrors.explain(point));
    }
    if (isLast || point.stack().height > MAX_HEIGHT) {
      resumeAtDeclaration(point, lines.size() - 1);
    } else {
      missingToken(point).ifPresentOrElse(kind -> insert(point, kind), () -> skip(point));
    }
  }

  private boolean mayFollowFromSkip(ErrorPoint point) {
    return point.innermost().map(Open::at).orElse(0) < skippedAt
        && (Brackets.explain(point).isPresent() || (point.isAtTopLevel() && !point.isAtMargin()));
  }

  /** Reads on until a token does not fit. */
  Optional<ErrorPoint> nextError() {
    for (; next < lines.size(); next++) {
      StackNode stack = Automaton.recognise(Lists.last(history), lines.token(next), next);
      if (stack == null) {
        return Optional.of(new ErrorPoint(lines, next, history));
      }
      // A declaration's first token lies just above the declarations before it.
      if (stack.height <= topLevel.height + 2) {
        skippedAt = -1;
        declarationStart = repaired.size();
      }
      repaired.add(lines.token(next));
      history.add(stack);
    }
    return Optional.empty();
  }

  private void restart(StackNode stack, int at) {
    history = new ArrayList<>(List.of(stack));
    next = at;
  }

  private static Optional<TokenKind> missingToken(ErrorPoint point) {
    if (SyntaxErrors.lacksSemicolon(point) && ForeignWords.explain(point).isEmpty()) {
      return Optional.of(TokenKind.SEMICOLON);
    }
    return JOINTS.stream().filter(point::isMendedByInserting).findFirst();
  }

  private void insert(ErrorPoint point, TokenKind kind) {
    Token missing = new Token(kind, point.gap(), null);
    Span last = kind == TokenKind.SEMICOLON ? missing.span() : point.found().span();
    damage.add(source.span(damageStart(point, point.unfinished), last.end()));
    repaired.add(missing);
    restart(Objects.requireNonNull(Automaton.recognise(point.stack(), missing, next)), next);
  }

  /** Panic mode: skips tokens, counting brackets, until one that the parser can resume at. */
  private void skip(ErrorPoint point) {
    skippedAt = point.at;
    Deque<Open> open = new ArrayDeque<>(enclosing(point));
    int bracesToCome = lines.closersFrom(point.at, Construct.BLOCK);
    boolean blocksClose = bracesToCome >= open.stream().filter(Recovery::isBlock).count();
    for (int at = point.at; at < lines.size() && open.size() <= MAX_HEIGHT; at++) {
      if (startsDeclaration(at, point)
          && !(blocksClose && open.stream().anyMatch(Recovery::isBlock))) {
        resumeAtDeclaration(point, at);
        return;
      }
      Open part = endedPart(open, at).filter(each -> each.at() < point.at).orElse(null);
      if (part != null && resumeInPart(point, part, at)) {
        return;
      }
      follow(open, at, point.stack());
    }
    resumeAtDeclaration(point, lines.size() - 1);
  }

  /** The brackets, blocks and matches that are open at an offending token, the innermost first. */
  private static List<Open> enclosing(ErrorPoint point) {
    return point.unfinished.stream().filter(each -> each.construct().encloses()).toList();
  }

  /** Goes on after the token that ends an item or a case, if the token after that fits there. */
  private boolean resumeInPart(ErrorPoint point, Open part, int at) {
    List<Open> open = enclosing(point);
    int inner = open.indexOf(part);
    Completion completion = Completion.of(point.stack(), inner, lines.kind(at));
    if (Automaton.attempt(completion.stack(), lines.kind(at + 1)) == null) {
      return false;
    }
    Span skipped = skipped(point, at);
    // The later cases of a match are checked against its subject and its earlier ones.
    int end =
        isBlock(part)
            ? skipped.end()
            : lines.token(lines.closerFrom(at, Construct.MATCH)).span().end();
    damage.add(source.span(damageStart(point, open.subList(inner, open.size())), end));
    repaired.addAll(completion.tokens(skipped));
    repaired.add(lines.token(at));
    completion.stack().right = lines.token(at).span().end();
    restart(completion.stack(), at + 1);
    return true;
  }

  /** A damaged function or variable is completed. A declaration of another kind is left out. */
  private void resumeAtDeclaration(ErrorPoint point, int at) {
    Span skipped = skipped(point, at);
    if (declarationStart == repaired.size() || (point.isAtTopLevel() && point.isAtMargin())) {
      damage.add(source.span(point.found().span().start(), skipped.end()));
    } else {
      damage.add(source.span(damageStart(point, List.of()), skipped.end()));
      if (BINDERS.contains(repaired.get(declarationStart).kind())
          && point.stack().height <= MAX_HEIGHT) {
        Completion completion =
            Completion.of(point.stack(), enclosing(point).size(), TokenKind.EOF);
        repaired.addAll(completion.tokens(skipped));
      } else {
        repaired.subList(declarationStart, repaired.size()).clear();
      }
    }
    declarationStart = repaired.size();
    restart(topLevel, at);
  }

  /** From the token before an offending token up to another token. */
  private Span skipped(ErrorPoint point, int at) {
    int end =
        lines.kind(at) == TokenKind.EOF ? source.text().length() : lines.token(at).span().start();
    return source.span(point.at == 0 ? 0 : point.gap().start(), end);
  }

  /**
   * Where the current item of the innermost of some blocks starts, or else the declaration. Of a
   * declaration whose head is whole, only the part from its {@code =} counts.
   */
  private int damageStart(ErrorPoint point, List<Open> open) {
    Open block = Lists.find(open, Recovery::isBlock);
    int floor = block == null ? topLevel.height + 1 : block.stack().height;
    int start = point.found().span().start();
    int equals = -1;
    TokenKind first = null;
    for (StackNode node = point.stack(); node.height > floor; node = node.pop(1)) {
      if (node.kind == TokenKind.SEMICOLON && node.height == floor + 2) {
        break;
      }
      start = node.left;
      first = node.kind;
      equals = node.kind == TokenKind.EQUALS ? node.left : equals;
    }
    return equals >= 0 && BINDERS.contains(first) ? equals : start;
  }

  /** A foreign keyword such as {@code def} counts too, unless it is the offending token. */
  private boolean startsDeclaration(int at, ErrorPoint point) {
    boolean foreign = at > point.at && ForeignWords.startsDeclaration(lines, at);
    return lines.isAtMargin(at)
        && (foreign || TokenLines.DECLARATION_STARTS.contains(lines.kind(at)));
  }

  /** The block of which this token ends an item, or the match of which it ends a case. */
  private Optional<Open> endedPart(Deque<Open> open, int at) {
    Optional<Open> innermost = Optional.ofNullable(open.peek());
    if (lines.kind(at) == TokenKind.BAR && lines.startsLine(at)) {
      return innermost.filter(part -> part.construct() == Construct.MATCH);
    }
    if (lines.kind(at) == TokenKind.RBRACE) {
      return innermost.filter(Recovery::isBlock);
    }
    if (lines.kind(at) != TokenKind.SEMICOLON || lines.kind(at + 1) == TokenKind.ELSE) {
      return Optional.empty();
    }
    // At the end of a line, a `;` also ends any parentheses that were left open on that line.
    return open.stream()
        .dropWhile(
            part ->
                !isBlock(part)
                    && lines.startsLine(at + 1)
                    && lines.line(part.at()) == lines.line(at))
        .findFirst()
        .filter(Recovery::isBlock);
  }

  private void follow(Deque<Open> open, int at, StackNode stack) {
    Construct.openedBy(lines.kind(at))
        .filter(Construct::encloses)
        .ifPresent(construct -> open.push(new Open(construct, at, stack)));
    Construct closed = Construct.enclosedBy(lines.kind(at)).orElse(null);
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

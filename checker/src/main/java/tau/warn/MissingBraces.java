package tau.warn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Walker;

/** Warns where the indentation shows another grouping than the one that the parser found. */
final class MissingBraces extends Walker {
  private final DiagnosticLog log;

  MissingBraces(DiagnosticLog log) {
    this.log = log;
  }

  @Override
  public void walk(Exp exp) {
    if (exp instanceof Exp.Block block) {
      for (int i = 1; i < block.items().size(); i++) {
        checkNextItem(block.items().get(i - 1), block.items().get(i).span());
      }
    } else if (exp instanceof Exp.If outer && outer.otherwise() == null) {
      checkElse(outer);
    }
    super.walk(exp);
  }

  /** The item after an {@code if}, a loop or a function is indented as a part of its body. */
  private void checkNextItem(Item item, Span next) {
    Exp body = lastBody(item);
    if (body == null || body instanceof Exp.Block || !next.startsLine()) {
      return;
    }
    Span head = item.span();
    boolean deeper =
        next.indentation().startsWith(head.indentation()) && next.column() > head.column();
    if (deeper && (head.startsLine() || isAligned(next, body.span()))) {
      String keyword = item instanceof Exp.While ? "while" : item instanceof Exp.If ? "if" : "fun";
      log.add(
          Diagnostic.warning(
                  next, "this is indented as a part of the `" + keyword + "`, but comes after it")
              .label(body.span(), "the `" + keyword + "` ends with this")
              .hint("put braces around a body of several items: `{ a; b }`"));
    }
  }

  /** The part that a construct ends with, if that is a body or a branch. */
  private static @Nullable Exp lastBody(Item item) {
    if (item instanceof Exp.If branch) {
      Exp otherwise = branch.otherwise();
      return otherwise instanceof Exp.If
          ? lastBody(otherwise)
          : Objects.requireNonNullElse(otherwise, branch.then());
    } else if (item instanceof Decl.Fun fun) {
      return fun.clauses().get(fun.clauses().size() - 1).body();
    }
    return item instanceof Exp.While loop ? loop.body() : null;
  }

  /** The dangling else: it belongs to the inner {@code if}, but stands under the outer one. */
  private void checkElse(Exp.If outer) {
    if (outer.then() instanceof Exp.If inner
        && inner.otherwise() != null
        && inner.span().end() == outer.span().end()) {
      Source source = outer.span().source();
      int start = source.text().lastIndexOf("else", inner.otherwise().span().start() - 1);
      Span keyword = source.span(start, start + "else".length());
      if (start >= inner.then().span().end()
          && isAligned(keyword, outer.span())
          && inner.span().line() > outer.span().line()
          && !isAligned(keyword, inner.span())) {
        log.add(
            Diagnostic.warning(
                    keyword,
                    "this `else` stands under the outer `if`, but belongs to the inner one")
                .label(inner.span(), "it belongs to this `if`")
                .hint("put braces around the inner `if`"));
      }
    }
  }

  private static boolean isAligned(Span one, Span other) {
    return one.startsLine() && other.startsLine() && one.indentation().equals(other.indentation());
  }
}

package tau.parser;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Outline;

/** The shapes and spans of the trees that the parser builds. */
public class ParserTest {
  private static final String OPERATORS =
      "infixl 1 |> = f  infixl 6 <+> = f  infixr 5 +++ = f  infixr 9 ** = f  prefix ~ = f\n";

  private static Exp exp(String text) {
    return Trees.lastValue(Trees.parse(OPERATORS + "val it = " + text));
  }

  private static void check(String text, String shape) {
    assertEquals(text, shape, Trees.shape(Outline.of(exp(text))));
  }

  @Test
  public void builtInOperatorsHaveTheirLevels() {
    check(
        "a || b && c == d :: e + f * -g", "Or(a, And(b, Eq(c, Cons(d, Add(e, Mul(f, Neg(g)))))))");
    check("a - b - c", "Sub(Sub(a, b), c)");
    check("a :: b ++ c", "Cons(a, Append(b, c))");
    check("!a == b", "Eq(Not(a), b)");
    check("-f(x)[0]", "Neg(Index(App(f, x), 0))");
    check("a[i] := x := y || z", "Assign(Index(a, i), Assign(x, Or(y, z)))");
  }

  @Test
  public void openFormsExtendAsFarAsTheyCan() {
    check("1 + if x then 2 else 3 + 4", "Add(1, Cnd(x, 2, Add(3, 4)))");
    check("if a then if b then c else d", "CndThen(a, Cnd(b, c, d))");
    check("if a then x := 1 else y := 2", "Cnd(a, Assign(x, 1), Assign(y, 2))");
    check("2 * let x = 1 in x + x", "Mul(2, Let(x, 1, Add(x, x)))");
    check("fn(x) -> x |> f", "Fn(x, |>(x, f))");
    check("return -x + 1", "Return(Add(Neg(x), 1))");
    check("match x with _ -> 1 end + 2", "Add(Match(x, Arm(AnyPat, 1)), 2)");
  }

  @Test
  public void callsBindTightest() {
    check("f (x - 1) + f (x - 2)", "Add(App(f, Sub(x, 1)), App(f, Sub(x, 2)))");
    check("f x - 1", "Sub(App(f, x), 1)");
    check("f -1", "Sub(f, 1)");
    check("f g x", "App(f, App(g, x))");
    check("print fib(n)", "App(print, App(fib, n))");
    check("f a[0]", "App(f, Index(a, 0))");
    check("f [0]", "Index(f, 0)");
    check("f if a then b else c + 1", "App(f, Cnd(a, b, Add(c, 1)))");
  }

  @Test
  public void aMinusSignIsPartOfANumber() {
    check("-2147483648", "-2147483648");
    check("-9223372036854775808L", "-9223372036854775808L");
    check("-0.0", "-0.0");
    check("-1.50N", "-1.5N");
    check("-(1)", "Neg(1)");
    check("- -2147483648", "Neg(-2147483648)");
  }

  @Test
  public void theLeastNumberFitsOnlyDirectlyAfterAPrefixMinus() {
    for (String text :
        List.of("1 - 2147483648", "-(2147483648)", "-2147483648[0]", "-2147483649")) {
      String error = Trees.errors(() -> exp(text)).get(0);
      assertEquals("this number is too large for an Int", error.substring(error.indexOf(' ') + 1));
    }
  }

  @Test
  public void declaredOperatorsTakeTheirLevels() {
    check("a + b |> f |> g", "|>(|>(Add(a, b), f), g)");
    check("a - b <+> c * d - e", "Sub(<+>(Sub(a, b), Mul(c, d)), e)");
    check("a :: b +++ c :: d", "Cons(a, +++(b, Cons(c, d)))");
    check("a * b ** c ** d", "Mul(a, **(b, **(c, d)))");
    check("(a * b) ** -c", "**(Mul(a, b), Neg(c))");
    check("~a ** b", "**(~(a), b)");
    check("a < b <+> c && d", "And(Lt(a, <+>(b, c)), d)");
    check("x := f(a * b ** c)", "Assign(x, App(f, Mul(a, **(b, c))))");
  }

  @Test
  public void comparisonsDoNotChainThroughADeclaredOperator() {
    assertEquals(
        List.of("t.tau:2:22: `<` and `<` need parentheses to say which comes first"),
        Trees.errors(() -> exp("a < b <+> c < d")));
  }

  @Test
  public void aSpanCoversItsOperandsParenthesesButNotItsOwn() {
    assertEquals("(a) + (b)", exp("(((a) + (b)))").span().text());
    Exp.Binary rebuilt = (Exp.Binary) exp("(a) ** (b) * (c)");
    assertEquals("(a) ** (b) * (c)", rebuilt.span().text());
    assertEquals("(a) ** (b)", rebuilt.left().span().text());
    assertEquals("f a", ((Exp.Binary) exp("f a + b")).left().span().text());
  }

  @Test
  public void adjacentFunsOfOneNameAreClauses() {
    List<Decl> file =
        Trees.parse("fun f(0) = 1 fun f(n) = 2 fun g() = 3 fun f(1) = 4").declarations();
    assertEquals(
        List.of(2, 1, 1), file.stream().map(f -> ((Decl.Fun) f).clauses().size()).toList());
    assertEquals(2, ((Exp.Block) exp("{ fun f(0) = 1; fun f(n) = 2; f(1); }")).items().size());
  }

  @Test
  public void onePatternOrTypeInParenthesesIsNoTuple() {
    check(
        "fn((x): (Int), (): (a) -> (b) -> c) -> x",
        "Fn(Bind(x, Typed(Int)), Bind((), Typed(FunType(a, FunType(b, c)))), x)");
    check("fn(a :: (b :: c) :: -1) -> a", "Fn(ConsPat(a, ConsPat(ConsPat(b, c), -1)), a)");
  }

  @Test
  public void anEmptyFileHasNoDeclarations() {
    assertEquals(List.of(), Trees.parse("").declarations());
    assertEquals(List.of(), Trees.parse(" // nothing").declarations());
  }
}

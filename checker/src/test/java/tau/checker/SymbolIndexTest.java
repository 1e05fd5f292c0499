package tau.checker;

import static org.junit.Assert.assertEquals;
import static tau.checker.Programs.analyse;

import java.util.List;
import java.util.Optional;
import org.junit.Test;
import tau.source.Fix;
import tau.syntax.Symbol;

/** What an editor asks about a place. In each text, a {@code ‸} marks the place. */
public class SymbolIndexTest {
  private static Occurrence at(String marked) {
    return analyse(marked.replace("‸", "")).at(marked.indexOf('‸')).orElseThrow();
  }

  private static String describe(Occurrence found) {
    return found.symbol().name()
        + " : "
        + found.type()
        + " at "
        + found.declaration()
        + ", used at "
        + found.uses().stream().map(use -> use.line() + ":" + use.column()).toList();
  }

  private static List<String> localsAt(String marked) {
    return analyse(marked.replace("‸", "")).index().inScope(marked.indexOf('‸')).stream()
        .filter(each -> each.declaration().isUsers())
        .map(each -> each.symbol().name() + " : " + each.type())
        .toList();
  }

  @Test
  public void aNameHasItsOwnBindingUsesAndType() {
    assertEquals(
        "x : String at t.tau:1:17, used at [1:35]",
        describe(at("fun f(x) = (let x = \"a\" in length(‸x)) + x")));
    assertEquals(
        "x : Int at t.tau:1:7, used at [1:41]",
        describe(at("fun f(x‸) = (let x = \"a\" in length(x)) + x")));
    assertEquals("(List(a), (a) -> b) -> List(b)", at("fun f(xs) = m‸ap(xs, show)").type());
  }

  @Test
  public void everyClauseMentionsItsFunction() {
    assertEquals(
        "g : (Int) -> Int at t.tau:1:5, used at [2:5, 2:12]",
        describe(at("fun g(0) = 1\nfun ‸g(n) = g(n - 1)")));
  }

  @Test
  public void typesAndConstructorsHaveSymbolsToo() {
    String type = "type Box(a) = Box(a) | Two(Box(a), a)\n";
    assertEquals(
        "Box : Box(a) at t.tau:1:6, used at [1:28, 2:10]",
        describe(at(type + "fun f(b: ‸Box(Int)) = Box(b)")));
    assertEquals(
        "Box : (a) -> Box(a) at t.tau:1:15, used at [2:7, 3:12]",
        describe(at(type + "fun f(‸Box(x)) = x\nfun g(_) = Box(1)")));
    assertEquals(Symbol.Kind.TYPE, at("val n: In‸t = 1").symbol().kind());
  }

  @Test
  public void usesAreFoundAcrossImports() {
    Analysis analysis =
        Programs.analyseFiles(
            "main.tau", "import \"a.tau\" val y = x", "a.tau", "val x = 1.5 val z = x");
    Occurrence x = analysis.at(23).orElseThrow();
    assertEquals(
        "a.tau:1:5 Double [a.tau:1:21, main.tau:1:24]",
        x.declaration() + " " + x.type() + " " + x.uses());
    assertEquals(Optional.empty(), analysis.at(2));
  }

  @Test
  public void theNamesInScopeAreKnownInUnfinishedText() {
    assertEquals(
        List.of("s : String", "n : Int", "f : (Int) -> ?"),
        localsAt("fun f(n: Int) = { val s = show(n); val t = ‸"));
    assertEquals(
        List.of("x : Bool", "f : () -> ?"),
        localsAt("fun f() = match Some(true) with | Some(x) -> 1 + ‸"));
    assertEquals(
        List.of("c : Char", "g : () -> ?", "h : () -> Int"),
        localsAt("fun g() = map(['a'], fn(c) -> ord(‸\nfun h() = 1"));
    assertEquals(List.of("f : () -> Int"), localsAt("fun f() = { { val gone = 1 }; ‸2 }"));
  }

  @Test
  public void aFixMendsItsMistake() {
    for (String text :
        List.of(
            "fun f(count) = cuont",
            "fun f(x: double) = x",
            "fun f(o) = match o with Some(x) -> x | Nome -> 0 end",
            "fun f(o) = match o with Some(x) -> x end",
            "fun f(o) = match o with\r\n  | Some(x) -> x // why\r\nend",
            "fun f() = 1 fun Main() = 2")) {
      Fix.Edit edit = analyse(text).diagnostics().get(0).fixes().get(0).edits().get(0);
      String mended =
          text.substring(0, edit.span().start()) + edit.text() + text.substring(edit.span().end());
      assertEquals(mended, List.of(), analyse(mended).diagnostics());
    }
  }
}

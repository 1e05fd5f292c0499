package tau.jasmin.graph;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.List;
import org.junit.Test;
import tau.jasmin.code.ClassDef;
import tau.source.Source;
import tau.workbench.read.JasminReader;

/** Splits a method into blocks, and prints them. */
public class FlowGraphTest {
  private static final List<ClassDef> CLASSES =
      JasminReader.read(
              Source.of(
                  "A.j",
                  """
                  .class A
                  .super java/lang/Object
                  .method static f(I)V
                    .catch all from Top to Out using Out
                  Top:
                    iload_0
                    ifeq Out
                    iload_0
                    tableswitch 1
                      Top
                      Top
                      default : Out
                    ldc "a\\"b"
                  Out:
                    return
                  .end method
                  """))
          .orReject();

  @Test
  public void printsBlocksWithTheirEdges() {
    assertEquals(
        """
        A/f(I)V
          B0 Top:
              iload_0
              ifeq Out
            -> B3 (taken)
            -> B1 (not taken)
            -> B3 (catch all)
          B1:
              iload_0
              tableswitch 1 2
            -> B0 (1, 2)
            -> B3 (default)
            -> B3 (catch all)
          B2: (never runs)
              ldc "a\\"b"
            -> B3
            -> B3 (catch all)
          B3 Out:
              return
        """,
        GraphPrinter.text(CLASSES));
  }

  @Test
  public void keepsTextAsTextForGraphviz() {
    String dot = GraphPrinter.dot(CLASSES);
    assertTrue(
        dot, dot.contains("m0_2 [label=\"B2: (never runs)\\l  ldc \\\"a\\\\\\\"b\\\"\\l\"];"));
    assertTrue(dot, dot.contains("m0_0 -> m0_3 [label=\"catch all\", style=dashed];"));
  }
}

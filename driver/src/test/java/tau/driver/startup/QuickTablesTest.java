package tau.driver.startup;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotSame;
import static org.junit.Assert.assertTrue;

import java.util.Map;
import java_cup.runtime.lr_parser;
import org.junit.Test;
import tau.runtime.MemoryLoader;

/** The quick copy of Jasmin's parser does what the original does. */
public class QuickTablesTest {
  private static final int TOKENS = 300;

  @Test
  public void onlyAnErrorMayBecomeAReduction() throws Exception {
    Map<String, byte[]> copy = Map.of("jasmin/parser", QuickTables.parserClass());
    Class<?> type = new MemoryLoader(copy, getClass().getClassLoader()).loadClass("jasmin.parser");
    assertNotSame(jasmin.parser.class, type);
    lr_parser quick = (lr_parser) type.getConstructor().newInstance();
    lr_parser original = new jasmin.parser();
    assertArrayEquals(original.production_table(), quick.production_table());
    assertArrayEquals(original.reduce_table(), quick.reduce_table());
    for (int state = 0; state < original.action_table().length; state++) {
      for (int token = 0; token < TOKENS; token++) {
        int expected = action(original.action_table()[state], token);
        int actual = action(quick.action_table()[state], token);
        if (expected == 0) {
          assertTrue(actual <= 0);
        } else {
          assertEquals(expected, actual);
        }
      }
    }
  }

  private static int action(short[] row, int token) {
    int at = 0;
    while (row[at] != token && at + 2 < row.length) {
      at += 2;
    }
    return row[at + 1];
  }
}

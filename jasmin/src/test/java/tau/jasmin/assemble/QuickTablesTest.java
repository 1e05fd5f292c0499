package tau.jasmin.assemble;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertNotSame;

import java.util.List;
import java.util.Map;
import org.junit.Test;
import tau.runtime.MemoryLoader;

/** The quick copy of Jasmin's parser has the tables of the original. */
public class QuickTablesTest {
  @Test
  public void theTablesAreEqual() throws Exception {
    Map<String, byte[]> copy = Map.of("jasmin/parser", QuickTables.parserClass());
    Class<?> quick = new MemoryLoader(copy, getClass().getClassLoader()).loadClass("jasmin.parser");
    assertNotSame(jasmin.parser.class, quick);
    for (String table : List.of("production_table", "action_table", "reduce_table")) {
      assertArrayEquals(
          (short[][]) jasmin.parser.class.getMethod(table).invoke(new jasmin.parser()),
          (short[][]) quick.getMethod(table).invoke(quick.getConstructor().newInstance()));
    }
  }
}

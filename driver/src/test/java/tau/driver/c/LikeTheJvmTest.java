package tau.driver.c;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.driver.Outcome;
import tau.host.FileHost;
import tau.host.SourceFiles;
import tau.run.OnJvm;
import tau.runtime.Crash;
import tau.runtime.Stop;

/** The C library reads, writes and fails just as the Java one does. */
public class LikeTheJvmTest {
  private static final String PROGRAM =
      """
      fun down(n) = if n == 0 then 1 / n else 1 + down(n - 1)
      fun ping(n) = 1 + pong(n)
      fun pong(n) = if n == 0 then fail("a\\nb \\u00e9") else 1 + ping(n - 1)
      fun main(task: String, n: Int, x: Double, big: Long, flag: Bool) = match task with
        | "echo" -> print((n, x, big, flag))
        | "doubles" -> each(range(0, n), fn(i) -> { val d = readDouble(); print((d, fixed(d, i % 9))) })
        | "ints" -> while true do print((readInt(), readLine()))
        | "copy" -> match readLine() with
            | Some(path) -> { val text = readFile(path); print([text]); writeFile(path ++ "/x", text) }
            | None -> exit(n)
          end
        | "down" -> each([n], fn(i) -> print(down(i)))
        | "ping" -> print(ping(n))
        | "array" -> print(array(n, 0)[toInt(big)])
        | "text" -> print((chr(n), substring("abc", toInt(x), toInt(big)), charAt("abc", n)))
        | _ -> print((fixed(x, n), toInt(x), toLong(x), pow(1, x), x % 2, big / n, big % n))
      end
      """;

  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static Path built;
  private static Pipeline jvm;
  private static Executable program;

  @BeforeClass
  public static void build() throws IOException {
    CheckedC.SANITIZED.assumeAvailable();
    built = FOLDER.getRoot().toPath();
    Path source = Files.writeString(built.resolve("test.tau"), PROGRAM);
    program = Executable.of(Outcome.ofTau("show", "c", source).out(), CheckedC.SANITIZED, built);
    jvm = new Pipeline(SourceFiles.read(source.toString()), FileHost.DEFAULT, Settings.DEFAULT);
  }

  private static void agree(String input, String line) throws IOException {
    List<String> words = line.isEmpty() ? List.of() : List.of(line.split(" ", -1));
    assertEquals(line + " < " + input, onJvm(input, words), program.run(input, words));
  }

  /** With the report that Driver prints, which quotes no source. */
  private static Outcome onJvm(String input, List<String> words) {
    tau.generator.Behaviour outcome =
        tau.generator.Behaviour.of(
            input,
            () -> {
              try {
                new OnJvm(FileHost.DEFAULT.classPath()).run(jvm, words.toArray(new String[0]));
              } catch (Crash crash) {
                throw new Stop(crash.status(), crash.getMessage());
              }
            });
    return new Outcome(outcome.status(), outcome.output(), outcome.errors());
  }

  @Test
  public void arguments() throws IOException {
    for (String line :
        List.of(
            "",
            "echo",
            "echo -2147483648 -Infinity -9223372036854775808 true",
            "echo +007 .5e-3 9223372036854775807 false",
            "echo 2147483648 1 1 true",
            "echo - 1 1 true",
            "echo 1 1 9223372036854775808 true",
            "echo 1 1 1 \"T\true\\")) {
      agree("", line);
    }
    for (String word : "NaN 1. 1e999 nan inf Infinit 0x10 1f 1e . --1 1_0 ".split(" ", -1)) {
      agree("", "echo 1 " + word + " 1 true");
    }
  }

  @Test
  public void doublesPrintWithTheSameDigits() throws IOException {
    Random random = new Random(1);
    DoubleStream edges =
        DoubleStream.of(0, -0.0, 1e7, 9999999, 0.001, 0.00099, 2e23, 1.005, 0.5, Double.MAX_VALUE);
    DoubleStream powers = IntStream.rangeClosed(-1074, 1023).mapToDouble(n -> Math.scalb(1.0, n));
    DoubleStream any = random.longs(2000).mapToDouble(Double::longBitsToDouble);
    DoubleStream everyday = random.ints(1000).mapToDouble(n -> n / Math.pow(10, n & 15));
    List<String> all =
        Stream.of(edges, powers, any, everyday)
            .flatMap(values -> values.mapToObj(Double::toString))
            .toList();
    agree(String.join("\n", all), "doubles " + all.size() + " 0 0 true");
  }

  @Test
  public void input() throws IOException {
    for (String input :
        List.of(
            "",
            "\uFEFF1",
            "\uFEC0",
            " 1 rest\r\n2\t\r\né😀\r3\n\n-4",
            "1x",
            "é\0\"",
            "5\0",
            "99999999999")) {
      agree(input, "ints 0 0 0 true");
    }
    agree("1.5 one", "doubles 2 0 0 true");
    agree("", "copy 256 0 0 true");
  }

  @Test
  public void filesAndBytesThatAreNotUtf8() throws IOException {
    byte[] bytes = new byte[80];
    int[] telling = {
      0, 'a', 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc1, 0xc2, 0xe0, 0xed, 0xf0, 0xf4
    };
    Random random = new Random(1);
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) telling[random.nextInt(telling.length)];
    }
    Path file = built.resolve("bytes");
    for (int start = 0; start < bytes.length; start += 4) {
      Files.write(file, Arrays.copyOfRange(bytes, start, start + 4));
      agree(file.toString(), "copy 7 0 0 true");
    }
    Files.writeString(file, "\uFEFFé\uFFFD😀\r\n");
    for (Object path : List.of(file, built, built.resolve("missing"), "a\0b", "")) {
      agree(path.toString(), "copy 7 0 0 true");
    }
  }

  @Test
  public void failuresAndTheirTraces() throws IOException {
    for (String line :
        List.of(
            "down 3 0 0",
            "down 2000 0 0",
            "ping 20 0 0",
            "array -1 0 0",
            "array 2 0 2",
            "array 2 0 -1",
            "text 65536 0 0",
            "text 1 2 1",
            "text 3 0 3",
            "sums 1101 1 1",
            "sums 0 NaN 1",
            "sums 1100 -1e308 1")) {
      agree("", line + " true");
    }
  }
}

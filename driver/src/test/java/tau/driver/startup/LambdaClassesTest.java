package tau.driver.startup;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.runtime.MemoryLoader;
import tau.runtime.RuntimeClasses;
import tau.util.Lists;

/** A class does the same with ordinary classes in place of its lambdas. */
public class LambdaClassesTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /** Each way to name a lambda's code, and each conversion of an argument or a result. */
  public static final class Sample implements Supplier<String> {
    private long total = 1;

    private long add(long more) {
      total += more;
      return total;
    }

    @Override
    public String get() {
      double half = 0.5;
      long big = 1L << 40;
      Function<String, String> captures = text -> text + half + big + total;
      IntConsumer widensAndDrops = this::add;
      Function<Integer, Object> unboxesAndBoxes = this::add;
      Function<Character, Long> widensAChar = this::add;
      ToIntFunction<List<String>> onAnInterface = List::size;
      Function<String, StringBuilder> constructs = StringBuilder::new;
      IntFunction<int[]> array = int[]::new;
      ToDoubleFunction<String> onAStatic = Integer::valueOf;
      widensAndDrops.accept(2);
      return List.of(
              captures.apply("a"),
              unboxesAndBoxes.apply(3),
              widensAChar.apply('A'),
              onAnInterface.applyAsInt(List.of("b")),
              constructs.apply("c").toString(),
              array.apply(4).length,
              onAStatic.applyAsDouble("5"))
          .toString();
    }
  }

  @Test
  public void eachKindOfLambdaGivesWhatItGave() throws ReflectiveOperationException {
    String name = Sample.class.getName();
    Map<String, byte[]> classes =
        LambdaClasses.desugar(RuntimeClasses.bytesOf(name.replace('.', '/')));
    Class<?> type = new MemoryLoader(classes, getClass().getClassLoader()).loadClass(name);
    assertEquals(9, classes.size());
    assertEquals(new Sample().get(), ((Supplier<?>) type.getConstructor().newInstance()).get());
  }

  @Test
  public void theJvmVerifiesEveryClassOfTheQuickJar() throws Exception {
    List<Path> jars;
    try (Stream<Path> files = Files.list(Path.of("driver/target/lib"))) {
      jars = files.filter(file -> file.toString().endsWith(".jar")).toList();
    }
    Path quick = folder.getRoot().toPath().resolve("quick.jar");
    QuickJar.write(quick, Lists.join(File.pathSeparator, jars, Path::toString));
    List<URL> urls = new ArrayList<>();
    for (Path jar : Lists.concat(List.of(quick), jars)) {
      urls.add(jar.toUri().toURL());
    }
    try (ZipFile zip = new ZipFile(quick.toFile());
        URLClassLoader loader =
            new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())) {
      List<String> names = Lists.map(Collections.list(zip.entries()), ZipEntry::getName);
      assertTrue(names.contains("tau/codegen/Pipeline$Lambda0.class"));
      assertFalse(Lists.any(names, name -> name.startsWith("tau/grader/")));
      for (String name : Lists.filter(names, each -> each.endsWith(".class"))) {
        Class<?> type = loader.loadClass(name.replace(".class", "").replace('/', '.'));
        assertSame(loader, type.getClassLoader());
        Objects.requireNonNull(type.getDeclaredMethods()); // Links the class, and so verifies it.
      }
    }
  }
}

package tau.jasmin.assemble;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.print.Listing;

/**
 * Prints classes, and makes their class files from that text alone, so what is read is what runs.
 * Jasmin is the slower, and so reads each method on a second thread as soon as it is printed.
 */
public final class AssemblyLine implements Runnable {
  /** By each class's internal name, in the order given. */
  public record Product(Map<String, String> texts, Map<String, byte[]> classFiles) {}

  private final List<Feed> feeds = new ArrayList<>();
  private final byte[][] classFiles;
  private int claimed;
  private volatile @Nullable Throwable failure;

  private AssemblyLine(int classes) {
    classFiles = new byte[classes][];
    while (feeds.size() < classes) {
      feeds.add(new Feed());
    }
  }

  /** With the comments on the stack, for people to read as well. */
  public static Product commented(List<ClassDef> classes) {
    return new AssemblyLine(classes.size()).produce(classes, true);
  }

  public static Map<String, byte[]> classFiles(List<ClassDef> classes) {
    return new AssemblyLine(classes.size()).produce(classes, false).classFiles();
  }

  private Product produce(List<ClassDef> classes, boolean commented) {
    Thread helper = new Thread(this);
    helper.setDaemon(true);
    helper.start();
    Product product = new Product(new LinkedHashMap<>(), new LinkedHashMap<>());
    for (int i = 0; i < classes.size(); i++) {
      try (Feed feed = feeds.get(i)) {
        ClassDef type = classes.get(i);
        product.texts.put(type.name(), Listing.inParts(type, commented, feed).text());
      }
    }
    run();
    await(helper);
    for (int i = 0; i < classes.size(); i++) {
      product.classFiles.put(classes.get(i).name(), classFiles[i]);
    }
    return product;
  }

  /** Both threads assemble whatever the other has not claimed. */
  @Override
  public void run() {
    try {
      for (int i = claim(); i < classFiles.length; i = claim()) {
        classFiles[i] = Assembler.assemble(feeds.get(i)).bytes();
      }
    } catch (RuntimeException | Error e) {
      failure = e;
    }
  }

  private synchronized int claim() {
    return claimed++;
  }

  private void await(Thread helper) {
    try {
      helper.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
    if (failure instanceof Error error) {
      throw error;
    } else if (failure instanceof RuntimeException refused) {
      throw refused;
    }
  }
}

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
 * Jasmin is the slower, so it reads each method on a second thread as soon as it is printed, and
 * goes on while the caller saves the texts.
 */
public final class AssemblyLine {
  private AssemblyLine() {}

  /** With the comments on the stack, for people to read as well. */
  public static Product commented(List<ClassDef> classes) {
    return new Product(classes, true);
  }

  public static Map<String, byte[]> classFiles(List<ClassDef> classes) {
    return new Product(classes, false).classFiles();
  }

  /** Both maps are by each class's internal name, in the order given. */
  public static final class Product implements Runnable {
    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Thread helper = new Thread(this);
    private final List<Feed> feeds = new ArrayList<>();
    private final byte[][] classFiles;
    private int claimed;
    private volatile @Nullable Throwable failure;

    private Product(List<ClassDef> classes, boolean commented) {
      classFiles = new byte[classes.size()][];
      while (feeds.size() < classes.size()) {
        feeds.add(new Feed());
      }
      helper.setDaemon(true);
      helper.start();
      for (int i = 0; i < classes.size(); i++) {
        try (Feed feed = feeds.get(i)) {
          texts.put(classes.get(i).name(), Listing.inParts(classes.get(i), commented, feed).text());
        }
      }
    }

    public Map<String, String> texts() {
      return texts;
    }

    /** Waits for Jasmin. */
    public Map<String, byte[]> classFiles() {
      run();
      await();
      Map<String, byte[]> byName = new LinkedHashMap<>();
      for (String name : texts.keySet()) {
        byName.put(name, classFiles[byName.size()]);
      }
      return byName;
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

    private void await() {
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
}

package tau.grader.runner;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Loads a program and the course's classes afresh, so that no static field outlasts a run. */
final class JobLoader extends URLClassLoader {
  /** Classes through which a program can change the JVM in ways that the worker cannot see. */
  private static final Pattern FAR_REACHING =
      Pattern.compile(
          "java\\.lang\\.(Runtime|Thread|Process.*|SecurityManager|reflect\\..*)"
              + "|java\\.util\\.(TimeZone|concurrent\\..*)|java\\.io\\.File(Descriptor)?");

  private final Map<String, byte[]> classes;
  private volatile boolean reachedOutside;

  JobLoader(Map<String, byte[]> classes, List<String> classPath) throws MalformedURLException {
    super(new URL[0], JobLoader.class.getClassLoader());
    this.classes = classes;
    for (String entry : classPath) {
      addURL(new File(entry).toURI().toURL());
    }
  }

  boolean reachedOutside() {
    return reachedOutside;
  }

  /** A program's own classes come first, even one that has the name of one of ours. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (name.startsWith("java.") && FAR_REACHING.matcher(name).matches()) {
      reachedOutside = true;
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    String path = name.replace('.', '/');
    byte[] bytes = classes.get(path);
    if (bytes != null) {
      return defineClass(name, bytes, 0, bytes.length);
    }
    return findResource(path + ".class") != null ? findClass(name) : super.loadClass(name, resolve);
  }
}

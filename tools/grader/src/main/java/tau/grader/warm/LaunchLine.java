package tau.grader.warm;

import java.io.IOException;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** What the {@code java} command was about to call when the agent took over. */
record LaunchLine(String mainClass, List<String> arguments) {
  /** The command is started with this in place of a source file. */
  static final String PLACEHOLDER = "TAU-LAB-SOURCE";

  static LaunchLine ofThisJvm(String source) throws IOException {
    // The launcher's record of its arguments: the main class or the jar, then those for main.
    String command = System.getProperty("sun.java.command");
    String classPath = System.getProperty("java.class.path");
    if (!command.contains(PLACEHOLDER)) {
      throw new IOException("main is not given the source file");
    }
    boolean jar = classPath.endsWith(".jar") && command.startsWith(classPath + " ");
    int end = jar ? classPath.length() : command.indexOf(' ');
    return new LaunchLine(
        jar ? mainClassOf(classPath) : command.substring(0, end),
        Stream.of(command.substring(end + 1).split(" "))
            .map(word -> word.replace(PLACEHOLDER, source))
            .toList());
  }

  private static String mainClassOf(String jar) throws IOException {
    try (JarFile file = new JarFile(jar)) {
      return file.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
    }
  }
}

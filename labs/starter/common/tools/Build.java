import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Builds the compiler on any system: JFlex and CUP, then javac. In the project's folder, run
 * {@code java tools/Build.java}, and add {@code test} to compile the tests too.
 */
public final class Build {
  /** Bears the time at which the last build that succeeded began. */
  private static final Path STAMP = Path.of("build/built");

  public static void main(String[] args) throws Exception {
    boolean withTests = args.length > 0;
    if (!withTests && isUpToDate()) return;
    FileTime start = FileTime.from(Instant.now());
    Files.deleteIfExists(STAMP);
    makeEmpty("build/classes");
    List<String> folders = new ArrayList<>(List.of("build/generated", "src", "tools"));
    if (withTests) folders.add("test");
    if (!generate() || !javac(folders)) System.exit(1);
    new File("compile").setExecutable(true);
    Files.setLastModifiedTime(Files.createFile(STAMP), start);
  }

  private static boolean isUpToDate() throws IOException {
    if (Files.notExists(STAMP)) return false;
    for (String input : List.of("Tau.flex", "Tau.cup", "src", "tools")) {
      for (Path file : contents(input, "")) {
        if (file.toFile().lastModified() >= STAMP.toFile().lastModified()) return false;
      }
    }
    return true;
  }

  /** Makes the lexer and the parser, unless they were made from these very files. */
  private static boolean generate() throws IOException, InterruptedException {
    String input = read("Tau.flex") + read("Tau.cup");
    String record = "build/generated/input.txt";
    if (Files.exists(Path.of(record)) && read(record).equals(input)) return true;

    makeEmpty("build/generated");
    Optional<Process> check = tauCheck();
    Process jflex = java("jflex.Main -q --encoding UTF-8 -d build/generated Tau.flex");
    Process cup = java("java_cup.Main -nosummary -parser Parser -destdir build/generated Tau.cup");
    String messages = output(jflex) + output(cup);
    boolean generated = jflex.waitFor() == 0 && cup.waitFor() == 0;

    // JFlex and CUP decide whether the build goes on. Tau only explains their errors better.
    if (check.isPresent()) System.err.print(output(check.get()));
    if (generated || check.isEmpty() || check.get().waitFor() != 1) System.err.print(messages);
    if (generated) Files.writeString(Path.of(record), input);
    return generated;
  }

  /** Starts {@code tau check}, if there is a {@code tau} on the path. */
  private static Optional<Process> tauCheck() {
    String tau = File.separatorChar == '\\' ? "tau.cmd" : "tau";
    try {
      return Optional.of(start(List.of(tau, "check", "Tau.cup", "Tau.flex")));
    } catch (IOException notInstalled) {
      return Optional.empty();
    }
  }

  private static Process java(String arguments) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> words = new ArrayList<>(List.of(java, "-cp", classPath()));
    words.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"));
    words.addAll(List.of(arguments.split(" ")));
    return start(words);
  }

  private static Process start(List<String> words) throws IOException {
    return new ProcessBuilder(words).redirectErrorStream(true).start();
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  private static boolean javac(List<String> folders) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String folder : folders) sources.addAll(contents(folder, ".java"));
    sources.remove(Path.of("tools/Build.java"));
    List<String> options = new ArrayList<>(List.of("--release", "17", "-g", "-proc:none"));
    options.addAll(List.of("-cp", classPath(), "-d", "build/classes"));
    options.add("-XDstringConcat=inline"); // The compiler then starts sooner.

    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    boolean compiled;
    try (StandardJavaFileManager files = javac.getStandardFileManager(found, null, UTF_8)) {
      var units = files.getJavaFileObjectsFromPaths(sources);
      compiled = javac.getTask(null, files, found, options, null, units).call();
    }
    List<String> messages = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> each : found.getDiagnostics()) {
      // The notes are about CUP's own use of deprecated and unchecked calls.
      if (each.getKind() != Diagnostic.Kind.NOTE) messages.add(describe(each));
    }
    messages.stream().distinct().forEach(System.err::println);
    return compiled;
  }

  /** What javac says of generated code is shown at the line that the code was copied from. */
  private static String describe(Diagnostic<? extends JavaFileObject> error) throws IOException {
    String plain = error.toString();
    if (!plain.startsWith("build") || error.getPosition() == Diagnostic.NOPOS) return plain;
    String file = error.getSource().getName().endsWith("Lexer.java") ? "Tau.flex" : "Tau.cup";
    List<String> source = read(file).lines().toList();
    String generated = error.getSource().getCharContent(true).toString();
    int position = (int) error.getPosition();

    Optional<Place> place = copiedFrom(source, generated, position);
    if (place.isEmpty() && error.getCode().contains("cant.resolve")) {
      place = firstUse(source, generated.substring(position).split("\\W", 2)[0]);
    }
    // A brace too many or too few shows only in the code that follows the action.
    while (place.isEmpty() && (position = generated.lastIndexOf('\n', position - 1)) > 0) {
      place = copiedFrom(source, generated, position);
    }
    if (place.isEmpty()) return plain;
    String line = source.get(place.get().line());
    String[] message = (error.getMessage(null) + "\n").split("\n", 2);
    String kind = error.getKind() == Diagnostic.Kind.ERROR ? "error" : "warning";
    return String.join("\n",
        file + ":" + (place.get().line() + 1) + ": " + kind + ": " + message[0],
        line,
        line.substring(0, place.get().column()).replaceAll("\\S", " ") + "^",
        message[1].replaceAll("  location: .*CUP.*\n", "")).stripTrailing();
  }

  /** A place in Tau.cup or Tau.flex, counted from 0. */
  private record Place(int line, int column) {}

  /** Actions are copied line by line, and those that read the same keep their order. */
  private static Optional<Place> copiedFrom(List<String> source, String generated, int position) {
    int start = generated.lastIndexOf('\n', position - 1) + 1;
    String line = generated.substring(start).split("\\R", 2)[0];
    String code = line.replaceFirst("^\\s*\\{", "").strip();
    List<Integer> copies = linesWith(source, code);
    if (copies.isEmpty() || !code.matches(".*\\w.*")) return Optional.empty();
    int earlier = linesWith(generated.substring(0, start).lines().toList(), code).size();
    int found = copies.get(Math.min(earlier, copies.size() - 1));
    int offset = Math.max(0, Math.min(code.length(), position - start - line.indexOf(code)));
    return Optional.of(new Place(found, source.get(found).indexOf(code) + offset));
  }

  private static List<Integer> linesWith(List<String> lines, String text) {
    IntStream numbers = IntStream.range(0, lines.size());
    return numbers.filter(i -> lines.get(i).contains(text)).boxed().toList();
  }

  /** CUP repeats the type of a symbol wherever the symbol is used. */
  private static Optional<Place> firstUse(List<String> source, String name) {
    for (int i = 0; i < source.size() && !name.isEmpty(); i++) {
      Matcher word = Pattern.compile("^(?!\\s*//).*?\\b(" + name + ")\\b").matcher(source.get(i));
      if (word.find()) return Optional.of(new Place(i, word.start(1)));
    }
    return Optional.empty();
  }

  private static String classPath() throws IOException {
    Stream<String> jars = contents("lib", ".jar").stream().map(Path::toString);
    return jars.collect(Collectors.joining(File.pathSeparator));
  }

  private static String read(String file) throws IOException {
    return new String(Files.readAllBytes(Path.of(file)), UTF_8);
  }

  private static void makeEmpty(String folder) throws IOException {
    for (Path file : contents(folder, "")) Files.delete(file);
    Files.createDirectories(Path.of(folder));
  }

  /** All under a folder that has this ending. A folder comes after what it holds. */
  private static List<Path> contents(String folder, String ending) throws IOException {
    if (Files.notExists(Path.of(folder))) return List.of();
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      return files.filter(file -> file.toString().endsWith(ending))
          .sorted(Comparator.reverseOrder())
          .toList();
    }
  }
}

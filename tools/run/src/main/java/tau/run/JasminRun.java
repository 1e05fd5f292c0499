package tau.run;

import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.host.Messages;
import tau.host.SourceFiles;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Names;
import tau.runtime.Crash;
import tau.runtime.Entry;
import tau.runtime.Frame;
import tau.runtime.LineTable;
import tau.runtime.Stop;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.util.Lists;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;
import tau.workbench.link.ProgramLoader;
import tau.workbench.link.Reassembler;
import tau.workbench.read.JasminFile;

/** Runs a Jasmin file, with the files beside it that it uses. A failure names the Jasmin line. */
public record JasminRun(JasminProgram program) {
  private static final String MAIN = "([Ljava/lang/String;)V";
  private static final int PUBLIC_STATIC = Modifier.PUBLIC | Modifier.STATIC;

  /** Checks the files: errors are thrown, and warnings printed. */
  public static JasminRun load(String file, ClassPath classPath) {
    JasminProgram program = JasminProgram.load(List.of(SourceFiles.read(file)), classPath);
    if (program.hasErrors()) {
      throw new Rejection(program.diagnostics());
    }
    Messages.print(program.diagnostics());
    return new JasminRun(program);
  }

  public void runOnJvm(String[] words) {
    Map<String, byte[]> classFiles = new HashMap<>();
    program.assemble().forEach(each -> classFiles.put(each.name(), each.bytes()));
    classFiles.keySet().removeIf(JasminRun::isLineTable);
    ClassLoader loader = new ProgramLoader(classFiles, libraries());
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    try {
      start(loader, words);
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
    awaitThreads(loader);
  }

  /** As on a JVM of its own, a program lasts as long as its threads, which inherit its loader. */
  private static void awaitThreads(ClassLoader loader) {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!thread.isDaemon() && loader.equals(thread.getContextClassLoader())) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          throw new Stop(Stop.FAILED, "interrupted");
        }
        awaitThreads(loader);
        return;
      }
    }
  }

  public VmProgram forVm() {
    List<ClassDef> classes = Lists.filter(program.classes(), type -> !isLineTable(type.name()));
    return new VmProgram(classes, libraries(), this::start);
  }

  /** A compiled Tau program's table would take the Jasmin lines for its own, so it is hidden. */
  private static boolean isLineTable(String className) {
    return className.endsWith(LineTable.CLASS_SUFFIX);
  }

  private ClassLoader libraries() {
    URLClassLoader all = program.libraries();
    return new URLClassLoader(all.getURLs(), all.getParent()) {
      @Override
      public @Nullable URL findResource(String name) {
        return isLineTable(name.replace(".class", "")) ? null : super.findResource(name);
      }

      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (isLineTable(name)) {
          throw new ClassNotFoundException(name);
        }
        return super.findClass(name);
      }
    };
  }

  private void start(ClassLoader loader, String[] words) {
    try {
      entry(loader).run(words);
    } catch (Crash crash) {
      List<Frame> calls = Lists.map(crash.calls(), this::inFile);
      List<Source> sources = Lists.map(program.files(), JasminFile::source);
      throw Messages.withSource(new Crash(crash.reason(), calls), sources);
    }
  }

  /**
   * The first Java-style main of the file, else what {@code Driver} would call in its first class.
   */
  private Entry entry(ClassLoader loader) {
    List<ClassDef> classes = program.files().get(0).classes();
    ClassDef first = classes.get(0);
    boolean adapted =
        Lists.any(first.methods(), method -> method.name().endsWith(Entry.ADAPTER_SUFFIX));
    for (ClassDef type : adapted ? List.<ClassDef>of() : classes) {
      for (MethodDef method : type.methods()) {
        if (method.name().equals("main") && method.descriptor().equals(MAIN)) {
          return main(type, method, loader);
        }
      }
    }
    return Entry.find(first.name().replace('/', '.'), loader);
  }

  private static Entry main(ClassDef type, MethodDef main, ClassLoader loader) {
    if ((main.access() & PUBLIC_STATIC) != PUBLIC_STATIC) {
      throw Diagnostic.error(
              main.span(), "a program can start here only if `main` is `public static`")
          .rejection();
    }
    try {
      return new Entry(
          loader.loadClass(type.name().replace('/', '.')).getMethod("main", String[].class));
    } catch (ReflectiveOperationException | LinkageError | SecurityException e) {
      throw Stop.rejected("the JVM refused " + type.name() + ": " + e);
    }
  }

  /** A call under the path by which its file was read. */
  private Frame inFile(Frame call) {
    for (JasminFile file : program.files()) {
      String path = file.source().name();
      if (Reassembler.sourceName(file.source()).equals(Names.safeFile(call.file()))) {
        return new Frame(
            call.function(), path, Reassembler.line(file.classes(), call.function(), call.line()));
      }
    }
    return call;
  }
}

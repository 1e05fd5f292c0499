package tau.grader.warm;

import java.io.FileDescriptor;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a compiler's rewritten classes call. Those that have the name of a JDK method or field stand
 * in its place; a method of {@code Runtime} has its receiver as a first parameter.
 */
public final class Intercepts {
  private static volatile @Nullable MainCall call;
  private static volatile @Nullable RedirectedStreams streams;
  private static volatile @Nullable StaticState statics;

  private Intercepts() {}

  static void watch(StaticState state) {
    statics = state;
  }

  public static void beginInitialiser(String className) throws ClassNotFoundException {
    Objects.requireNonNull(statics).beginInitialiser(className);
  }

  public static void endInitialiser() {
    Objects.requireNonNull(statics).endInitialiser();
  }

  public static void useStatic(String owner) {
    Objects.requireNonNull(statics).use(owner);
  }

  static void serve(MainCall next, RedirectedStreams itsStreams) {
    call = next;
    streams = itsStreams;
  }

  public static void exit(int status) {
    Objects.requireNonNull(call).exit(status);
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  public static void addShutdownHook(Runtime runtime, Thread hook) {
    Objects.requireNonNull(call).addHook(hook);
  }

  public static FileDescriptor in() throws IOException {
    return Objects.requireNonNull(streams).in.getFD();
  }

  public static FileDescriptor out() throws IOException {
    return Objects.requireNonNull(streams).out.getFD();
  }

  public static FileDescriptor err() throws IOException {
    return Objects.requireNonNull(streams).err.getFD();
  }

  /** Comes before a call whose effect would outlast the run, and hands the test to a process. */
  public static void needsProcess() {
    MainCall current = Objects.requireNonNull(call);
    current.giveUp();
    current.freeze();
  }

  /** Follows a wait, and stops a daemon thread whose run has ended meanwhile. */
  public static void woken() {
    Objects.requireNonNull(call).freezeIfOver();
  }
}

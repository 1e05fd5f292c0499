package tau.grader.warm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The static fields of one loader's classes. Loading classes costs several times what compiling a
 * test does, so where it can, this puts the fields back as their initialisers left them.
 *
 * <p>That is the same as loading afresh only if an initialiser does the same whenever it runs. So
 * it must use no standard stream, no class whose own initialiser is unfinished, and no class whose
 * fields ever change.
 */
final class StaticState {
  private final ClassLoader loader;
  private final Map<Class<?>, HeapSnapshot> snapshots = new HashMap<>();
  private final Set<Class<?>> usedByInitialisers = new HashSet<>();
  private final Deque<Class<?>> unfinished = new ArrayDeque<>();
  private volatile @Nullable Thread initialising;
  private boolean restorable;

  /** If it is not {@code restorable}, it watches nothing. */
  StaticState(ClassLoader loader, boolean restorable) {
    this.loader = loader;
    this.restorable = restorable;
  }

  ClassLoader loader() {
    return loader;
  }

  synchronized void beginInitialiser(String name) throws ClassNotFoundException {
    restorable &= initialising == null || Thread.currentThread().equals(initialising);
    if (restorable) {
      initialising = Thread.currentThread();
      unfinished.push(load(name));
    }
  }

  synchronized void endInitialiser() {
    if (restorable) {
      Class<?> type = unfinished.pop();
      try {
        snapshots.put(type, new HeapSnapshot(type));
      } catch (IllegalAccessException | RuntimeException | LinkageError notOnlyData) {
        restorable = false;
      }
    }
    initialising = restorable && !unfinished.isEmpty() ? initialising : null;
  }

  /** Hears of every use of a static field. {@code owner} is the class that the code names. */
  void use(String owner) {
    if (Thread.currentThread().equals(initialising)) {
      useInInitialiser(owner);
    }
  }

  private synchronized void useInInitialiser(String owner) {
    try {
      // The field may be an inherited one.
      for (Class<?> type : withSupertypes(load(owner))) {
        if (!type.equals(unfinished.peek())) {
          restorable &= type != System.class && !unfinished.contains(type);
          usedByInitialisers.add(type);
        }
      }
    } catch (ClassNotFoundException | LinkageError e) {
      restorable = false;
    }
  }

  private Class<?> load(String internalName) throws ClassNotFoundException {
    return loader.loadClass(internalName.replace('/', '.'));
  }

  private static List<Class<?>> withSupertypes(Class<?> type) {
    List<Class<?>> all = new ArrayList<>(List.of(type));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(List.of(all.get(i).getInterfaces()));
      if (all.get(i).getSuperclass() != null) {
        all.add(all.get(i).getSuperclass());
      }
    }
    return all;
  }

  /**
   * After a run: false if the classes cannot be made as new, and may not have been for this run.
   */
  synchronized boolean restore() throws IllegalAccessException {
    restorable &= unfinished.isEmpty();
    List<HeapSnapshot> changed = new ArrayList<>();
    for (Map.Entry<Class<?>, HeapSnapshot> each : snapshots.entrySet()) {
      if (restorable && each.getValue().hasChanged()) {
        restorable = !usedByInitialisers.contains(each.getKey());
        changed.add(each.getValue());
      }
    }
    for (HeapSnapshot snapshot : restorable ? changed : List.<HeapSnapshot>of()) {
      snapshot.restore();
    }
    return restorable;
  }
}

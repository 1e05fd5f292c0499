package tau.workbench.link;

import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Operand.Member;
import tau.source.Source;
import tau.source.Spelling;
import tau.util.Lists;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.read.JasminFile;

/** Finds the classes that one file names, and their members, as the JVM would (section 5.4.3). */
public final class Classes {
  private static final List<String> PACKAGES =
      List.of("java/lang/", "java/util/", "java/io/", "java/math/");
  private static final List<String> COMMON =
      List.of(
          "java/lang/Object",
          "java/lang/String",
          "java/lang/System",
          "java/lang/StringBuilder",
          "java/lang/StringBuffer",
          "java/lang/Integer",
          "java/lang/Double",
          "java/lang/Boolean",
          "java/lang/Character",
          "java/lang/Math",
          "java/lang/Exception",
          "java/lang/RuntimeException",
          "java/io/PrintStream",
          "java/io/InputStream",
          "java/io/BufferedReader",
          "java/util/Scanner",
          "java/util/ArrayList",
          "java/util/HashMap");

  private final Workspace workspace;
  private final List<Path> folders;
  private final ClassPath classPath;
  private final Map<String, Optional<ClassInfo>> known = new HashMap<>();
  private final Map<String, JasminFile> homes = new HashMap<>();
  private final Map<Source, JasminFile> filesUsed = new LinkedHashMap<>();
  private final Map<String, List<ClassInfo>> supertypes = new HashMap<>();

  Classes(JasminFile file, Workspace workspace, List<Path> folders, ClassPath classPath) {
    this.workspace = workspace;
    this.folders = folders;
    this.classPath = classPath;
    declare(file);
  }

  private void declare(JasminFile file) {
    filesUsed.put(file.source(), file);
    for (ClassDef type : file.classes()) {
      if (known.putIfAbsent(type.name(), Optional.of(ClassInfo.of(type, file.lostMembers())))
          == null) {
        homes.put(type.name(), file);
      }
    }
  }

  /** This file, and the others in which a class has been found. */
  public Collection<JasminFile> filesUsed() {
    return filesUsed.values();
  }

  public ClassPath classPath() {
    return classPath;
  }

  public @Nullable ClassInfo find(String name) {
    if (!known.containsKey(name)) {
      Optional<ClassInfo> builtIn = name.contains("/") ? classPath.builtIn(name) : Optional.empty();
      JasminFile file = builtIn.isPresent() ? null : workspace.declaring(name, folders);
      if (file != null) {
        declare(file);
      } else {
        known.put(name, builtIn.or(() -> classPath.inEntries(name)));
      }
    }
    return known.getOrDefault(name, Optional.empty()).orElse(null);
  }

  /** The Jasmin file that declares a class; null for a class file, or if there is none. */
  public @Nullable JasminFile fileOf(String name) {
    return find(name) == null ? null : homes.get(name);
  }

  /** The classes of the Jasmin files around, and those of the JDK that courses use most. */
  public List<String> names() {
    return Lists.concat(workspace.classNames(folders), COMMON);
  }

  /** The classes that a missing one may have been meant to be, the likeliest first. */
  public List<String> similar(String name) {
    String simple = name.substring(packageOf(name).length());
    Set<String> users = workspace.classNames(folders);
    List<String> similar = Lists.filter(users, user -> ("/" + user).endsWith("/" + simple));
    // A compiler numbers its classes, so frame_1 is no slip for frame_0.
    String stem = name.replaceAll("\\d", "");
    users.removeIf(user -> user.replaceAll("\\d", "").equals(stem));
    Spelling.closest(name, users).ifPresent(similar::add);
    // A class in a package of the user's own is not meant to be the JDK's.
    if (name.equals(simple) || name.matches("(?i)(javax?|lang|util|io)/.*|[^/]+/(lang|io)/[^/]+")) {
      String capital = simple.substring(0, 1).toUpperCase(Locale.ROOT) + simple.substring(1);
      List<String> inJdk = Lists.map(PACKAGES, prefix -> prefix + capital);
      similar.addAll(Lists.filter(inJdk, each -> classPath.builtIn(each).isPresent()));
      Spelling.closest(name, COMMON).ifPresent(similar::add);
    }
    return similar;
  }

  /** A class and its superclasses, as far as they can be found. */
  public List<ClassInfo> chain(String name) {
    List<ClassInfo> chain = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (ClassInfo type = find(name); type != null && seen.add(type.name()); ) {
      chain.add(type);
      type = type.parent() == null ? null : find(type.parent());
    }
    return chain;
  }

  /** A class's chain, and then all its interfaces. */
  public List<ClassInfo> supertypes(String name) {
    return supertypes.computeIfAbsent(name, this::findSupertypes);
  }

  private List<ClassInfo> findSupertypes(String name) {
    List<ClassInfo> all = chain(name);
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < all.size(); i++) {
      for (String implemented : all.get(i).interfaces()) {
        ClassInfo found = seen.add(implemented) ? find(implemented) : null;
        if (found != null) {
          all.add(found);
        }
      }
    }
    return all;
  }

  /** Whether a class and everything above it could be found. */
  public boolean isFullyKnown(String name) {
    return find(name) != null
        && Lists.all(
            supertypes(name),
            type ->
                (type.parent() == null || find(type.parent()) != null)
                    && Lists.all(type.interfaces(), each -> find(each) != null));
  }

  /**
   * The declaration that a reference to a field or method leads to. Constructors are not inherited.
   */
  public @Nullable Declared resolve(Member member) {
    for (ClassInfo type : searched(member)) {
      Declared found = type.declared(member.name(), member.descriptor());
      // An interface's static methods are not inherited.
      boolean above = type.is(Modifier.INTERFACE) && !type.name().equals(member.owner());
      if (found != null && !(above && found.isMethod() && found.is(Modifier.STATIC))) {
        return found;
      }
    }
    return null;
  }

  /** The classes in which a member is looked for, in order. */
  public List<ClassInfo> searched(Member member) {
    List<ClassInfo> all =
        supertypes(member.owner().startsWith("[") ? ClassRef.OBJECT.name() : member.owner());
    return member.name().equals("<init>") && !all.isEmpty() ? all.subList(0, 1) : all;
  }

  public static boolean inSamePackage(String first, String second) {
    return packageOf(first).equals(packageOf(second));
  }

  /** With its last slash; empty for the unnamed package. */
  static String packageOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }
}

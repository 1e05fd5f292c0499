package tau.vm;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.workbench.link.ProgramLoader;

/**
 * The program's classes, as the VM sees them and as Java does. For Java each has a proxy: a real
 * class with the same name and supertypes, whose methods only call the VM. So the program's objects
 * can be cast, thrown, kept in arrays and handed to a library, which can call them back.
 */
public final class ProxyClasses extends ProgramLoader {
  private final Machine machine;
  private final CodeSpace code;
  private final Map<String, ClassDef> definitions = new HashMap<>();
  private final Map<String, VmClass> loaded = new LinkedHashMap<>();

  ProxyClasses(List<ClassDef> classes, ClassLoader library, Machine machine, CodeSpace code) {
    super(Map.of(), library);
    this.machine = machine;
    this.code = code;
    classes.forEach(def -> definitions.put(def.name(), def));
  }

  /** What every method of a proxy does. The arguments start with {@code this}, if there is one. */
  public static @Nullable Object call(Class<?> proxy, String signature, Object[] arguments)
      throws Throwable {
    ProxyClasses proxies = (ProxyClasses) proxy.getClassLoader();
    VmClass owner = Objects.requireNonNull(proxies.find(proxy.getName().replace('.', '/')));
    return proxies.machine.call(Objects.requireNonNull(owner.declared(signature)), arguments);
  }

  /** The program's class of this name; null for a library's. */
  synchronized @Nullable VmClass find(String name) {
    ClassDef def = definitions.get(name);
    if (def != null && !loaded.containsKey(name)) {
      List<VmClass> interfaces = new ArrayList<>();
      for (ClassRef each : def.interfaces()) {
        VmClass own = find(each.name());
        if (own != null) {
          interfaces.add(own);
        }
      }
      loaded.put(name, new VmClass(def, find(def.parent().name()), interfaces, code));
    }
    return loaded.get(name);
  }

  /** The classes that have been used so far. */
  Collection<VmClass> used() {
    return loaded.values();
  }

  /** The Java class for a name such as {@code java/lang/String} or {@code [LTree;}. */
  Class<?> javaClass(String name) {
    try {
      return Class.forName(name.replace('/', '.'), false, this);
    } catch (ClassNotFoundException e) {
      throw new NoClassDefFoundError(name);
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    return name.startsWith(ProxyClasses.class.getPackageName() + ".")
        ? Class.forName(name)
        : super.loadClass(name, resolve);
  }

  @Override
  protected byte @Nullable [] classFile(String name) {
    VmClass own = find(name);
    if (own == null) {
      byte[] found = super.classFile(name);
      return found == null ? null : ExitCalls.redirect(found);
    }
    return new ProxyWriter(own, own.isPlain() ? Instance.class : javaClass(own.libraryParent()))
        .write();
  }
}

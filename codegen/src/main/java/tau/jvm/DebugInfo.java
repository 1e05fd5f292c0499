package tau.jvm;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.code.Statement;
import tau.syntax.Symbol;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;

/**
 * The Tau types that JVM code no longer tells, such as that an int is a Bool or a null is {@code
 * Leaf}. The emitter fills it in for a debugger, and the code does not depend on it.
 */
public final class DebugInfo {
  /** Records nothing, and so costs nothing. */
  public static final DebugInfo NONE = new DebugInfo(false);

  /**
   * The class of a data type's values.
   *
   * @param constructor null for the class that holds the tag
   */
  public record DataOrigin(Type type, @Nullable Constructor constructor) {}

  /** The class of a closure. */
  public record ClosureOrigin(Type type, Symbol function, List<Variable> captured) {}

  private final boolean enabled;
  private final IdentityHashMap<Statement, Type> values = new IdentityHashMap<>();
  private final Map<String, Type> members = new HashMap<>();
  private final Map<String, DataOrigin> data = new HashMap<>();
  private final Map<String, ClosureOrigin> closures = new HashMap<>();

  public DebugInfo() {
    this(true);
  }

  private DebugInfo(boolean enabled) {
    this.enabled = enabled;
  }

  /** Records the type of what the latest instruction stored, or left on the stack. */
  void addValue(MethodBuilder code, Type type) {
    if (enabled && type.kind() != Kind.UNIT && code.isReachable()) {
      values.put(code.latest(), type);
    }
  }

  /** Records the type of a function or a global. */
  void addMember(Member member, Type type) {
    if (enabled) {
      members.put(member.owner() + "/" + member.name() + member.descriptor(), type);
    }
  }

  void addData(String className, Type type, @Nullable Constructor constructor) {
    if (enabled) {
      data.put(className, new DataOrigin(type, constructor));
    }
  }

  void addClosure(String className, Type type, Symbol function, List<Variable> captured) {
    if (enabled) {
      closures.put(className, new ClosureOrigin(type, function, captured));
    }
  }

  public @Nullable Type value(Statement statement) {
    return values.get(statement);
  }

  public @Nullable Type member(String owner, String name, String descriptor) {
    return members.get(owner + "/" + name + descriptor);
  }

  public @Nullable DataOrigin data(String className) {
    return data.get(className);
  }

  public @Nullable ClosureOrigin closure(String className) {
    return closures.get(className);
  }
}

package tau.generator;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * All that decides what may be written at one place in a program.
 *
 * @param scope the names that can be seen, the newest last
 * @param reserved the names that must not be hidden
 * @param result what a {@code return} gives here, if one is allowed
 * @param size roughly how many nodes are left to spend
 */
record Context(
    Types types,
    List<Binding> scope,
    Set<String> reserved,
    @Nullable Type result,
    boolean inLoop,
    int size) {

  Dice dice() {
    return types.dice();
  }

  boolean has(Dialect.Part part) {
    return types.dialect().has(part);
  }

  boolean infers() {
    return types.dialect().infers();
  }

  /** For one of several parts, which share the size unevenly. */
  Context part(int parts) {
    int share = Math.max(0, size - 1) / Math.max(1, parts);
    return sized(parts > 1 ? dice().between(share / 2, share + share / 2) : share);
  }

  Context sized(int nodes) {
    return new Context(types, scope, reserved, result, inLoop, nodes);
  }

  Context inFunction(@Nullable Type returned) {
    return new Context(types, scope, reserved, returned, false, size);
  }

  Context inLoop(boolean inside) {
    return new Context(types, scope, reserved, result, inside, size);
  }

  /** A value of a type variable stays visible, since there may be no other way to get one. */
  Context bind(Binding binding) {
    List<Binding> wider = Lists.concat(hide(binding.name()).scope, List.of(binding));
    Context bound = new Context(types, wider, reserved, result, inLoop, size);
    return binding.type().kind() == Kind.UNKNOWN ? bound.reserve(binding.name()) : bound;
  }

  Context bind(String constant, Type type) {
    return bind(new Binding(constant, Binding.Role.CONSTANT, type));
  }

  Context hide(String name) {
    List<Binding> rest = Lists.filter(scope, binding -> !binding.name().equals(name));
    return new Context(types, rest, reserved, result, inLoop, size);
  }

  Context reserve(String name) {
    Set<String> more = new HashSet<>(reserved);
    more.add(name);
    return new Context(types, scope, more, result, inLoop, size);
  }

  List<Binding> values() {
    return Lists.filter(scope, Binding::isValue);
  }

  List<Binding> values(Type type) {
    return Lists.filter(scope, each -> each.isValue() && each.type().equals(type));
  }

  boolean canJump() {
    return has(Feature.JUMP) && (inLoop || result != null);
  }
}

package tau.vm;

import java.util.List;

/**
 * The machine just before an instruction. It never changes, so it can be kept and shown later.
 *
 * @param executed how many instructions have run
 * @param call the running method, which leads to its callers
 * @param entered whether that method has only just been called
 * @param globals the static fields of the classes initialised so far, named {@code Class/field}
 * @param effects those of the instruction before
 */
public record Snapshot(
    long executed,
    CallFrame call,
    boolean entered,
    List<NamedValue> globals,
    Heap heap,
    SideEffects effects) {}

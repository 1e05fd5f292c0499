package tau.vm;

/** A local or a static field, with its value. A local with no name is called {@code local 3}. */
public record NamedValue(String name, Datum value) {}

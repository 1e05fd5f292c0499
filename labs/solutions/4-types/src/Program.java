import java.util.List;

/** A checked program. */
record Program(List<Function> functions) {}

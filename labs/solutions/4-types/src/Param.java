import java.util.Optional;

/** A name that is being declared, with its type if one is written. */
record Param(int line, String name, Optional<TypeExp> type) {}

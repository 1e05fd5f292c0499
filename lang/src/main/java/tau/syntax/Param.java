package tau.syntax;

import org.jspecify.annotations.Nullable;

/** {@code pattern : annotation}, in a parameter list, a {@code let} or a {@code val}. */
public record Param(Pattern pattern, @Nullable TypeExp annotation) {}

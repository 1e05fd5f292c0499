package tau.resolve;

import java.util.List;
import tau.syntax.Decl;
import tau.syntax.Program;

/**
 * A program in which every name holds its symbol.
 *
 * @param groups the functions and globals, each after those that it uses; ones that use each other
 *     share a group, in source order
 */
public record ResolvedProgram(Program program, List<List<Decl>> groups) {}

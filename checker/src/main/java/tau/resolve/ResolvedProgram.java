package tau.resolve;

import java.util.List;
import java.util.Map;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Program;
import tau.syntax.Symbol;

/**
 * A program in which every name holds its symbol.
 *
 * @param groups the functions and globals, each after those that it uses; ones that use each other
 *     share a group, in source order
 * @param uses the names that each function and global mentions
 */
public record ResolvedProgram(
    Program program, List<List<Decl>> groups, Map<Symbol, List<Name>> uses) {}

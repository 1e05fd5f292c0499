package tau.resolve;

import java.util.List;
import java.util.Map;
import tau.source.Source;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Program;
import tau.syntax.Symbol;

/**
 * A program in which every name that is defined holds its symbol.
 *
 * @param groups the functions and globals, each after those that it uses; ones that use each other
 *     share a group, in source order
 * @param uses the names that each function and global mentions
 * @param namespaces what the top level of each file sees
 */
public record ResolvedProgram(
    Program program,
    List<List<Decl>> groups,
    Map<Symbol, List<Name>> uses,
    Map<Source, Namespace> namespaces) {}

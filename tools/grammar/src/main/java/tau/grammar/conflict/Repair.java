package tau.grammar.conflict;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.lalr.Conflict;
import tau.grammar.rules.ContextFreeGrammar;
import tau.source.Fix;

/**
 * A change that has been tried: it removes a conflict, and makes no new one.
 *
 * @param lines the precedence lines to write, or the rules to remove and to add
 * @param fix the edit, where the change needs no thought about actions
 * @param removed the original conflicts that the repaired grammar lacks
 * @param conflictsLeft how many conflicts CUP counts in the repaired grammar
 */
public record Repair(
    String advice,
    List<String> lines,
    @Nullable Fix fix,
    ContextFreeGrammar repaired,
    List<Conflict> removed,
    int conflictsLeft) {}

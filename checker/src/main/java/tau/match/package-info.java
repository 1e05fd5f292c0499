/**
 * Decision trees for matches. {@link DecisionTree} builds one, {@link MatchChecker} reads missing
 * and unreachable cases off it, and the compiler later turns the same tree into tests.
 */
package tau.match;

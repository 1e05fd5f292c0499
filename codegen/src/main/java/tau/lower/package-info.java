/**
 * The passes from the typed tree to one that leaves an emitter nothing to decide. They run in this
 * order: {@link EntryAdapter}, {@link Monomorphiser}, {@link Lowering}, {@link ClosureConversion},
 * {@link TailCalls} and {@link Sequencer}. The optimiser, if it runs, comes after lowering.
 */
package tau.lower;

package tau.vm;

/** Follows a run instruction by instruction. The program waits while its watcher works. */
public interface Watcher {
  /** Comes before each instruction. To end the run, throw {@link Halt#abandoned}. */
  void see(Snapshot snapshot);

  /** Comes when the run is over, however it ended, with what its last instruction did. */
  void end(SideEffects effects);
}

/**
 * From a saved file to a rebuilt compiler: {@link ProjectWatcher} sees the change, and {@link
 * IncrementalBuild} compiles it in a javac that stays warm.
 */
package tau.grader.watch;

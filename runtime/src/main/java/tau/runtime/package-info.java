/**
 * What a compiled program needs in order to start, read, write and fail. {@link Entry} calls it,
 * and a {@link Crash} says where it failed. The classes that {@link RuntimeClasses} lists are
 * copied beside the program, so they use nothing else of the toolkit.
 */
package tau.runtime;

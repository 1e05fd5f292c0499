/**
 * Code generation for the JVM. Start with {@link Emitter}, which has the code scheme for each
 * construct, and {@link Conditions}, which compiles tests to jumps. {@link JvmBackend} puts the
 * classes together, and {@link Representation} says how data is held. {@link ClosureMerging},
 * {@link MethodSplitter} and {@link ClassSplitter} change only very large programs.
 */
package tau.jvm;

/**
 * The stack VM. Start with {@link DispatchLoop}, the loop that runs the {@link VmStep}s that {@link
 * Translator} makes of a method. {@link Machine} is the way in from outside.
 */
package tau.vm;

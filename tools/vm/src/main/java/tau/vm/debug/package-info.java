/**
 * Two watchers of a run on the VM: {@link Trace} prints each instruction, and {@link Debugger}
 * stops between them.
 */
package tau.vm.debug;

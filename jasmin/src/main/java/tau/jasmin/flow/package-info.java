/**
 * What is on the stack and in the locals at each point of a method. {@link Frames} follows every
 * path of the {@link Flow}, and {@link FrameState} says what one instruction does. The limits, the
 * stack comments, the checker and the VM all rest on this one analysis.
 */
package tau.jasmin.flow;

/**
 * Code generation for C. {@link CBackend} takes each function through {@link Operands}, which fixes
 * the order of evaluation, {@link Roots}, which finds what the collector must see, and the {@link
 * CEmitter}. The run-time library, in C, is in this package's resources.
 */
package tau.c;

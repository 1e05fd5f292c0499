/**
 * What every {@link Command} is made with: its {@link Usage}, the {@link Invocation} that it is
 * given, and {@link Messages} for what goes wrong.
 */
package tau.driver.cli;

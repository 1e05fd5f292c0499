/**
 * A class for each command, listed in {@link Commands}. The explorer, the REPL and the coursework
 * commands have packages of their own.
 */
package tau.driver.commands;

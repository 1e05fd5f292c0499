/** What the compiler leaves to a real machine: reading files, and printing to a terminal. */
package tau.host;

/** The tables that an instructor brings: the class's {@link Roster}, and {@link Adjustments}. */
package tau.grader.roster;

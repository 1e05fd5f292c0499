/**
 * From Jasmin text to assembly as data. {@link JasminReader} takes a file a line at a time, and
 * hands over to a reader for each part of a class.
 */
package tau.workbench.read;

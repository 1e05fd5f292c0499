/**
 * Finding the classes and members that a file names, without loading any. {@link Classes} looks in
 * the {@link Workspace} of Jasmin files and on the {@link ClassPath}.
 */
package tau.workbench.link;

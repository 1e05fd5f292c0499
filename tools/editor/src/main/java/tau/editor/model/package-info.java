/**
 * What the compiler's front end and the two workbenches know of a file, in one shape for all five
 * languages. Nothing is checked here. Start with {@link FileModel}.
 */
package tau.editor.model;

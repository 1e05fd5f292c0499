/** The language server. */
package tau.editor;

/**
 * {@code tau lsp}. {@link TauLanguageServer} speaks the protocol, {@link Documents} holds the
 * unsaved texts, and each language's analysis is behind a {@link tau.editor.model.FileModel}.
 */
package tau.editor;

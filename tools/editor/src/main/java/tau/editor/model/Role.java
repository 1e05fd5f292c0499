package tau.editor.model;

import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SymbolKind;

/** What a word is, with the protocol's terms for it in colours, outlines and completions. */
public enum Role {
  KEYWORD("keyword", SymbolKind.Key, CompletionItemKind.Keyword),
  COMMENT("comment", SymbolKind.String, CompletionItemKind.Text),
  STRING("string", SymbolKind.String, CompletionItemKind.Text),
  NUMBER("number", SymbolKind.Number, CompletionItemKind.Value),
  VARIABLE("variable", SymbolKind.Variable, CompletionItemKind.Variable),
  FUNCTION("function", SymbolKind.Function, CompletionItemKind.Function),
  CONSTRUCTOR("enumMember", SymbolKind.EnumMember, CompletionItemKind.EnumMember),
  TYPE("type", SymbolKind.Enum, CompletionItemKind.Enum),
  TYPE_VARIABLE("typeParameter", SymbolKind.TypeParameter, CompletionItemKind.TypeParameter),
  CLASS("class", SymbolKind.Class, CompletionItemKind.Class),
  METHOD("method", SymbolKind.Method, CompletionItemKind.Method),
  FIELD("property", SymbolKind.Field, CompletionItemKind.Field),
  LABEL("label", SymbolKind.Key, CompletionItemKind.Reference),
  MACRO("macro", SymbolKind.Constant, CompletionItemKind.Constant),
  STATE("namespace", SymbolKind.Namespace, CompletionItemKind.Module);

  public final String tokenType;
  public final SymbolKind symbolKind;
  public final CompletionItemKind completionKind;

  Role(String tokenType, SymbolKind symbolKind, CompletionItemKind completionKind) {
    this.tokenType = tokenType;
    this.symbolKind = symbolKind;
    this.completionKind = completionKind;
  }
}

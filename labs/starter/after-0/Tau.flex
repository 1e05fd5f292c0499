import java_cup.runtime.Symbol;
%%
%class Lexer
%cup
%line
%{
  /** A token keeps its text, and its line as both its left and its right position. */
  private Symbol token(int kind) { return new Symbol(kind, yyline + 1, yyline + 1, yytext()); }
%}
%%
// The longest match wins, and then the first: so keywords stand above names.
"fun"                     { return token(sym.FUN); }
"("                       { return token(sym.LPAREN); }
")"                       { return token(sym.RPAREN); }
"="                       { return token(sym.EQUALS); }
[0-9]+                    { return token(sym.INT); }
[A-Za-z_][A-Za-z0-9_]*    { return token(sym.IDENT); }
\s | "//" .*              { }
<<EOF>>                   { return token(sym.EOF); }
[^]                       { throw new CompileError(yyline + 1, "unexpected " + yytext()); }

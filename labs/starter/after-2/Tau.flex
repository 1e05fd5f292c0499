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
"let"                     { return token(sym.LET); }
"in"                      { return token(sym.IN); }
"if"                      { return token(sym.IF); }
"then"                    { return token(sym.THEN); }
"else"                    { return token(sym.ELSE); }
"("                       { return token(sym.LPAREN); }
")"                       { return token(sym.RPAREN); }
"="                       { return token(sym.EQUALS); }
"+"                       { return token(sym.PLUS); }
"-"                       { return token(sym.MINUS); }
"*"                       { return token(sym.TIMES); }
"/"                       { return token(sym.SLASH); }
"%"                       { return token(sym.PERCENT); }
[0-9]+                    { return token(sym.INT); }
[A-Za-z_][A-Za-z0-9_]*    { return token(sym.IDENT); }
\s | "//" .* | "/*" ~"*/" { }
<<EOF>>                   { return token(sym.EOF); }
[^]                       { throw new CompileError(yyline + 1, "unexpected " + yytext()); }

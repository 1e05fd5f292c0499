// The tokens of if.cup.
import java_cup.runtime.Symbol;
%%
%class IfLexer
%cup
%%
"if"            { return new Symbol(sym.IF); }
"then"          { return new Symbol(sym.THEN); }
"else"          { return new Symbol(sym.ELSE); }
[a-z][a-z0-9]*  { return new Symbol(sym.ID, yytext()); }
\s              { }
[^]             { throw new Error("unexpected " + yytext()); }

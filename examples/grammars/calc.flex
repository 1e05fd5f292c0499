// The tokens of calc.cup.
import java_cup.runtime.Symbol;
%%
%class CalcLexer
%cup

Digit = [0-9]
%%
"+"                     { return new Symbol(sym.PLUS); }
"*"                     { return new Symbol(sym.TIMES); }
"("                     { return new Symbol(sym.LPAREN); }
")"                     { return new Symbol(sym.RPAREN); }
{Digit}+ ("." {Digit}+)? { return new Symbol(sym.NUMBER, Double.valueOf(yytext())); }
\s                      { }
[^]                     { throw new Error("unexpected " + yytext()); }

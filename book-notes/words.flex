// A keyword and names: the lexer that chapter 2 builds by hand.
import java_cup.runtime.Symbol;
%%
%class WordLexer
%cup
%%
"if"    { return new Symbol(sym.IF); }
[a-z]+  { return new Symbol(sym.NAME); }
[^a-z]  { }

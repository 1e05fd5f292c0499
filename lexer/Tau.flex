// Tau's tokens, for JFlex. The longest match wins, and of equal matches the first.
package tau.lexer;

import static tau.lexer.TokenKind.*;

%%

%class Scanner
%final
%unicode
%char
%function next
%type Token
%ctorarg Lexer lexer
%init{
  this.lexer = lexer;
%init}

%{
  private final Lexer lexer;

  private tau.source.Span span() {
    return lexer.span((int) yychar, (int) yychar + yylength());
  }

  private Token token(TokenKind kind) {
    return new Token(kind, span(), null);
  }
%}

Space       = [\p{White_Space}\u200B\uFEFF]
RestOfLine  = [^\r\n]*
Letter      = [\p{L}_]
NamePart    = [\p{L}\p{M}\p{Nd}_']

Digits      = [0-9] ([0-9_]* [0-9])?
Whole       = {Digits}
            | "0x" [0-9a-fA-F] ([0-9a-fA-F_]* [0-9a-fA-F])?
            | "0o" [0-7] ([0-7_]* [0-7])?
            | "0b" [01] ([01_]* [01])?
Exponent    = [eE] [+-]? {Digits}
Fractional  = {Digits} "." {Digits} {Exponent}? | {Digits} {Exponent}

Escape      = \\ [^\r\n]
InString    = [^\"\\\r\n] | {Escape}
InChar      = [^'\\\r\n] | {Escape}

// Operator characters that hold no "//" or "/*". In JFlex, !(!a | b) is "a but not b".
Symbol      = [-+*/%<>=!&|\^~?@$:]
Symbols     = !(!({Symbol}+) | [^]* "/" [/*] [^]*)

// In SIGNS, each - or ! that was cut from the end of an operator is a token of its own.
%xstate SIGNS

%%

{Space}+                  { }
"//" {RestOfLine}         { }
"/*" ~"*/"                { }

"break"                   { return token(BREAK); }
"continue"                { return token(CONTINUE); }
"do"                      { return token(DO); }
"else"                    { return token(ELSE); }
"end"                     { return token(END); }
"extern"                  { return token(EXTERN); }
"false"                   { return token(FALSE); }
"fn"                      { return token(FN); }
"fun"                     { return token(FUN); }
"if"                      { return token(IF); }
"import"                  { return token(IMPORT); }
"in"                      { return token(IN); }
"infix"                   { return token(INFIX); }
"infixl"                  { return token(INFIXL); }
"infixr"                  { return token(INFIXR); }
"let"                     { return token(LET); }
"match"                   { return token(MATCH); }
"prefix"                  { return token(PREFIX); }
"return"                  { return token(RETURN); }
"then"                    { return token(THEN); }
"true"                    { return token(TRUE); }
"type"                    { return token(TYPE); }
"val"                     { return token(VAL); }
"var"                     { return token(VAR); }
"when"                    { return token(WHEN); }
"while"                   { return token(WHILE); }
"with"                    { return token(WITH); }
"_"                       { return token(UNDERSCORE); }
{Letter} {NamePart}*      { return lexer.name(span()); }

{Whole}                   { return lexer.number(INT, span()); }
{Whole} "L"               { return lexer.number(LONG, span()); }
{Fractional}              { return lexer.number(DOUBLE, span()); }
({Whole} | {Fractional}) "N"  { return lexer.number(NUM, span()); }
\" {InString}* \"         { return lexer.quoted(STRING, span()); }
' {InChar}* '             { return lexer.quoted(CHAR, span()); }

"("                       { return token(LPAREN); }
")"                       { return token(RPAREN); }
"["                       { return token(LBRACKET); }
"]"                       { return token(RBRACKET); }
"{"                       { return token(LBRACE); }
"}"                       { return token(RBRACE); }
","                       { return token(COMMA); }
";"                       { return token(SEMICOLON); }

// The run's text tells a built-in operator from a declared one.
{Symbols}                 { Token operator = lexer.operator(span());
                            int rest = (int) yychar + yylength() - operator.span().end();
                            if (rest > 0) {
                              yypushback(rest);
                              yybegin(SIGNS);
                            }
                            return operator; }
<SIGNS> {
  "-"                     { return token(MINUS); }
  "!"                     { return token(NOT); }
  [^]                     { yypushback(1); yybegin(YYINITIAL); }
}

// The rest match only mistakes.
"/*" !([^]* "*/" [^]*)    { return lexer.mistake(LexicalErrors.unclosedComment(span())); }
\" {InString}* \\?        { return lexer.unclosedString(span()); }
' {Escape}? {NamePart}*   { return lexer.mistake(LexicalErrors.unclosedChar(span())); }
"."? [0-9] ([\p{L}0-9_] | "." [0-9])* | {Digits} "."
                          { return lexer.mistake(LexicalErrors.malformedNumber(span())); }
[\u201C-\u201E] [^\u201C-\u201E\"\r\n]* [\u201C-\u201E\"]? | [\u2018\u2019] [^\r\n] [\u2018\u2019']
                          { return lexer.mistake(LexicalErrors.typographicQuote(span())); }
"#" {RestOfLine}          { lexer.report(LexicalErrors.hashComment(span())); }
[0-9]* ".." "."* [0-9]*   { return lexer.mistake(LexicalErrors.range(span())); }
"`" [^`\r\n]* "`" | \uFFFD+ | [^]
                          { return lexer.mistake(LexicalErrors.strayCharacter(span())); }

<YYINITIAL, SIGNS> <<EOF>> { return lexer.endOfFile(); }

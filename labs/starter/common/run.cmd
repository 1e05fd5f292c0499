@echo off
rem Compiles a program into build\ with the compiler as last built, and runs it:
rem   run examples\fact.tau 10
setlocal
set "CLASSPATH=%~dp0build;%~dp0build\classes;%~dp0lib\*"
call "%~dp0compile.cmd" %1 > "%~dp0build\Tau.j" || exit /b 1
java Assemble "%~dp0build\Tau.j" || exit /b 1
java Driver %2 %3 %4 %5 %6 %7 %8 %9
exit /b %errorlevel%

@echo off
rem Compiles a program into build\ with the compiler as last built, and runs it:
rem   run examples\fact.tau 10
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "CLASSPATH=%~dp0build;%~dp0build\classes;%~dp0lib\*"
call "%~dp0compile.cmd" %1 > "%~dp0build\Tau.j"
if errorlevel 1 exit /b 1
"%JAVA%" Assemble "%~dp0build\Tau.j"
if errorlevel 1 exit /b 1
"%JAVA%" Driver %2 %3 %4 %5 %6 %7 %8 %9
exit /b %errorlevel%

@echo off
rem Builds the compiler, and runs the unit tests.
call "%~dp0build.cmd" || exit /b 1
java -cp "%~dp0build\classes;%~dp0lib\*" org.junit.runner.JUnitCore CompilerTest
exit /b %errorlevel%

@echo off
rem Builds the compiler, and runs your unit tests. `test 3` runs the suites of labs 1 to 3 instead.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
cd /d "%~dp0"
call "%~dp0build.cmd" test
if errorlevel 1 exit /b 1
set "TESTS=LabTest"
if "%~1"=="" set "TESTS=CompilerTest"
"%JAVA%" -Dlab=%1 -cp "build\classes;lib\*" org.junit.runner.JUnitCore %TESTS%
exit /b %errorlevel%

@echo off
rem Builds the compiler.
setlocal
cd /d "%~dp0"
java -cp "lib\*" tools\Build.java
exit /b %errorlevel%

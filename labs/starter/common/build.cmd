@echo off
rem Builds the compiler.
setlocal
cd /d "%~dp0"
java -XX:TieredStopAtLevel=1 -cp "lib\*" tools\Build.java
exit /b %errorlevel%

@echo off
rem Builds the compiler.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
cd /d "%~dp0"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC tools\Build.java %*
exit /b %errorlevel%

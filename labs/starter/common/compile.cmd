@echo off
rem Prints the Jasmin for a Tau program. This is what `tau lab test` calls, from any folder.
if "%~1"=="" (
  echo usage: compile FILE.tau 1>&2
  exit /b 2
)
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "%~dp0build\classes;%~dp0lib\*" Main %1
exit /b %errorlevel%

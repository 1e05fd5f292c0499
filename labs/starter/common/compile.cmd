@echo off
rem Prints the Jasmin for a Tau program. This is what `tau lab test` calls, from any folder.
if "%~1"=="" (
  echo usage: compile FILE.tau 1>&2
  exit /b 2
)
java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "%~dp0build\classes;%~dp0lib\*" Main %1
exit /b %errorlevel%

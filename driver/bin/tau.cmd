@echo off
rem Starts the toolkit from a distribution, on Windows.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:-UsePerfData -XX:StackReservedPages=0 -Dtau.keyboard=true "-Dtau.home=%~dp0.." -cp "%~dp0..\lib\*" tau.driver.Main %*
exit /b %ERRORLEVEL%

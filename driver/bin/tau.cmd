@echo off
rem Starts the toolkit from a distribution, on Windows. The launcher `tau` explains each option.
setlocal
for %%F in ("%~dp0..") do set "TAU_HOME=%%~fF"
set "JAVA="
for %%F in (java.exe) do set "JAVA=%%~$PATH:F"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%JAVA%" (
  echo error: Tau needs a JDK, 17 or later, but there is no java in JAVA_HOME or the path 1>&2
  exit /b 2
)

set "QUICK=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmn16m -XX:CICompilerCount=1 -XX:MaxTenuringThreshold=0 -XX:C1MaxInlineSize=12 -XX:CompileThresholdScaling=0.4"
for %%C in (trace debug lsp) do if "%~1"=="%%C" set "QUICK="
if "%~1"=="run" set "QUICK=-XX:CompileThresholdScaling=4"
if "%~1"=="lab" if "%~2"=="grade" set "QUICK="
for %%C in (repl calc) do if "%~1"=="%%C" set "QUICK=--enable-native-access=ALL-UNNAMED"

rem One archive for each place and version of the toolkit, and each java.
for %%F in ("%TAU_HOME%\lib\tau-driver.jar") do set "KEY=%%~fF-%%~zF-%%~tF"
for %%F in ("%JAVA%") do set "KEY=%KEY%-%%~zF-%%~tF"
set "KEY=%KEY::=%"
set "KEY=%KEY:/=%"
set "KEY=%KEY:\=-%"
set "CACHE=%LOCALAPPDATA%\tau\%KEY%"
set "JARS=%TAU_HOME%\lib\*"
if not exist "%CACHE%\tau.jsa" "%JAVA%" -cp "%JARS%" tau.driver.startup.ClassDataArchive "%TAU_HOME%" "%CACHE%" <nul >nul 2>&1
set "SHARE=-Xshare:auto"
for %%F in ("%CACHE%\tau.jsa") do if exist "%%~F" if not "%%~zF"=="0" set "SHARE=-XX:SharedArchiveFile=%%~F"
if not "%SHARE%"=="-Xshare:auto" set "JARS=%CACHE%\quick.jar;%JARS%"

"%JAVA%" "%SHARE%" -Xlog:disable -XX:-UsePerfData -XX:StackReservedPages=0 -XX:-DontCompileHugeMethods %QUICK% -Djdk.console=java.base "-Dtau.home=%TAU_HOME%" -cp "%JARS%" tau.driver.Main %*
exit /b %ERRORLEVEL%

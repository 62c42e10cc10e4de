@echo off
rem Starts the lab, and builds it first if that is needed. `lab` is the same for Linux and macOS.
setlocal
set "root=%~dp0."
set "build=%~dp0.lab\build"
set "bin="
if defined JAVA_HOME set "bin=%JAVA_HOME%\bin\"

"%bin%java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "%build%\runner.jar" lab.runner.launch.Bootstrap check "%root%" >nul 2>&1
if not errorlevel 1 goto start

rem Only the compiler of a JDK 17 or later knows this release.
"%bin%javac" --release 17 -version >nul 2>&1
if not errorlevel 1 goto build
echo The lab needs a JDK, version 17 or later. "%bin%javac" is missing or older. 1>&2
echo Install one, and point JAVA_HOME at it or put its bin folder on your PATH. 1>&2
exit /b 1

:build
"%bin%java" "%root%\runner\src\main\java\lab\runner\launch\Bootstrap.java" build "%root%"
if errorlevel 1 exit /b 1

:start
"%bin%java" "-XX:SharedArchiveFile=%build%\runner.jsa" "@%build%\runner.args" lab.runner.cli.Lab %*
exit /b %errorlevel%

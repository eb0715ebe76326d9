@echo off
rem Opens the workbench in Equinox; runs a command on a plain class path, which starts faster.
setlocal
set "BIN="
if defined JAVA_HOME set "BIN=%JAVA_HOME%\bin\"
set COMMON=--enable-native-access=ALL-UNNAMED -Djava.util.logging.config.file=NUL "-Dspile.devcluster=%~dp0devcluster"
if "%~1"=="" goto workbench
if "%~1"=="-w" if "%~3"=="" goto workbench

set "LIBS="
for /d %%d in ("%~dp0plugins\org.spile.*") do call set "LIBS=%%LIBS%%;%%d\lib\*"
"%BIN%java" %COMMON% -XX:+UseSerialGC -Xms96m -Xmn32m %SPILE_OPTS% -cp "%~dp0commands.jar;%~dp0plugins\*%LIBS%;%~dp0dropins\*" org.spile.cli.Main %*
exit /b %ERRORLEVEL%

:workbench
for %%j in ("%~dp0plugins\org.eclipse.equinox.launcher_*.jar") do set "LAUNCHER=%%j"
start "" "%BIN%javaw" %COMMON% %SPILE_OPTS% "-Dspile.home=%~dp0." "-Dspile.workspace=%~2" -jar "%LAUNCHER%" -data @noDefault

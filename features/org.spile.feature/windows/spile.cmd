@echo off
rem Opens the workbench in Equinox; runs a command on a plain class path, which starts faster.
setlocal
set "BIN="
if defined JAVA_HOME set "BIN=%JAVA_HOME%\bin\"
set COMMON=--enable-native-access=ALL-UNNAMED -Djava.util.logging.config.file=NUL "-Dspile.devcluster=%~dp0devcluster"
if "%~1"=="" goto workbench
if "%~1"=="-w" if "%~3"=="" goto workbench

for /d %%d in ("%~dp0plugins\org.spile.hadoop_*") do set "HADOOP=%%d"
for /d %%d in ("%~dp0plugins\org.spile.source.file_*") do set "FILES=%%d"
"%BIN%java" %COMMON% -XX:+UseSerialGC -Xms96m -Xmn32m %SPILE_OPTS% -cp "%~dp0plugins\*;%HADOOP%;%HADOOP%\lib\*;%FILES%;%FILES%\lib\*" org.spile.cli.Main %*
exit /b %ERRORLEVEL%

:workbench
for %%j in ("%~dp0plugins\org.eclipse.equinox.launcher_*.jar") do set "LAUNCHER=%%j"
start "" "%BIN%javaw" %COMMON% %SPILE_OPTS% "-Dspile.workspace=%~2" -jar "%LAUNCHER%" -data @noDefault

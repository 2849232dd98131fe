@echo off
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

rem The memory settings stand once, in the launcher beside this one.
for /f "tokens=2 delims='" %%m in ('findstr /b "memory=" "%~dp0kinarow"') do set "memory=%%m"

"%java%" -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:-UsePerfData %memory% -jar "%~dp0..\lib\kinarow.jar" %*
exit /b %ERRORLEVEL%

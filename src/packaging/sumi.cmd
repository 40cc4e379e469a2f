@echo off
rem Starts Sumi. SUMI_JAVA_OPTS adds JVM options.
setlocal
set "root=%~dp0.."

rem An archive that was built on another system holds no runtime for Windows.
set "java=%root%\runtime\bin\java.exe"
if not exist "%java%" set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" set "java=java"

"%java%" "@%root%\lib\jvm.options" %SUMI_JAVA_OPTS% -jar "%root%\lib\sumi.jar" %*
exit /b %errorlevel%

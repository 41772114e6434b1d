@echo off
setlocal
if not exist "%~dp0scripts\start.py" (
    echo Pak het zip-bestand eerst uit: klik er met rechts op en kies "Alles uitpakken".
    echo Unpack the zip file first: right-click it and choose "Extract All".
    pause
    exit /b 1
)
set "KEEZEN_PYTHON="
for %%P in ("py -3" "python" "python3") do (
    if not defined KEEZEN_PYTHON (
        %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && set "KEEZEN_PYTHON=%%~P"
    )
)
if not defined KEEZEN_PYTHON (
    echo Keezen heeft Python 3.11 of nieuwer nodig: https://www.python.org/downloads/
    echo Keezen needs Python 3.11 or later: https://www.python.org/downloads/
    pause
    exit /b 1
)
%KEEZEN_PYTHON% "%~dp0scripts\start.py" %*
if errorlevel 1 (
    pause
    exit /b 1
)

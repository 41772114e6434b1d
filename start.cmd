@echo off
setlocal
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

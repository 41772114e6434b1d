@echo off
if not exist "%~dp0start.cmd" (
    echo Pak het zip-bestand eerst uit: klik er met rechts op en kies "Alles uitpakken".
    echo Unpack the zip file first: right-click it and choose "Extract All".
    pause
    exit /b 1
)
call "%~dp0start.cmd" --lan %*

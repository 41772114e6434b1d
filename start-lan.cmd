@call "%~dp0start.cmd" --lan %*

@echo off
rem run                 open the simulator
rem run test [ARGS]     run the tests
rem run COMMAND [ARGS]  any automabox command
rem The first use makes .venv and installs into it, as does any change to pyproject.toml.
setlocal
set "root=%~dp0"
set "venv=%~dp0.venv"

rem A virtual environment holds absolute paths, so a moved checkout needs a new one.
set "installed_at="
if exist "%venv%\installed-at" set /p installed_at=<"%venv%\installed-at"
if not "%installed_at%"=="%root%" goto install
fc /b "%root%pyproject.toml" "%venv%\installed" >nul 2>&1 && goto ready

:install
for %%P in ("py -3" "python" "python3") do (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "python=%%~P" && goto found
)
echo run: Python 3.11 or later is needed 1>&2
exit /b 1

:found
echo Setting up .venv, which takes a minute... 1>&2
%python% -m venv --clear "%venv%" 1>&2 || exit /b 1
pushd "%root%"
"%venv%\Scripts\python.exe" -m pip install --quiet --disable-pip-version-check --editable ".[test]" <nul 1>&2 || (popd & exit /b 1)
popd
copy /y "%root%pyproject.toml" "%venv%\installed" >nul
for %%R in ("%root%") do >"%venv%\installed-at" echo %%~R

:ready
set "first=%~1"
if not defined first set "first=-"
if "%first%"=="test" goto test
set "command="
if "%first:~0,1%"=="-" set "command=sim"
if "%first%"=="-h" set "command="
if "%first%"=="--help" set "command="
if "%first%"=="--version" set "command="
"%venv%\Scripts\python.exe" -m firmware %command% %*
exit /b %errorlevel%

:test
rem shift leaves the whole argument list as it was, so Python drops the word "test".
cd /d "%root%"
"%venv%\Scripts\python.exe" -c "import sys, pytest; sys.exit(pytest.main(['-n', 'auto', *sys.argv[2:]]))" %*
exit /b %errorlevel%

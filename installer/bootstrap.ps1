<#
.SYNOPSIS
Installs what is missing, builds the wizard with MSVC into build\bin, then opens it (run) or tests it (test).

.DESCRIPTION
Visual Studio's Build Tools, Git and Python come from winget. Qt and nlohmann/json go to
%LOCALAPPDATA%\gpuwiz-cache. Set QT_ROOT_DIR to use a Qt for MSVC that you already have.
#>
param(
    [Parameter(Mandatory)]
    [ValidateSet('run', 'build', 'test')]
    [string]$Command
)

Set-StrictMode -Version Latest
$ErrorActionPreference = 'Stop'

$root = Split-Path $PSScriptRoot
$build = Join-Path $root 'build'
$cache = Join-Path $env:LOCALAPPDATA 'gpuwiz-cache'
$qtVersion = '6.8.3'
$jsonVersion = '3.11.3'

function Invoke-Tool([string]$Program, [string[]]$Arguments) {
    & $Program @Arguments | Out-Host
    if ($LASTEXITCODE -ne 0) { throw "$Program failed with exit code $LASTEXITCODE." }
}

function Install-WithWinget([string]$Id, [string[]]$More = @()) {
    if (-not (Get-Command winget -ErrorAction SilentlyContinue)) {
        throw "$Id is missing, and so is winget, which would install it."
    }
    Invoke-Tool winget (@('install', '--exact', '--id', $Id, '--source', 'winget') + $More)
    foreach ($scope in 'Machine', 'User') {
        $env:PATH += ';' + [Environment]::GetEnvironmentVariable('PATH', $scope)
    }
}

# The Microsoft Store's python.exe is only a link to the Store, so it does not count.
function Get-Tool([string]$Name, [string]$WingetId) {
    foreach ($attempt in 1, 2) {
        $found = Get-Command $Name -All -CommandType Application -ErrorAction SilentlyContinue |
            Where-Object Source -NotLike '*\WindowsApps\*' | Select-Object -First 1
        if ($found) { return $found.Source }
        if ($attempt -eq 1) { Install-WithWinget $WingetId }
    }
    throw "$Name was installed, but is not on PATH yet. Open a new terminal and run this again."
}

function Find-VisualStudio {
    $vswhere = Join-Path ${env:ProgramFiles(x86)} 'Microsoft Visual Studio\Installer\vswhere.exe'
    if (Test-Path -LiteralPath $vswhere) {
        & $vswhere -latest -products '*' -version 17 -property installationPath -requires `
            Microsoft.VisualStudio.Component.VC.Tools.x86.x64 Microsoft.VisualStudio.Component.VC.CMake.Project
    }
}

# Puts the compiler, and the CMake and Ninja that come with it, on PATH.
function Enter-VisualStudio {
    if (-not (Find-VisualStudio)) {
        Install-WithWinget Microsoft.VisualStudio.2022.BuildTools @(
            '--force', '--override',
            '--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended')
    }
    $folder = Find-VisualStudio
    if (-not $folder) { throw 'Visual Studio 2022 or later, with its C++ and CMake tools, is needed.' }
    Import-Module (Join-Path $folder 'Common7\Tools\Microsoft.VisualStudio.DevShell.dll')
    Enter-VsDevShell -VsInstallPath $folder -SkipAutomaticLocation -DevCmdArguments '-arch=x64 -host_arch=x64'
}

function Get-Qt {
    if ($env:QT_ROOT_DIR) { return $env:QT_ROOT_DIR }
    $folder = Join-Path $cache "Qt\$qtVersion\msvc2022_64"
    if (-not (Test-Path -LiteralPath "$folder\bin\lrelease.exe")) {
        $python = Join-Path $cache 'python\Scripts\python.exe'
        Invoke-Tool (Get-Tool python Python.Python.3.12) @('-m', 'venv', "$cache\python")
        Invoke-Tool $python @('-m', 'pip', 'install', '--quiet', 'aqtinstall')
        Invoke-Tool $python @('-m', 'aqt', 'install-qt', 'windows', 'desktop', $qtVersion, 'win64_msvc2022_64',
            '--outputdir', "$cache\Qt")
    }
    return $folder
}

function Get-JsonLibrary {
    $folder = Join-Path $cache "json-$jsonVersion"
    if (-not (Test-Path -LiteralPath "$folder\share\cmake")) {
        $source = "$folder-source"
        if (-not (Test-Path -LiteralPath $source)) {
            Invoke-Tool (Get-Tool git Git.Git) @('clone', '--quiet', '--depth', '1', '--branch', "v$jsonVersion",
                'https://github.com/nlohmann/json.git', $source)
        }
        Invoke-Tool cmake @('-S', $source, '-B', "$source\build", '-G', 'Ninja', '-DJSON_BuildTests=OFF',
            '-DCMAKE_POLICY_VERSION_MINIMUM=3.5')
        Invoke-Tool cmake @('--install', "$source\build", '--prefix', $folder)
    }
    return $folder
}

Enter-VisualStudio
$prefixes = ((Get-Qt), (Get-JsonLibrary)) -join ';' -replace '\\', '/'
# Each release of MSVC brings new warnings, which must not stop someone who only wants the program.
Invoke-Tool cmake @('-S', $root, '-B', $build, '-G', 'Ninja', '-DCMAKE_BUILD_TYPE=Release',
    '-DCMAKE_CXX_COMPILER=cl', "-DCMAKE_PREFIX_PATH=$prefixes", '-DGPUWIZ_WERROR=OFF')

if ($Command -eq 'test') {
    Invoke-Tool cmake @('--build', $build)
    $env:QT_FORCE_STDERR_LOGGING = '1'
    # Suites labelled "real" use Linux compilers.
    Invoke-Tool ctest @('--test-dir', $build, '--output-on-failure', '--no-tests=error', '-LE', 'slow|real')
    Select-String -LiteralPath "$build\Testing\Temporary\LastTest.log" -Pattern '^SKIP ' | ForEach-Object Line
} else {
    Invoke-Tool cmake @('--build', $build, '--target', 'gpuwiz', 'gpuwiz-cli')
    if ($Command -eq 'run') { Start-Process (Join-Path $build 'bin\gpuwiz.exe') }
}

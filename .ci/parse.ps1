# Reports the syntax errors in the PowerShell scripts that the arguments name.
$status = 0
foreach ($file in $args) {
    $problems = $null
    $null = [System.Management.Automation.Language.Parser]::ParseFile((Resolve-Path $file), [ref]$null, [ref]$problems)
    foreach ($problem in $problems) {
        Write-Output "${file}:$($problem.Extent.StartLineNumber): $($problem.Message)"
        $status = 1
    }
}
exit $status

#!/bin/bash
# Installs, uses, upgrades and uninstalls the setup program in BUILD-FOLDER. Run it through with-wine.sh.
set -euo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR

setup=$(find "$(realpath "$1")" -maxdepth 1 -name '*-setup.exe' | sort -V | tail -n 1)
data=$WINEPREFIX/drive_c/users/$(id -un)/AppData
folder="$data/Local/Programs/GPU Build Wizard"
shortcut="$data/Roaming/Microsoft/Windows/Start Menu/Programs/GPU Build Wizard.lnk"
key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\gpuwiz'
cd "$WINEPREFIX/drive_c"

wine "$setup" /S
ls "$shortcut" "$folder"/{NOTICES.txt,licenses/Qt.txt,translations/qtbase_zh_CN.qm} >/dev/null
wine reg query "$key" /v DisplayVersion >/dev/null

# The prefix has no compiler, which is an error finding.
report=$(wine "$folder/gpuwiz-cli.exe" doctor --json) || [ $? = 1 ]
[[ $report == *visual-studio* ]]

wine "$folder/gpuwiz.exe" &
timeout 120 xdotool search --sync --onlyvisible --name 'GPU Build Wizard' >/dev/null
if wine "$setup" /S; then
    echo "The setup program ran over a wizard that was open." >&2
    exit 1
fi
kill $!
wait $! || true

echo mine >"$folder/my notes.txt"
echo damaged >"$folder/NOTICES.txt"
wine "$setup" /S
grep -q Qt "$folder/NOTICES.txt"

mkdir -p "$data/Local/gpuwiz"
echo mine >"$data/Local/gpuwiz/kept.txt"
wine "$folder/gpuwiz-uninstall.exe" /S
# The uninstaller goes on in a copy of itself, and removes the key last.
for _ in {1..60}; do
    wine reg query "$key" >/dev/null 2>&1 || break
    sleep 1
done
[ "$(ls "$folder")" = 'my notes.txt' ]
[ ! -e "$shortcut" ]
[ -f "$data/Local/gpuwiz/kept.txt" ]
echo "The setup program works."

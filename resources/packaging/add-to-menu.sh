#!/bin/sh
# Adds this copy of Plainscore to your applications menu.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/plainscore.desktop"
  printf 'Exec="%s/plainscore" %%F\nIcon=%s/plainscore.png\n' "$here" "$here"
} > "$menu/plainscore.desktop"
echo "Plainscore is now in your applications menu."

#!/bin/sh
# Puts Hardscrabble in this user's menu, and links ~/.local/bin/hardscrabble to this folder.
# The folder stays where it is. After moving it, run this again.
set -eu

here=$(dirname "$(readlink -f "$0")")
link=$HOME/.local/bin/hardscrabble
data=${XDG_DATA_HOME:-$HOME/.local/share}
units=${XDG_CONFIG_HOME:-$HOME/.config}/systemd/user

if [ -e "$link" ] && [ ! -L "$link" ]; then
  echo "$link exists and is not a link. Move it away, and run this again." >&2
  exit 1
fi
mkdir -p "$(dirname "$link")" "$data/applications" "$data/icons/hicolor/512x512/apps" "$units"
ln -sfn "$here/hardscrabble" "$link"
cp "$here/hardscrabble.desktop" "$data/applications/"
cp "$here/hardscrabble.png" "$data/icons/hicolor/512x512/apps/"
cp "$here/hardscrabble-kiosk.service" "$units/"

echo "Hardscrabble is in your menu. To start its kiosk at every login:"
echo "  systemctl --user enable --now hardscrabble-kiosk"

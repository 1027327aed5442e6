#!/usr/bin/env bash
# Installs from a fresh clone and from the .deb, deletes the checkout, and judges as an ordinary user.
# It installs the package into the system only in CI, and removes it again.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"

# The compiler cache, if one is in use, then knows the clone's files as those of the checkout.
export CCACHE_BASEDIR=$work/checkout
git clone --quiet "file://$root" checkout
checkout/scripts/run judge 10920 checkout/problems/10920/solutions/ac/spiral.cpp | grep Accepted
cmake --install checkout/build --prefix installed >/dev/null
(cd checkout/build && cpack -B "$work/package" >/dev/null)
mv installed 'moved here'
rm -rf checkout

mkdir -m 777 home
as_user=(env -C home HOME="$work/home" XDG_CACHE_HOME= PATH=/usr/bin:/bin)
((EUID != 0)) || as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups "${as_user[@]}")

try() {
  local prefix=$1 problem=$1/share/prejudge/problems/10920
  "${as_user[@]}" "$prefix/bin/prejudge" judge 10920 "$problem/solutions/ac/spiral.py" | grep Accepted
  { "${as_user[@]}" "$prefix/bin/grader" judge 10920 "$problem/solutions/wa/int_p.cpp" || true; } | grep '46341 2147483648'
  for solution in "$problem"/solutions/ac/{spiral.cpp,spiral.py,*.java}; do
    "${as_user[@]}" "$prefix/bin/grader" stress 10920 "$solution" --runs 3 --format json | grep -qE '"warm_runs": ?[1-9]'
  done
  "$prefix/bin/prejudge" testgen 10161 --cases 3 | "$prefix/bin/prejudge" reference 10161 | wc -l | grep -qx 3
  { "${as_user[@]}" "$prefix/bin/prejudge" "$problem/../no-spec/a.cpp" || true; } | grep 'Smallest failing input'
  tar -C "$problem/solutions" -czf home/accepted.tar.gz ac/spiral.cpp
  "${as_user[@]}" "$prefix/bin/grader" batch 10920 accepted.tar.gz --out "results$RANDOM" | grep '1 AC'
  "${as_user[@]}" "$prefix/bin/grader" new "problem$RANDOM" >/dev/null
}

try "$work/moved here"
dpkg-deb --field package/*.deb Depends | grep libyaml-cpp
if ((EUID == 0)) && [[ -n ${CI:-} ]]; then
  trap 'dpkg --purge prejudge >/dev/null; rm -rf "$work"' EXIT
  dpkg --install package/*.deb >/dev/null
  try /usr
else
  dpkg-deb --extract package/*.deb unpacked
  try "$work/unpacked/usr"
fi
echo "Both installations work."

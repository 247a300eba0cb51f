# shellcheck shell=bash
# What the scripts share. Set-up talks on standard error only.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${SWARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sward}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

say() { echo "${0##*/}: $*" >&2; }

die() {
  say "$@"
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# quietly COMMAND...: shows what the command printed only if it fails.
quietly() {
  local log status=0
  log=$(mktemp)
  "$@" >"$log" 2>&1 || status=$?
  ((status == 0)) || tail -n 200 "$log" >&2
  rm "$log"
  return "$status"
}

# hold_lock NAME: waits until no other script holds NAME, and keeps it until this shell or subshell ends.
hold_lock() {
  local lock
  mkdir -p "$cache/locks"
  exec {lock}>"$cache/locks/$1"
  flock "$lock"
}

apt_get() {
  quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o Acquire::Retries=3 -o DPkg::Lock::Timeout=600 \
    -o Dpkg::Options::=--force-unsafe-io "$@"
}

# Ends well even if some unrelated source is out of reach; what is then missing fails by name.
apt_update() { apt_get update || say "going on with the package lists at hand"; }

# missing_packages STEP...: those that packages.txt lists for the steps and that are not installed.
missing_packages() {
  local system=debian
  ! grep -qE '^ID(_LIKE)?=.*ubuntu' /etc/os-release || system=ubuntu
  comm -23 <(awk -v steps=" $* " -v here=$system 'index(steps, " " $1 " ") && (NF == 2 || $3 == here) { print $2 }' \
    "$checkout/scripts/packages.txt" | sort -u) \
    <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | awk '$1 == "installed" { print $2 }' | sort -u)
}

install_packages() (
  command -v dpkg-query >/dev/null || die "this needs Debian or Ubuntu; elsewhere, see docs/install.md"
  [[ -n $(missing_packages "$@") ]] || return 0
  hold_lock apt
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  say "installing ${missing[*]}"
  apt_update
  apt_get install --no-install-recommends "${missing[@]}"
)

# Ubuntu's own Chromium is a snap, so one that is there already, as on GitHub's runners, is used instead.
install_browser() { [[ -n $(type -P chromium chromium-browser google-chrome) ]] || install_packages browser; }

# conda_prefix NAME MICROMAMBA_ARGUMENT...: installs from conda-forge once, and prints where.
conda_prefix() (
  local prefix=$cache/conda/$1
  hold_lock "conda-$1"
  if [[ ! -e $prefix/ready ]]; then
    command -v micromamba >/dev/null || die "$1 comes from conda-forge, so this needs micromamba on the PATH"
    rm -rf "$prefix"
    quietly micromamba create -y -p "$prefix" --override-channels -c conda-forge "${@:2}"
    touch "$prefix/ready"
  fi
  echo "$prefix"
)

# The distribution's own archives among this machine's sources, as lines of ORIGIN URI SUITE COMPONENT.
apt_archives() {
  # shellcheck disable=SC2016 # apt expands these
  local list=(apt-get indextargets --format '$(ORIGIN) $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages')
  [[ -n $("${list[@]}") ]] || apt_update
  "${list[@]}" | awk '($1 == "Debian" || $1 == "Ubuntu") && NF == 4 && !seen[$0]++'
}

# configure FOLDER OPTION...: runs CMake only if the folder has not been set up with these options yet.
configure() {
  local folder=$checkout/$1 generator=(-G Ninja)
  shift
  [[ -f $folder/options.txt && $(<"$folder/options.txt") == "$*" ]] && return
  [[ -f $folder/CMakeCache.txt ]] && generator=()
  quietly cmake -S "$checkout" -B "$folder" "${generator[@]}" "$@"
  echo "$*" >"$folder/options.txt"
}

# build FOLDER [TARGET...]
build() (
  hold_lock "build$(cksum <<<"$checkout/$1" | tr ' ' -)"
  cmake --build "$checkout/$1" --parallel "$jobs" --target "${@:2}" >&2
)

# bootstrap_debian SUITE FOLDER: a bare root.
bootstrap_debian() {
  local mirror
  install_packages root
  # On Ubuntu there is none, and debootstrap takes its own default.
  mirror=$(apt_archives | awk '$1 == "Debian" && $3 !~ /security/ && !found++ { print $2 }')
  as_root rm -rf --one-file-system "$2"
  as_root mkdir -p "$2/etc/dpkg/dpkg.cfg.d" "$2/etc/apt/apt.conf.d"
  printf '%s\n' force-unsafe-io 'path-exclude=/usr/share/locale/*' |
    as_root tee "$2/etc/dpkg/dpkg.cfg.d/scratch" >/dev/null
  # Proxies and the like hold inside as they do outside.
  apt-config dump | { grep -E '^Acquire::(https?::|Check-)' || true; } |
    as_root tee "$2/etc/apt/apt.conf.d/host" >/dev/null
  quietly as_root debootstrap --variant=minbase "$1" "$2" ${mirror:+"$mirror"}
}

# in_root FOLDER COMMAND...: its mounts are private, so none outlives the command.
in_root() {
  # shellcheck disable=SC2016 # the inner shell expands these
  as_root unshare --mount bash -ec 'mount --rbind /proc "$0/proc"; mount --rbind /dev "$0/dev"; exec chroot "$0" "$@"' "$@"
}

# shellcheck shell=bash disable=SC2154 # root comes from common.sh
# Chooses where the Platform and CDT come from. The choice is kept in the environment, so that it
# reaches the scripts that this one calls: LANESCOPE_ECLIPSE is a folder, or LANESCOPE_P2 is set.

# Takes --eclipse DIR and --p2 out of the arguments, and leaves the others in "arguments".
read_target_options() {
  arguments=()
  while (($# > 0)); do
    case $1 in
      --eclipse)
        (($# > 1)) || die "--eclipse needs a folder"
        LANESCOPE_ECLIPSE=$(realpath -m -- "$2") LANESCOPE_P2=
        shift
        ;;
      --p2) LANESCOPE_ECLIPSE='' LANESCOPE_P2=1 ;;
      *) arguments+=("$1") ;;
    esac
    shift
  done
  export LANESCOPE_ECLIPSE=${LANESCOPE_ECLIPSE:-} LANESCOPE_P2=${LANESCOPE_P2:-}
  if [[ -n $LANESCOPE_ECLIPSE ]]; then
    [[ -d $LANESCOPE_ECLIPSE/plugins ]] ||
      die "$LANESCOPE_ECLIPSE is not an Eclipse folder: it has no plugins folder"
    target_has org.eclipse.cdt.dsf.gdb.ui ||
      die "$LANESCOPE_ECLIPSE has no CDT debugger. Install C/C++ Development Tools into it"
  fi
}

# target_has BUNDLE
target_has() {
  [[ -n $LANESCOPE_P2 ]] ||
    [[ -n $(find "$LANESCOPE_ECLIPSE/plugins/" -maxdepth 1 -name "$1[_-][0-9]*" -o -name "$1.jar") ]]
}

need_target() {
  if [[ -n $LANESCOPE_ECLIPSE$LANESCOPE_P2 ]]; then
    return
  elif has apt-get; then
    LANESCOPE_ECLIPSE=$("$root/target-platform/assembled/assemble")
  else
    LANESCOPE_P2=1
  fi
}

# Prints text that changes when the target does.
describe_target() {
  if [[ -n $LANESCOPE_P2 ]]; then
    cat "$root/target-platform/current.target"
  else
    find "$LANESCOPE_ECLIPSE/plugins/" -mindepth 1 -maxdepth 1 -printf '%p %s %T@\n' | sort
  fi
}

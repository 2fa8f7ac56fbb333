# shellcheck shell=bash
# What the checks of this folder share. It leaves them in a scratch folder.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

expect() {
  if ! grep -qF -- "$1" <<<"$2"; then
    printf 'packaging: expected "%s" in:\n%s\n' "$1" "$2" >&2
    exit 1
  fi
}

check_program() {
  local game=(5 4 true 5 50 3 --seed 42)
  expect "escaped the mines" "$("$1" solve "${game[@]}" | "$1" "${game[@]}")"
  expect "final destination" "$("$1" solve house | "$1" house)"
}

write_examples() {
  mkdir examples
  awk '/^```/ { file = $0 == "```cpp" ? "examples/example_" ++count ".cpp" : ""; next }
       file { print > file }' "$root/README.md" "$root/docs/library.md"
}

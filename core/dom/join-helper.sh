# Joins the helper's files into one expression, whose value is its api.

# Each use of a global goes through the window's interceptors, which is a quarter of a walk's time.
globals=$(sed -n 's/.* instanceof \([A-Za-z]*\).*/\1/p' "$@" | sort -u | tr '\n' ,)

echo "(() => { 'use strict'; const { $globals getComputedStyle } = globalThis;"
# Every document parses this, so indentation and one-line comments are left out.
sed -e 's/^ *//' -e '/^\/\//d' -e '/^\/\*\*[^/]*\*\/$/d' "$@"
echo 'return api; })()'

#!/bin/sh
# Runs its arguments with the first Python 3.11 or later that this machine has.
for python in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$@"
    fi
done
echo "Keezen heeft Python 3.11 of nieuwer nodig: https://www.python.org/downloads/" >&2
echo "Keezen needs Python 3.11 or later: https://www.python.org/downloads/" >&2
exit 1

#!/bin/sh
# dist.sh FOLDER RELEASE FILE...: packs the files as FOLDER/RELEASE.tar.gz. The bytes depend on
# their names, their contents and one date, and not on who packs them, where or when.
set -eu

folder=$1 release=$2
shift 2
export LC_ALL=C
# These variables would pass the user's own options to the two programs.
unset GZIP TAR_OPTIONS

tar=$(command -v gtar || echo tar)
if ! "$tar" --version 2>/dev/null | grep -q 'GNU tar'; then
    echo "The archive is made with GNU tar, which other systems call gtar or gnu-tar." >&2
    exit 1
fi

# The manual's date is the release's, and unlike a commit's it is known in an unpacked archive.
date="$(sed -n 's/^\.Dd //p' man/peekabaa.6) 00:00 UTC"
[ -z "${SOURCE_DATE_EPOCH:-}" ] || date=@$SOURCE_DATE_EPOCH

mkdir -p "$folder"
archive=$folder/$release.tar
trap 'rm -f "$archive"' EXIT
"$tar" --create --file="$archive" --force-local --format=ustar --sort=name --hard-dereference \
    --mtime="$date" --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX,a-s \
    --transform="s,^,$release/,S" "$@"
gzip -9nf "$archive"

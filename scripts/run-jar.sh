# Sourced by the checkout's launcher and the archive's: replaces the shell with $jdk running $jar.
# $jvm_options names the file of the JVM's options, $jdk_version the JDK, and $scripts the folder of this file.

# The JVM would take a closed stream's number for a file of its own, and Sumi would read that file as commands.
{ true 3<&0; } 2>/dev/null || exec </dev/null

# Where the locale is C, or names one that is not installed, Java could open no file whose name is not ASCII.
options=
case $(locale charmap 2>&1) in
    '' | *' '* | ANSI_X3.4-1968 | *ASCII)
        case ${LC_ALL:-${LC_CTYPE:-${LANG:-}}} in
            *[Uu][Tt][Ff]*) ;;
            *) options=-Dstdout.encoding=US-ASCII ;;
        esac
        export LC_ALL=C.UTF-8
        ;;
esac

# The table is laid out for G1, but the JVM refuses to start when two collectors are named.
users_options=${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}${_JAVA_OPTIONS:-}${SUMI_JAVA_OPTS:-}
case $users_options in
    *+UseSerialGC* | *+UseParallelGC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) ;;
    *) options="$options -XX:+UseG1GC" ;;
esac

# Under a limit on address space, what the JVM and malloc merely reserve counts too, and comes to gigabytes.
# shellcheck disable=SC3045
limit=$(ulimit -v 2>/dev/null) || limit=unlimited
if [ "$limit" != unlimited ]; then
    export MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-2}"
    options="$options -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m"
fi

# An archive of classes bears the time of the jar that it was made from.
archive_option=
class_archive=${jar%.jar}-$jdk_version.jsa
is_archive_current() {
    [ -f "$class_archive" ] && ! [ "$jar" -nt "$class_archive" ] && ! [ "$class_archive" -nt "$jar" ]
}
case $users_options in
    *-agent* | *-javaagent* | *-Xshare* | *Archive* | *AOT*) ;;
    *)
        if ! is_archive_current && [ -w "${jar%/*}" ] && [ "$limit" = unlimited ]; then
            . "$scripts/class-archive.sh" </dev/null >/dev/null 2>&1
        fi
        if is_archive_current && [ -s "$class_archive" ]; then
            archive_option=-XX:SharedArchiveFile=$class_archive
        fi
        ;;
esac

size='0 0'
[ ! -t 1 ] || size=$(stty size 2>/dev/null </dev/tty) || size='0 0'

# shellcheck disable=SC2086
set -- "@$jvm_options" $options ${archive_option:+"$archive_option"} -Dsumi.columns="${size#* }" \
    -Dsumi.launcher="${0##*/}" ${SUMI_JAVA_OPTS:-} -jar "$jar" "$@"

# A JVM that cannot start exits with 1, which from Sumi means a wrong score. So unusual settings are tried first,
# except an agent, such as a debugger, which must not start twice.
case $users_options$limit in
    unlimited | *-agent* | *-javaagent*) ;;
    *)
        if ! failure=$("$jdk/bin/java" --dry-run "$@" 2>&1 </dev/null); then
            printf 'sumi: Java cannot start with these options or limits:\n%s\n' "$failure" >&2
            exit 2
        fi
        ;;
esac

exec "$jdk/bin/java" "$@"

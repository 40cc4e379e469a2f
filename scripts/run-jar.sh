# Sourced by the checkout's launcher and the archive's: replaces the shell with $jdk running $jar.
# $jvm_options names the file of the JVM's options.

# In the C locale, as under cron or a scheduler, Java could open no file whose name is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX)
        if [ -n "${LC_ALL:-}" ]; then export LC_ALL=C.UTF-8; else export LC_CTYPE=C.UTF-8; fi
        SUMI_JAVA_OPTS="-Dstdout.encoding=US-ASCII ${SUMI_JAVA_OPTS:-}"
        ;;
esac

size='0 0'
[ ! -t 1 ] || size=$(stty size 2>/dev/null </dev/tty) || size='0 0'

# shellcheck disable=SC2086
exec "$jdk/bin/java" "@$jvm_options" -Dsumi.columns="${size#* }" \
    ${SUMI_JAVA_OPTS:-} -jar "$jar" "$@"

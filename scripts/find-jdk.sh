# Sourced by ./sumi and ./build: sets $jdk and $jdk_version to the home and version of a JDK 25 or later, or exits.

# Reads the version from the release file, since starting each candidate would cost 50 ms or more.
is_recent_jdk() {
    [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
    while IFS='=' read -r key value; do
        if [ "$key" = JAVA_VERSION ]; then
            value=${value#\"}
            jdk_version=${value%\"}
            [ "${jdk_version%%[!0-9]*}" -ge 25 ] 2>/dev/null
            return
        fi
    done <"$1/release"
    return 1
}

jdk=
on_path=$(command -v javac) && on_path=$(readlink -f "$on_path") || on_path=
for candidate in "${JAVA_HOME:-}" "${on_path%/bin/javac}" "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/local/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    if [ -n "$candidate" ] && is_recent_jdk "$candidate"; then
        jdk=$candidate
        break
    fi
done

if [ -z "$jdk" ]; then
    echo "sumi: no JDK 25 or later was found. Install one from https://adoptium.net or with your package manager" \
        "(openjdk-25-jdk), or set JAVA_HOME to one." >&2
    exit 2
fi

# Sourced by run-jar.sh: makes $class_archive, the classes of a typical start in the form that the JVM maps straight into
# memory. That saves a third of a short job. It suits only this jar on this JDK, so it is made where it is used.

# Runs one job, and prints the classes that it loaded, without the numbers that would clash with another job's.
# Picocli's classes are of an old version, which the JVM leaves out if asked to resolve their constants too.
classes_of() {
    # shellcheck disable=SC2086
    "$jdk/bin/java" "@$jvm_options" $options "-XX:DumpLoadedClassList=$draft.job" -jar "$jar" "$@" --kernel scalar \
        --hash 1 >/dev/null &&
        sed -e 's/ id: [0-9]*$//' -e '/^@cp picocli/d' "$draft.job"
}

list_classes() {
    printf 'boardsize 8\nplay b f5\ngenmove w\n' | classes_of gtp --level 2 &&
        echo 'XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXOOOOOOOOOOOOOOOOOOOO------------ X' | classes_of solve - -t 1
}

# Several engines may start at once, so each works under its own name, and the archive appears whole.
draft=$class_archive.$$
trap 'rm -f "$draft" "$draft.job" "$draft.list"; exit 2' HUP INT TERM
if true >"$draft"; then
    # An empty archive records a failure, so that no later start waits for another.
    # shellcheck disable=SC2086
    { list_classes >"$draft.list" &&
        "$jdk/bin/java" "@$jvm_options" $options -Xshare:dump -XX:+AOTClassLinking "-XX:SharedClassListFile=$draft.list" \
            "-XX:SharedArchiveFile=$draft" -cp "$jar"; } || { rm -f "$draft" && touch "$draft"; } || true
    { touch -r "$jar" "$draft" && mv -f "$draft" "$class_archive"; } || true
    rm -f "$draft" "$draft.job" "$draft.list"
fi
trap - HUP INT TERM

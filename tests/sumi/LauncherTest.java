package sumi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Kernels;
import sumi.board.Position;

/** Runs the real launchers in a small checkout and archive, whose jar points at the classes under test. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String NAME = "echo name | ";
    private static final String NAME_REPLY = "= Sumi\n\n";

    @TempDir
    Path folder;

    private record Outcome(int status, String out, String err) {}

    @BeforeEach
    void layOut() throws Exception {
        writeJar(folder.resolve("fresh.jar"), _ -> true);
        Outcome copied = shell("""
                mkdir -p checkout/book checkout/src/main/resources/sumi/cli archive/bin archive/lib
                cp -R "$PROJECT/sumi" "$PROJECT/scripts" "$PROJECT/pom.xml" checkout
                cp "$PROJECT/src/main/resources/sumi/cli/jvm.options" checkout/src/main/resources/sumi/cli
                printf '#!/bin/sh\\necho built; cp "%s/fresh.jar" "%s/checkout/target/sumi.jar"' \\
                    "$PWD" "$PWD" >checkout/build
                cp "$PROJECT/src/packaging/sumi" archive/bin
                cp checkout/scripts/*.sh checkout/src/main/resources/sumi/cli/jvm.options archive/lib
                cp fresh.jar archive/lib/sumi.jar
                # The record of a failure, which spares each test the making of a class archive.
                touch -r archive/lib/sumi.jar archive/lib/sumi-bundled.jsa
                ln -s "$JAVA_HOME" archive/runtime
                chmod +x checkout/build archive/bin/sumi
                """);
        assertThat(copied).isEqualTo(new Outcome(0, "", ""));
    }

    @Test
    void buildsOnceAndThenSaysNothingOnStderr() throws Exception {
        assertThat(shell(NAME + "checkout/sumi gtp")).isEqualTo(new Outcome(0, NAME_REPLY, "built\n"));
        assertThat(shell("ln -s checkout/sumi link; " + NAME + "./link gtp")).isEqualTo(new Outcome(0, NAME_REPLY, ""));
    }

    @Test
    void archivesItsClassesOnceForEachJar() throws Exception {
        // The JVM archives no classes from folders.
        writeJar(folder.resolve("whole.jar"), entry -> entry.endsWith(".jar"));
        Outcome run = shell("""
                export SUMI_JAVA_OPTS=-Xlog:class+load:file=classes
                cp whole.jar archive/lib/sumi.jar
                "$JAVA_HOME/bin/jar" --update --no-compress --file archive/lib/sumi.jar -C "$PROJECT/target/classes" .
                touch -t 200101010000 archive/lib/sumi.jar
                echo name | archive/bin/sumi gtp
                grep -c 'sumi.cli.Main source: shared objects file' classes
                ln archive/lib/sumi-bundled.jsa first
                echo name | archive/bin/sumi gtp
                test first -ef archive/lib/sumi-bundled.jsa
                ls archive/lib | grep jsa
                """);
        assertThat(run).isEqualTo(new Outcome(0, NAME_REPLY + "1\n" + NAME_REPLY + "sumi-bundled.jsa\n", ""));
    }

    @Test
    void startsQuietlyWithADamagedClassArchive() throws Exception {
        Outcome run = shell("cd archive/lib; echo damaged >sumi-bundled.jsa; touch -r sumi.jar sumi-bundled.jsa; "
                + NAME + "../bin/sumi gtp");
        assertThat(run).isEqualTo(new Outcome(0, NAME_REPLY, ""));
    }

    @Test
    void enginesThatStartTogetherBuildOnceWhereNoLinkCanBeMade() throws Exception {
        for (String broken : new String[] {"ln", "flock"}) {
            Outcome run = shell("rm -rf checkout/target; mkdir -p tools; ln -s /usr/bin/false tools/" + broken + """

                    sed -i.old '2s/^/sleep 1; /' checkout/build
                    export PATH=$PWD/tools:$PATH SUMI_JAVA_OPTS=-Xshare:auto
                    echo name | checkout/sumi gtp &
                    echo name | checkout/sumi gtp
                    wait
                    """);
            assertThat(run).isEqualTo(new Outcome(0, NAME_REPLY + NAME_REPLY, "built\n"));
        }
    }

    @Test
    void findsAJdkInAMacUsersLibrary() throws Exception {
        Outcome run = shell("""
                home=$PWD/Library/Java/JavaVirtualMachines/temurin-25.jdk/Contents/Home
                mkdir -p "${home%/*}" tools
                ln -s "$JAVA_HOME" "$home"
                cp checkout/build tools/javac
                HOME=$PWD JAVA_HOME= PATH=$PWD/tools:$PATH
                . checkout/scripts/find-jdk.sh
                test "$jdk" = "$home"
                """);
        assertThat(run).isEqualTo(new Outcome(0, "", ""));
    }

    @Test
    void aMissingTemporaryFolderIsNamed() throws Exception {
        Outcome run = shell("echo f5 | SUMI_JAVA_OPTS=-Djava.io.tmpdir=gone archive/bin/sumi db add - --db games.db");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("the temporary folder gone does not exist", "-Dorg.sqlite.tmpdir=FOLDER");
    }

    /** Linux's {@code script} gives it a terminal. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void onTheArchivesModulesADumbTerminalOutlivesCtrlCAndGetsNoEscapeCodes() throws Exception {
        assumeTrue(shell("command -v script").status() == 0, "script is not installed");
        Files.writeString(folder.resolve("game.sgf"), "(;GM[2]C[a\033\\]0;title\007];B[fe]C[b\033[2J])");
        Outcome run = shell("""
                modules=$(sed -n 's/.*--add-modules=\\(java[^<]*\\)<.*/\\1/p' "$PROJECT/pom.xml")
                export SUMI_JAVA_OPTS=--limit-modules=$modules TERM=dumb SHELL=/bin/sh
                await() { until grep -qs "$1" screen; do sleep 0.1; done; }
                { await 'black>'; printf '\\003'; sleep 1; printf 'load game.sgf\\ncomment\\nquit\\n'; } |
                    script -qefc 'exec archive/bin/sumi --hash 1 --no-book' screen
                script -qec 'archive/bin/sumi convert game.sgf --to sgf' /dev/null
                """);
        assertThat(run.out()).contains("white>", "[2J", "0;title").doesNotContain("\033", "\007");
    }

    @Test
    void loadsTheVectorKernelWithoutAWarning() throws Exception {
        assumeTrue(Kernels.usesVectors(), "this CPU has no vector kernel");
        Outcome run = shell("ln -s archive/bin/sumi link; ./link --version; \"$JAVA_HOME/bin/java\" -jar fresh.jar -V");
        assertThat(run.out()).contains("vector").doesNotContain("scalar");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void playsWithAnotherCollectorAndLittleMemory() throws Exception {
        for (String setting : new String[] {
            "export JAVA_TOOL_OPTIONS=-XX:+UseSerialGC", "ulimit -v 4000000", "export SUMI_JAVA_OPTS=-XX:MaxRAM=192m"
        }) {
            Outcome run = shell(setting + "; echo genmove b | archive/bin/sumi gtp --level 1 --no-book -t 256");
            assertThat(run.out()).as(setting + ": " + run.err()).matches("(?i)= [c-f][3-6]\n\n");
        }
    }

    @Test
    void aSmallHeapGoesToTheWeightsAndTheBookBeforeTheTable() throws Exception {
        String play = "echo genmove b | SUMI_JAVA_OPTS=-Xmx96m archive/bin/sumi gtp --level 10";
        Outcome run = shell(play);
        assertThat(run.out()).matches("(?i)= [c-f][3-6]\n\n");
        assertThat(run.err()).isEmpty();

        Outcome refused = shell(play + " --hash 16");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("a hash of 16 MB does not fit");
    }

    /** Without the optimising compiler, every vector is garbage. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void garbageLeavesTheMemoryWithinTheTablePlus250Megabytes() throws Exception {
        assumeTrue(Kernels.usesVectors(), "this CPU has no vector kernel");
        Outcome run = shell("""
                export SUMI_JAVA_OPTS=-XX:TieredStopAtLevel=1
                mkfifo commands replies
                archive/bin/sumi gtp --kernel vector --hash 512 --level 16 --no-book -t 1 <commands >replies &
                exec 3>commands 4<replies
                echo genmove b >&3
                read -r reply <&4
                awk '/VmHWM/ { printf "%d", $2 / 1024 }' /proc/$!/status
                """);
        assertThat(Integer.parseInt(run.out())).isBetween(512, 512 + 250);
    }

    @Test
    void aJvmThatCannotStartIsBadUsageOnStderr() throws Exception {
        Outcome run = shell("SUMI_JAVA_OPTS=-Xmx1k archive/bin/sumi --version");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("Java cannot start", "heap");
    }

    @Test
    void opensAForeignNameInALocaleThatIsNotInstalled() throws Exception {
        Outcome run =
                shell("name=$(printf '\\303\\251.obf'); echo '" + Position.START + " f5' >$name; unset LC_ALL LC_CTYPE;"
                        + " LANG=xx_XX.UTF-8 archive/bin/sumi convert $name --to transcript");
        assertThat(run).isEqualTo(new Outcome(0, "f5\n", ""));
    }

    @Test
    void aLinkNamedAfterEdaxStartsItsConsole() throws Exception {
        assertThat(shell("ln -s archive/bin/sumi lEdax-x64; ./lEdax-x64 -q")).isEqualTo(new Outcome(0, ">", ""));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLogOnAFullDiskIsReportedOnce() throws Exception {
        Outcome run = shell(NAME + "archive/bin/sumi gtp --log /dev/full");
        assertThat(run.out()).isEqualTo(NAME_REPLY);
        assertThat(run.err()).hasLineCount(1).contains("cannot write the log /dev/full");
    }

    @Test
    void aClosedStdinIsAnEmptyOne() throws Exception {
        assertThat(shell("archive/bin/sumi gtp <&-")).isEqualTo(new Outcome(0, "", ""));
    }

    @Test
    void onlyACommandOfTheDatabaseLoadsItsDriverAndItSaysNothing() throws Exception {
        Outcome run = shell("""
                export SUMI_JAVA_OPTS=-Xlog:class+load:file=classes
                printf 'help\\nhelp db\\nf5\\ngo\\n' | archive/bin/sumi console -l 1 --hash 1 --no-book >replies
                grep -c -e org.sqlite -e java.sql classes || true
                echo f5d6 | archive/bin/sumi db add - --db 'what?.db'
                grep -c 'org.sqlite.JDBC ' classes
                ls *.db
                """);
        assertThat(run).isEqualTo(new Outcome(0, "0\nAdded 1 game. The database holds 1.\n1\nwhat?.db\n", ""));
    }

    /** The first puzzle's reply shows that the command is running. The second one would take years. */
    @Test
    void aSignalEndsAPuzzlesSearchWithTheSolutionsSoFar() throws Exception {
        Outcome run = shell("""
                site='ishikawapuyo.net/simu/pn.html?'
                printf '%s\\n' "${site}r4AA3r_E1E1__200" "${site}_o1i1c121o1i1c121o1i1c121__v01" >puzzles
                mkfifo replies
                archive/bin/sumi puyo solve --file puzzles --json --limit 1 -t 1 >replies &
                { read -r first; sleep 1; kill -TERM $!; cat; } <replies
                """);
        assertThat(run.out()).contains("\"line\":2", "\"complete\":false", "\"solutions\":[[{");
        assertThat(run.err()).isEmpty();
    }

    private Outcome shell(String script) throws Exception {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", script)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.contains("JAVA_"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("PROJECT", Path.of("").toAbsolutePath().toString());
        Process process = builder.start();
        process.getOutputStream().close();
        if (!process.waitFor(2, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Outcome(process.waitFor(), Files.readString(out, UTF_8), Files.readString(err, UTF_8));
    }

    /** The launcher knows a whole jar by picocli's name in it, which the comment supplies. */
    private static void writeJar(Path path, Predicate<String> onClassPath) throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, "sumi.cli.Main");
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                        // Only the tests have SLF4J, which SQLite's driver would find and make complain.
                        .filter(entry -> !entry.contains("slf4j"))
                        .filter(onClassPath)
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        String pom = Files.readString(Path.of("pom.xml"));
        for (String name : new String[] {"Add-Exports", "Enable-Native-Access"}) {
            attributes.putValue(name, pom.split("</?" + name + ">", 3)[1]);
        }
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(path), manifest)) {
            jar.setComment("sumi/eval/sumi.weights");
        }
    }
}

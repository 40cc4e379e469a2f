package sumi;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ArchitectureTest {
    private static final Path SOURCES = Path.of("src/main/java/sumi");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("sumi");
    private static final int MOST_FILES_IN_A_FOLDER = 30;

    /** Each package, and all that it may import besides {@code io}. A {@code *} takes in the packages below. */
    private static final String IMPORTS = """
            io:
            render:
            command.core: render

            puzzle.grid:
            puzzle.puyo*: puzzle.grid puzzle.puyo*
            puzzle.just10*: puzzle.grid puzzle.just10*
            puzzle.command*: render command.core puzzle*

            board:
            eval: board
            search*: board eval search*
            game: board
            game.format*: board game*
            game.format.files: render
            picture: board game
            book*: board eval search game book*
            book.study: render
            engine: board eval search book
            analysis*: render board eval search game* book engine analysis
            practice*: render board search game* book engine analysis practice*
            repair: board search game engine
            api: board search game* book engine analysis
            database: render board search game* book engine analysis*
            session: board search game* engine

            command.reply*: render board search game* book* engine analysis* database practice* repair command.reply
            command.options: render board eval search book engine analysis database game* session client command.core lab.match
            command.tool: render board eval search game* picture book* engine analysis* database practice* repair session command* lab*
            command: render board search game* book engine analysis database practice* session command* puzzle.command lab.tune
            protocol*: render board search game* book engine analysis session command* protocol*
            client: render board search game*
            repl: render board search game engine session command* protocol
            gui*: render board search game* picture book* engine analysis* database practice* repair session client gui*

            lab:
            lab.tune: render board eval search lab lab.match
            lab.match: render board search game* engine practice* client
            lab.train: render board eval search game* lab
            cli: render board eval search engine practice session command* protocol* repl gui
            """;

    @Test
    void eachPackageImportsOnlyWhatIsListedForIt() {
        Set<String> unlisted = new TreeSet<>();
        for (JavaClass type : CLASSES) {
            List<String> allowed = allowedIn(type.getPackageName());
            for (Dependency use : type.getDirectDependenciesFromSelf()) {
                String target = use.getTargetClass().getPackageName();
                if (target.startsWith("sumi.")
                        && !target.equals(type.getPackageName())
                        && allowed.stream().noneMatch(pattern -> matches(pattern, target))) {
                    unlisted.add(type.getName() + " imports " + target);
                }
            }
        }
        assertThat(unlisted).isEmpty();
    }

    @Test
    void noPackagesImportEachOtherInACycle() {
        slices().matching("sumi.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void noFolderIsCrowded() throws IOException {
        assertThat(sourcesByFolder())
                .isNotEmpty()
                .allSatisfy((_, files) -> assertThat(files).hasSizeLessThanOrEqualTo(MOST_FILES_IN_A_FOLDER));
    }

    @Test
    void noTwoClassesShareAName() throws IOException {
        assertThat(sourcesByFolder().values().stream().flatMap(List::stream).map(Path::getFileName))
                .filteredOn(name -> !name.endsWith("package-info.java"))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPackageButTheApiIsMarkedInternal() throws IOException {
        assertThat(sourcesByFolder().keySet())
                .filteredOn(folder -> !folder.equals(SOURCES.resolve("api")))
                .isNotEmpty()
                .allSatisfy(folder -> assertThat(folder.resolve("package-info.java"))
                        .content()
                        .contains("@API(status = API.Status.INTERNAL)"));
    }

    private static List<String> allowedIn(String packageName) {
        Stream<String> listed = IMPORTS.lines()
                .map(line -> List.of(line.split(":? +|:$", -1)))
                .filter(words -> matches(words.getFirst(), packageName))
                .flatMap(words -> words.stream().skip(1));
        return Stream.concat(Stream.of("io"), listed).toList();
    }

    private static boolean matches(String pattern, String packageName) {
        return packageName.matches("sumi\\." + pattern.replace("*", "(\\..+)?"));
    }

    private static Map<Path, List<Path>> sourcesByFolder() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCES)) {
            return files.filter(Files::isRegularFile).collect(Collectors.groupingBy(Path::getParent));
        }
    }
}

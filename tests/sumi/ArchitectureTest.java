package sumi;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("sumi");

    /** From the bottom up. */
    private static final List<String> LAYERS = List.of(
            "io",
            "puzzle.grid",
            "puzzle.puyo",
            "puzzle.just10",
            "board",
            "eval",
            "search",
            "game",
            "book",
            "engine",
            "api",
            "review",
            "protocol",
            "repl",
            "gui",
            "lab",
            "cli");

    @Test
    void importsPointDownwards() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(layer, layer + 1)))
                    .check(PRODUCT);
        }
    }

    @Test
    void othelloKnowsNothingOfThePuzzles() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(LAYERS.subList(LAYERS.indexOf("board"), LAYERS.indexOf("protocol"))))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(List.of("puzzle")))
                .check(PRODUCT);
    }

    @Test
    void thePuzzlesKnowNothingOfOthello() {
        noClasses()
                .that()
                .resideInAPackage("sumi.puzzle..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(LAYERS.stream()
                        .filter(layer -> !layer.matches("io|puzzle.*|protocol"))
                        .toList()))
                .check(PRODUCT);
    }

    @Test
    void everyPackageButTheApiIsMarkedInternal() throws IOException {
        Path api = Path.of("src/main/java/sumi/api");
        try (Stream<Path> files = Files.walk(api.getParent())) {
            assertThat(files.filter(Files::isRegularFile).map(Path::getParent).distinct())
                    .filteredOn(folder -> !api.equals(folder))
                    .isNotEmpty()
                    .allSatisfy(folder -> assertThat(folder.resolve("package-info.java"))
                            .content()
                            .contains("@API(status = API.Status.INTERNAL)"));
        }
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "sumi." + layer + "..").toArray(String[]::new);
    }
}

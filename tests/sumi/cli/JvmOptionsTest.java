package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class JvmOptionsTest {
    private static final Path OPTIONS = Path.of("src/main/resources/sumi/cli/jvm.options");
    private static final Pattern OUR_METHOD = Pattern.compile(",(sumi\\.[\\w.]+)::(\\w+)");

    /** The JVM ignores a command for a method that does not exist, so a renaming would lose speed unseen. */
    @Test
    void compilerCommandsNameMethodsThatExist() throws Exception {
        List<MatchResult> commands =
                OUR_METHOD.matcher(Files.readString(OPTIONS)).results().toList();
        assertThat(commands).isNotEmpty();
        for (MatchResult command : commands) {
            assertThat(Class.forName(command.group(1)).getDeclaredMethods())
                    .extracting(Method::getName)
                    .contains(command.group(2));
        }
    }
}

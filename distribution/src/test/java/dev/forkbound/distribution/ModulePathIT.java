package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.distribution.Launch.Ending;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The engine on the module path, under a program whose module neither exports nor opens anything. */
class ModulePathIT {
    private static final String MODULES = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.matches(".*[/\\\\](engine-api|engine-core|guava|failureaccess|slf4j-api)[/\\\\].*"))
            .collect(Collectors.joining(File.pathSeparator));

    @TempDir
    Path folder;

    private Ending run(String name, String source, String directives) throws IOException {
        Files.writeString(
                folder.resolve("module-info.java"), "module mine { requires dev.forkbound.core; " + directives + " }");
        Files.writeString(folder.resolve(name + ".java"), "package mine;\n" + source);
        return Launch.shell(
                folder,
                "\"$1c\" -p \"$2\" -d out *.java && \"$1\" -Dslf4j.internal.verbosity=ERROR -p \"$2:out\" -m mine/mine.$3",
                Launch.JAVA,
                MODULES,
                name);
    }

    private Ending runStatement(String statement, String directives) throws IOException {
        return run("Main", """
                import dev.forkbound.api.*; import dev.forkbound.core.*;
                public class Main {
                    record Row(int[] cells) {}
                    record Hand(java.util.Optional<Integer> card) {}
                    record Shelf(java.util.Optional<int[]> row) {}
                    static boolean spin(Object state) { while (true) Thread.onSpinWait(); }
                    public static void main(String[] args) { System.out.println(%s); }
                }""".formatted(statement), directives);
    }

    @Test
    void firstExampleOfTheLibraryPagePrintsWhatItSays() throws IOException {
        Matcher page = Pattern.compile("(?s)```java\n(.*?public class (\\w+).*?)```.*?```text\n(.*?)```")
                .matcher(Files.readString(Launch.CHECKOUT.resolve("docs/library.md")));
        assertThat(page.find()).isTrue();

        assertThat(run(page.group(2), page.group(1), "")).isEqualTo(new Ending(0, page.group(3), ""));
    }

    @Test
    void recordThatHoldsAnArrayNeedsItsPackageOpened() throws IOException {
        String count = "Solve.explore(StateSpace.from(new Row(new int[1]))"
                + ".moves((at, next) -> next.to(new Row(new int[] {(at.cells[0] + 1) % 5})))).costs().size()";

        assertThat(runStatement(count, "").err()).contains("opens mine to dev.forkbound.api;");
        assertThat(runStatement(count, "opens mine to dev.forkbound.api;")).isEqualTo(new Ending(0, "5\n", ""));
    }

    @Test
    void optionalNeedsItsPackageOpenedOnlyIfItsContentDoes() throws IOException {
        String hands = "Solve.explore(StateSpace.from(new Hand(java.util.Optional.empty())).moves((at, next) ->"
                + " next.to(new Hand(java.util.Optional.of((at.card.orElse(0) + 1) % 5))))).costs().size()";
        String shelves =
                "Solve.explore(StateSpace.from(new Shelf(java.util.Optional.empty())).moves((at, next) -> {}))";

        assertThat(runStatement(hands, "")).isEqualTo(new Ending(0, "6\n", ""));
        assertThat(runStatement(shelves, "").err()).contains("opens mine to dev.forkbound.api;");
    }

    @Test
    void stuckCallIsLeftBehind() throws IOException {
        Ending ending = runStatement(
                "Solve.cheapest(StateSpace.from(0).goal(Main::spin).moves((at, next) -> {}),"
                        + " search -> search.timeLimit(java.time.Duration.ofMillis(500)))",
                "");

        assertThat(ending.err()).contains("SearchStoppedException", "has not returned: mine.Main.spin");
    }
}

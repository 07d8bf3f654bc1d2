package dev.forkbound.distribution;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the modules to the table in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.forkbound");

    @ParameterizedTest
    @CsvSource({
        "api, ''",
        "core, com.google.common org.slf4j jdk.jfr com.sun.management",
        "cluster, dev.forkbound.core com.google.common org.slf4j org.apache.ignite",
        "game2048, ''",
        "shark, ''",
        "examples, ''",
        "runner, dev.forkbound.core dev.forkbound.cluster.internal.spi com.google.common org.slf4j ch.qos.logback picocli com.fasterxml.jackson.core"
                + " com.samskivert.mustache org.objectweb.asm"
    })
    void moduleDependsOnlyOnTheApiAnd(String module, String others) {
        String own = "dev.forkbound." + module;
        String[] allowed = Stream.of((own + " dev.forkbound.api java javax org.jspecify " + others).split(" "))
                .map(name -> name + "..")
                .toArray(String[]::new);

        classes()
                .that()
                .resideInAPackage(own + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(PRODUCT);
    }

    @Test
    void otherModulesReachTheCoresInternalsOnlyThroughItsSpi() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackage("dev.forkbound.core..")
                .should()
                .dependOnClassesThat(resideInAPackage("dev.forkbound.core.internal..")
                        .and(resideOutsideOfPackage("..internal.spi..")))
                .check(PRODUCT);
    }

    @Test
    void coreUsesReflectionOnlyToReadStatesAndToCopyTheLoop() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("dev.forkbound.core..")
                .and()
                .haveNameNotMatching(".*(LoopSpecializer|\\.space\\.).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.lang.reflect")
                .check(PRODUCT);
    }

    @Test
    void methodsThatTheLauncherNamesForTheCompilerExist() throws IOException {
        String options = Launch.shell(
                        Launch.CHECKOUT,
                        "sed -n '/^for method in/,/^done/p' forkbound | { cat; echo 'echo \"${options[@]}\"'; } | bash")
                .out();
        List<MatchResult> named = Pattern.compile("dontinline,([\\w.]+)\\*?::(\\S+)")
                .matcher(options)
                .results()
                .toList();

        assertThat(named)
                .hasSizeGreaterThan(1)
                .allSatisfy(name -> assertThat(PRODUCT.get(name.group(1)).getMethods())
                        .anyMatch(method ->
                                name.group(2).equals("*") || method.getName().equals(name.group(2))));
    }

    /** A public package holds both the entry points, which call the internals, and the types that those use. So it counts as two. */
    @Test
    void packagesFormNoCycle() {
        SliceAssignment packages = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                boolean isEntry = type.getName()
                        .matches(
                                "dev.forkbound.(api.(StateSpace|Instance|Puzzle)|core.(Search|Solve|Check|CheckReport|Reached|Route|Routes|Attempt|Yen.*))");
                return SliceIdentifier.of(type.getPackageName(), isEntry ? "entry points" : "");
            }

            @Override
            public String getDescription() {
                return "packages";
            }
        };

        slices().assignedFrom(packages).should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void corePrintsNothing() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("dev.forkbound.core..")
                .should(ACCESS_STANDARD_STREAMS)
                .check(PRODUCT);
    }

    /** Users' programs can come to rely on any type in this list. */
    @Test
    void onlyThePromisedTypesArePublic() {
        assertThat(promised().map(type -> type.getName().replace("dev.forkbound.", "")))
                .containsExactlyInAnyOrder(
                        "api.EndGame",
                        "api.Evaluator",
                        "api.Generator",
                        "api.Input",
                        "api.InputException",
                        "api.Instance",
                        "api.Instance$Kind",
                        "api.Key",
                        "api.Line",
                        "api.Moves",
                        "api.Option",
                        "api.Options",
                        "api.Puzzle",
                        "api.SearchProblem",
                        "api.Sense",
                        "api.StateSpace",
                        "api.StateSpace$Next",
                        "api.Word",
                        "core.Check",
                        "core.CheckReport",
                        "core.FoundSolution",
                        "core.Progress",
                        "core.PuzzleException",
                        "core.Reached",
                        "core.Result",
                        "core.Result$Status",
                        "core.Route",
                        "core.Attempt",
                        "core.Routes",
                        "core.Search",
                        "core.SearchStoppedException",
                        "core.Solve",
                        "core.Statistics",
                        "core.Strategy");
    }

    @Test
    void promisedSignaturesNameNoInternalType() {
        assertThat(promised()
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(member -> member.getAllInvolvedRawTypes().stream()))
                .isNotEmpty()
                .noneMatch(type ->
                        type.getName().contains(".internal.") || type.getName().startsWith("com.google."));
    }

    private static Stream<JavaClass> promised() {
        return PRODUCT.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(type -> !type.getName().matches(".*\\.(internal|examples)\\..*"));
    }
}

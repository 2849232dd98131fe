package kinarow.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("kinarow");

    /** Each layer of the library, with all the others that it may use. */
    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource({
        "kinarow.wording, ''",
        "kinarow.bits, ''",
        "kinarow.search, ''",
        "kinarow.solve, ''",
        "kinarow.json, wording",
        "kinarow, wording bits search solve text",
        "kinarow.report, wording json api",
        "kinarow.notation, wording bits api text",
        "kinarow.text, wording json api report notation",
        "kinarow.options, wording bits api report notation text",
        "kinarow.web, wording json api report text options"
    })
    void layers(String from, String allowed) {
        Set<String> used = new TreeSet<>();
        for (JavaClass type : PRODUCT) {
            if (type.getPackageName().equals(from)) {
                type.getDirectDependenciesFromSelf()
                        .forEach(each -> used.add(each.getTargetClass().getPackageName()));
            }
        }
        assertThat(used).isNotEmpty();
        assertThat(used)
                .filteredOn(name -> name.startsWith("kinarow") && !name.equals(from))
                .map(name -> name.equals("kinarow") ? "api" : name.substring("kinarow.".length()))
                .isSubsetOf(allowed.split(" "));
    }

    @ParameterizedTest(name = "{0} does not use {1}")
    @CsvSource({
        "kinarow.cli.io, kinarow.cli kinarow.cli.rows kinarow.cli.records kinarow.cli.audit kinarow.cli.survey kinarow.cli.grade..",
        "kinarow.cli.rows, kinarow kinarow.cli kinarow.cli.records kinarow.cli.canonical kinarow.cli.audit",
        "kinarow.cli.records, kinarow.cli kinarow.cli.canonical kinarow.cli.audit kinarow.cli.survey kinarow.cli.grade..",
        "kinarow.cli.canonical, kinarow.cli kinarow.cli.audit kinarow.cli.survey kinarow.cli.grade..",
        "kinarow.cli.audit, kinarow.cli kinarow.cli.survey kinarow.cli.grade..",
        "kinarow.cli.survey, kinarow.cli kinarow.cli.records kinarow.cli.audit kinarow.cli.grade..",
        "kinarow.cli.grade.., kinarow.cli kinarow.cli.audit",
        "kinarow.cli.grade, kinarow.cli.grade.validator kinarow.cli.grade.winner kinarow.cli.grade.bot",
        "kinarow.cli.grade.run, kinarow.cli.grade kinarow.cli.grade.validator kinarow.cli.grade.winner kinarow.cli.grade.bot kinarow.cli.grade.player",
        "kinarow.cli.grade.player, kinarow.cli.grade.bot kinarow.cli.grade.course kinarow.cli.grade.match"
    })
    void arrows(String from, String forbidden) {
        noClasses()
                .that()
                .resideInAPackage(from)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden.split(" "))
                .check(PRODUCT);
    }

    @Test
    void onlyTheMethodsThatTakeTextOrArraysPointBackIntoText() {
        Set<String> users = new TreeSet<>();
        for (JavaClass type : PRODUCT) {
            type.getAccessesFromSelf().stream()
                    .filter(access -> type.getPackageName().equals("kinarow")
                            && access.getTargetOwner().getPackageName().equals("kinarow.text"))
                    .forEach(access -> users.add(access.getOrigin().getFullName()));
        }
        assertThat(users)
                .containsExactly(
                        "kinarow.Board.of(java.util.List)",
                        "kinarow.Board.parse(java.lang.String)",
                        "kinarow.Game.replay(java.lang.String)");
        slices().matching("kinarow.cli.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    /** A change to the API is a change to that list, which a reviewer then sees. */
    @Test
    void whatIsPublicIsTheListedApi() throws IOException {
        Set<String> api = new TreeSet<>();
        for (JavaClass type : PRODUCT) {
            if (isPublic(type) && Set.of("kinarow", "kinarow.text").contains(type.getPackageName())) {
                api.add(type.getName());
                type.getMembers().stream()
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(member -> !Set.of("equals", "hashCode", "toString", "values", "valueOf")
                                .contains(member.getName()))
                        .forEach(member -> api.add(member.getFullName().replaceAll("java\\.[a-z.]+", "")));
            }
        }
        Files.write(Run.ROOT.resolve("cli/target/api.txt"), api);
        assertThat(api)
                .as("cli/target/api.txt has the API as it is")
                .containsExactlyElementsOf(Files.readAllLines(Run.ROOT.resolve("core/api.txt")));
    }

    private static boolean isPublic(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isPublic).orElse(true);
    }
}

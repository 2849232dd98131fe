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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("kinarow");

    @ParameterizedTest(name = "{0} does not use {1}")
    @CsvSource({
        "kinarow, kinarow.cli.. kinarow.web",
        "kinarow.text, kinarow.cli.. kinarow.web",
        "kinarow.internal, kinarow.text kinarow.cli.. kinarow.web",
        "kinarow.options, kinarow.cli.. kinarow.web",
        "kinarow.web, kinarow.cli..",
        "kinarow.cli.io, kinarow.cli kinarow.cli.read kinarow.cli.audit kinarow.cli.survey kinarow.cli.grade",
        "kinarow.cli.layout, kinarow.cli kinarow.cli.audit kinarow.cli.survey kinarow.cli.grade",
        "kinarow.cli.read, kinarow.cli kinarow.cli.layout kinarow.cli.audit kinarow.cli.survey kinarow.cli.grade",
        "kinarow.cli.audit, kinarow.cli kinarow.cli.survey kinarow.cli.grade",
        "kinarow.cli.survey, kinarow.cli kinarow.cli.read kinarow.cli.audit kinarow.cli.grade",
        "kinarow.cli.grade, kinarow.cli kinarow.cli.read kinarow.cli.audit"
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
    void onlyBoardParseAndGameReplayPointBackIntoText() {
        noClasses()
                .that()
                .resideInAPackage("kinarow")
                .and()
                .doNotHaveSimpleName("Board")
                .and()
                .doNotHaveSimpleName("Game")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("kinarow.text")
                .check(PRODUCT);
        slices().matching("kinarow.cli.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void nothingIsPublicThatTheManualDoesNotShow() throws IOException {
        Set<String> shown = new HashSet<>(
                List.of(Files.readString(Run.ROOT.resolve("docs/library.md")).split("\\W+")));
        shown.addAll(List.of("equals", "hashCode", "toString", "values", "valueOf"));
        Set<String> names = new TreeSet<>();
        for (JavaClass type : PRODUCT) {
            boolean visible = type.getModifiers().contains(JavaModifier.PUBLIC)
                    && type.getEnclosingClass()
                            .map(outer -> outer.getModifiers().contains(JavaModifier.PUBLIC))
                            .orElse(true);
            if (visible && Set.of("kinarow", "kinarow.text").contains(type.getPackageName())) {
                names.add(type.getSimpleName());
                Stream.concat(type.getMethods().stream(), type.isEnum() ? Stream.empty() : type.getFields().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .forEach(member -> names.add(member.getName()));
            }
        }
        assertThat(names).contains("Game", "parse");
        names.removeAll(shown);
        assertThat(names).isEmpty();
    }
}

package dev.linklet.contract;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> DOMAIN =
      Stream.of(
              "access",
              "code",
              "event",
              "fault",
              "link",
              "settings",
              "stats",
              "target",
              "text",
              "visitor")
          .map(name -> "dev.linklet." + name)
          .toList();

  @Test
  void theDomainKnowsNothingOfAwsRedisHttpOrJson() {
    // The last two only read host names and user agents.
    String[] allowed =
        Stream.concat(
                DOMAIN.stream(),
                Stream.of("java..", "javax.crypto..", "org.jspecify..", "okhttp3", "ua_parser"))
            .toArray(String[]::new);
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages(DOMAIN));
  }
}

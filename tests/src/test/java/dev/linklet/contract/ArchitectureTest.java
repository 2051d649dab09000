package dev.linklet.contract;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMembers;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.linklet.fault.Refusal;
import dev.linklet.lambda.Dependencies;
import dev.linklet.lambda.Stores;
import dev.linklet.link.LinkCache;
import java.lang.reflect.RecordComponent;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.linklet");

  private static final String[] DOMAIN =
      packages(
          "access",
          "code",
          "event",
          "fault",
          "link",
          "settings",
          "stats",
          "target",
          "text",
          "visitor",
          "webhook");
  private static final String[] ADAPTERS =
      packages("dynamo", "eventlog", "http", "json", "lambda", "redis", "sqs");
  private static final String[] USE_CASES =
      packages(
          "clicks.counting",
          "redirect.visit",
          "shorten.campaigns",
          "shorten.codes",
          "shorten.health",
          "shorten.keys",
          "shorten.links",
          "shorten.stats",
          "shorten.targets",
          "shorten.webhooks",
          "webhooks.delivery");

  @Test
  void theDomainUsesOnlyTheJdkAndNoneOfItsIo() {
    classes()
        .that()
        .resideInAnyPackage(DOMAIN)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            Stream.concat(
                    Stream.of(DOMAIN),
                    Stream.of(
                        "java.lang..",
                        "java.util..",
                        "java.time..",
                        "java.math",
                        "java.text",
                        "java.net",
                        "java.nio.charset",
                        "java.security..",
                        "javax.crypto..",
                        "org.jspecify.."))
                .toArray(String[]::new))
        .check(SOURCE);
  }

  @Test
  void aRefusalCarriesNoHttpStatus() {
    noMembers()
        .that()
        .areDeclaredInClassesThat(belongToAnyOf(Refusal.class))
        .should()
        .haveNameMatching("(?i).*status.*")
        .check(SOURCE);
  }

  @Test
  void useCasesKnowNoAdapterAndNoJson() {
    noClasses()
        .that()
        .resideInAnyPackage(USE_CASES)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(ADAPTERS)
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.linklet.contract..",
            "com.fasterxml..",
            "software.amazon..",
            "com.amazonaws..",
            "redis..")
        .check(SOURCE);
  }

  @Test
  void noRouteUsesAStoreOrAnotherRoute() {
    var ports =
        Stream.concat(
                Stream.of(Stores.class.getRecordComponents()).map(RecordComponent::getType),
                Stream.of(Stores.class, Dependencies.class))
            .toArray(Class<?>[]::new);
    noClasses()
        .that()
        .haveNameMatching(".*\\w(Route|Routes)")
        .should()
        .dependOnClassesThat(
            belongToAnyOf(ports)
                .or(JavaClass.Predicates.equivalentTo(LinkCache.class))
                .or(simpleNameEndingWith("Routes")))
        .check(SOURCE);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.linklet.(**)").should().beFreeOfCycles().check(SOURCE);
  }

  private static String[] packages(String... names) {
    return Stream.of(names).map(name -> "dev.linklet." + name).toArray(String[]::new);
  }
}

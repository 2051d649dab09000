package dev.linklet.contract;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMembers;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasOwner;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.linklet.core.cache.LinkCache;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.linklet");

  @Test
  void theLayersPointDownward() {
    noClasses()
        .that()
        .resideInAPackage("..linklet.platform..")
        .should()
        .dependOnClassesThat(ours().and(not(resideInAPackage("..linklet.platform.."))))
        .check(SOURCE);
    noClasses()
        .that()
        .resideInAnyPackage("..linklet.core..", "..linklet.redirect..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..linklet.features..", "..linklet.contract..")
        .check(SOURCE);
    noClasses()
        .that()
        .resideInAnyPackage("..linklet.contract..", "..linklet.cli..", "..linklet.local..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..linklet.features..")
        .check(SOURCE);
  }

  @Test
  void neitherPackagesNorFeaturesFormACycle() {
    slices().matching("dev.linklet.(**)").should().beFreeOfCycles().check(SOURCE);
    slices().matching("dev.linklet.features.(*)..").should().beFreeOfCycles().check(SOURCE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"webhooks", "blocks", "shlink", "legacy"})
  void onlyTheWiringNamesAFeatureThatCanBeTakenOut(String feature) {
    String inside = "dev.linklet.features." + feature + "..";
    noClasses()
        .that()
        .resideOutsideOfPackages(inside, "dev.linklet.insights." + feature)
        .and()
        .haveSimpleNameNotEndingWith("Wiring")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(inside)
        .check(SOURCE);
  }

  @Test
  void onlyThePlatformAndTheCacheKnowAwsOrRedis() {
    noClasses()
        .that()
        .resideInAnyPackage("..linklet.core..", "..linklet.features..", "..linklet.contract..")
        .and()
        .resideOutsideOfPackage("..core.cache")
        .and()
        .resideOutsideOfPackage("..core.instance")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "software.amazon..", "com.amazonaws..", "redis..", "..platform.table.dynamo")
        .check(SOURCE);
  }

  @Test
  void rulesAndUseCasesKnowNoHttpAndNoJsonLibrary() {
    noClasses()
        .that()
        .resideInAnyPackage("..linklet.core..", "..linklet.features..", "..redirect.visit")
        .and()
        .resideOutsideOfPackages(
            "..features.routing", "..features.shlink", "..features.legacy", "..core.instance")
        .and()
        .haveNameNotMatching(".*(Routes|Requests|EntityTags|Authenticator|WebhookEvent)(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..platform.http", "com.fasterxml..")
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

  /** A route's constructor may put its use case together. */
  @Test
  void noRouteCallsAStore() {
    noClasses()
        .that()
        .haveNameMatching(".*\\w(Route|Routes)")
        .should()
        .callMethodWhere(
            JavaCall.Predicates.target(
                HasOwner.Predicates.With.owner(
                    simpleNameEndingWith("Store").or(belongToAnyOf(Table.class, LinkCache.class)))))
        .check(SOURCE);
  }

  private static DescribedPredicate<JavaClass> ours() {
    return resideInAPackage("dev.linklet..");
  }
}

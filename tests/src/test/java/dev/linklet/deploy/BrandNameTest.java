package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BrandNameTest {
  @Test
  void aNonAsciiBrandNameReachesTheFunctions() {
    Template service = Synthesis.of("brandName=Bäckerei 東京").template("Service");
    assertThat(service.all("Lambda::Function").values())
        .extracting(function -> function.at("/Environment/Variables/LINKLET_BRAND_NAME").asText())
        .containsOnly("Bäckerei 東京");
  }
}

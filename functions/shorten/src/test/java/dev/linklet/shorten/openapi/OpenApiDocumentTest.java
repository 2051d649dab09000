package dev.linklet.shorten.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.instance.Priming;
import dev.linklet.core.option.LinkType;
import dev.linklet.shorten.ShortenWiring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OpenApiDocumentTest {
  private static final Path FILE =
      Path.of(
          System.getProperty("linklet.home"),
          "functions/shorten/src/main/resources/api/openapi.json");

  @Test
  void theServedDocumentIsWhatTheRoutesAndRecordsSay() throws IOException {
    String document =
        OpenApiDocument.of(ShortenWiring.router(Priming.sandbox(LinkType.NORMAL)).routes())
                .toPrettyString()
            + "\n";
    if (Boolean.getBoolean("openapi.write")) {
      Files.writeString(FILE, document);
    }
    assertThat(Files.readString(FILE).equals(document))
        .as("openapi.json is current; if not, run scripts/test --quick -Dopenapi.write")
        .isTrue();
  }
}

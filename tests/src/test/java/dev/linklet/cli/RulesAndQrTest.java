package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.QrCodes;
import dev.linklet.rig.Service;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class RulesAndQrTest extends CliTest {
  private static final String RULES =
      "[{\"name\":\"apple\",\"device\":[\"ios\"],\"url\":\"https://example.com/ios\"}]";

  @Test
  void rulesSurviveBothKindsOfExport() throws Exception {
    cli(
            "shorten",
            URL,
            "--code=app",
            "--rules",
            file("\uFEFF" + RULES),
            "--expired-url",
            URL + "/over")
        .expect(0);
    assertThat(cli("get", "app").out()).contains(RULES);

    for (String name : List.of("links.csv", "links.jsonl")) {
      cli("export", folder.resolve(name)).expect(0);
      restartWith();
      cli("import", folder.resolve(name)).expect(0);
      assertThat(links().get(0).get("rules")).hasToString(RULES);
      assertThat(links().get(0).get("expiredUrl").asText()).isEqualTo(URL + "/over");
    }

    Path copied = file(cli("get", "app", "--json").out());
    assertThat(cli("edit", "app", "--clear", "rules,expiredUrl", "--json").out())
        .contains("\"rules\":[]", "\"expiredUrl\":null");
    assertThat(cli("edit", "app", "--rules", copied, "--json").out()).contains(RULES);
  }

  @Test
  void aFileThatHoldsNoRulesIsNamed() throws IOException {
    assertThat(cli("shorten", URL, "--rules", file("{}")).expect(2).err())
        .contains("must hold a JSON list of rules");
    assertThat(cli("shorten", URL, "--rules", file(RULES + RULES)).expect(2).err())
        .contains("is not JSON");
    assertThat(cli("shorten", URL, "--rules", folder.resolve("none")).expect(2).err())
        .startsWith(
            "Invalid value for option '--rules': " + folder.resolve("none") + " does not exist");
  }

  @Test
  void rulesFromAPipeKeepTheirLimit() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    Process writer =
        new ProcessBuilder("cp", file(RULES + " ".repeat(1_000_000)).toString(), pipe.toString())
            .start();
    try {
      assertThat(cli("shorten", URL, "--rules", pipe).expect(2).err()).contains("limit of 1 MB");
    } finally {
      writer.destroy();
    }
  }

  @Test
  void deepOrDoubledRulesAreRefusedInPlainWords() throws IOException {
    assertThat(cli("shorten", URL, "--rules", file("[".repeat(5000))).expect(2).err())
        .contains("nested too deeply")
        .doesNotContain("Constraints");
    assertThat(cli("shorten", URL, "--rules", file("[]\n[]")).expect(2).err())
        .contains("line 2")
        .doesNotContain("Feature");
  }

  @Test
  void aLanguageThatBrowsersDoNotSendIsPointedOut() throws IOException {
    Path rules =
        file("[{\"language\":[\"jp\",\"de\",\"en-UK\",\"es-419\"],\"url\":\"" + URL + "\"}]");
    assertThat(cli("shorten", URL, "--rules", rules).expect(0).err())
        .contains("send jp, en-UK.", "ja", "en-GB");
  }

  @Test
  void aPngDecodesOrIsRefusedAsTooSmall() throws Exception {
    app.link(URL, "code", "a");
    Path png = folder.resolve("code.PNG");
    assertThat(cli("qr", "a", "--out", png, "--size", 64).expect(1).err())
        .contains("needs 66 pixels");

    for (int size : List.of(66, 1000, 4096)) {
      cli("qr", "a", "--out", png, "--size", size).expect(0);
      BufferedImage image = ImageIO.read(png.toFile());
      assertThat(List.of(image.getWidth(), image.getHeight())).containsOnly(size);
      assertThat(QrCodes.decode(Files.readAllBytes(png))).isEqualTo(Service.BASE_URL + "/a");
    }
    assertThat(cli("qr", "a", "--size", 4097).expect(1).err()).contains("4096");
  }
}

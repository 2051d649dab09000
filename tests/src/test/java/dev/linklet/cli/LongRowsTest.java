package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LongRowsTest extends CliTest {
  private static final String TOO_LONG = "x".repeat(100_001);

  @Test
  void everyCommandRefusesALongLineByItsNumberAndMakesNothing() throws IOException {
    Path file = file("url\n" + (URL + "\n").repeat(300) + TOO_LONG);
    for (Cli run :
        List.of(
            cli("import", file),
            cli("campaign", "create", "spring", file, "--url", "{url}"),
            cli("report", file))) {
      assertThat(run.expect(1).err()).contains("Line 302 of " + file, "100,000 characters");
    }
    assertThat(links()).isEmpty();
  }

  @Test
  void aJsonArrayIsNamedHoweverLongItsLine() throws IOException {
    assertThat(cli("import", file("[{\"url\":\"" + TOO_LONG + "\"}]")).expect(1).err())
        .contains("is a JSON array");
  }

  @Test
  void aLongLogLineIsReadByItsLastWord() throws IOException {
    String start = "2021-04-25 22:31:03.306 " + "getUrl**".repeat(12_000);
    Cli run = cli("report", file(start + " getUrl**a \n" + start + " x"), "--json").expect(0);
    assertThat(run.json().get("links").findValuesAsText("code")).containsExactly("a");
    assertThat(run.err()).contains("line 2 is skipped");
  }
}

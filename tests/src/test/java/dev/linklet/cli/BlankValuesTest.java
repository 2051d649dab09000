package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An underscore stands for what an unset shell variable gives. */
class BlankValuesTest extends CliTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "delete --campaign spring --external-id _ --yes",
        "delete _ --campaign spring --yes",
        "edit --campaign spring --where-tag _ --ttl 1h --yes",
        "edit --campaign spring --replace-url _ https://b.example/ --yes",
        "edit --campaign spring --set-tags _ --yes",
        "edit --campaign spring --title _ --yes",
        "edit poster --tag _",
        "edit poster --tag ,",
        "edit poster --password _",
        "edit poster --set-owner _",
        "export --campaign _",
        "keys revoke _ --hand-over admin",
        "keys revoke admin --hand-over _",
        "blocks add _ --disable-links",
        "shorten https://a.example/ --password _",
        "shorten https://a.example/ --type _",
        "shorten https://a.example/ --starts-at _",
        "shorten https://a.example/ --external-id _"
      })
  void aBlankValueChangesNothing(String command) throws IOException {
    app.link(URL, "code", "poster", "campaign", "spring", "title", "Poster", "tags", List.of("a"));
    List<JsonNode> before = links();
    for (String blank : List.of("", " ")) {
      Object[] words =
          Stream.of(command.split(" ")).map(word -> word.equals("_") ? blank : word).toArray();
      assertThat(cli(words).expect(1).err()).contains("is empty");
    }
    assertThat(links()).isEqualTo(before);
  }

  @Test
  void aNewLinkMayHaveBlankLabelsButNoBlankLimit() throws IOException {
    cli("shorten", URL, "--max-visits", "").expect(2);
    assertThat(links()).isEmpty();
    cli("shorten", URL, "--title", "", "--tag", "").expect(0);
  }
}

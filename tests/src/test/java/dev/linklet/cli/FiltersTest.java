package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Instance;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiltersTest extends CliTest {
  @BeforeEach
  void makeLinks() {
    app.link(URL + "?t=1", "code", "ann", "campaign", "spring", "externalId", "+4477001");
    app.link(URL + "?t=2", "code", "bob", "campaign", "spring", "tags", List.of("vip", "old"));
    app.link("https://www.example.org/", "code", "cat", "type", "permanent");
  }

  @ParameterizedTest
  @CsvSource({
    "--campaign spring, ann bob",
    "--campaign spring --external-id +4477001, ann",
    "--where-tag vip, bob",
    "--where-type permanent, cat",
    "--where-owner admin --status active, ann bob cat",
    "--target-host *.example.org, cat",
    "--clicked, ann",
    "--campaign spring --no-clicked, bob",
    "-q t=2, bob"
  })
  void allFourCommandsChooseTheSameLinks(String filter, String chosen) throws IOException {
    app.visit("ann");
    service.countClicks();
    String[] expected = chosen.split(" ", -1);

    assertThat(run("list --json " + filter).expect(0).json().findValuesAsText("code"))
        .containsExactlyInAnyOrder(expected);
    assertThat(run("export " + filter).expect(0).out().lines().skip(1))
        .map(row -> row.substring(0, row.indexOf(',')))
        .containsExactlyInAnyOrder(expected);
    run("edit --yes --title chosen " + filter).expect(0);
    assertThat(links())
        .filteredOn(link -> link.hasNonNull("title"))
        .map(link -> link.get("code").asText())
        .containsExactlyInAnyOrder(expected);
    run("delete --yes " + filter).expect(0);
    assertThat(links()).hasSize(3 - expected.length).noneMatch(link -> link.hasNonNull("title"));
  }

  @ParameterizedTest
  @CsvSource({
    "delete --campaign spring, 1, Matching links: 2",
    "edit --campaign spring --ttl 1h, 1, add --yes",
    "delete --yes, 2, Name a link",
    "delete ann --campaign spring --yes, 2, not both",
    "delete --campaign spring --where-tag= --yes, 1, tag",
    "delete --tag vip --where-tag old --yes, 2, given twice",
    "edit --campaign spring --tag vip --ttl 1h --yes, 2, --where-tag to choose",
    "edit --campaign spring --type once --yes, 2, --where-type to choose",
    "edit ann --tag a --set-tags b, 2, take the place",
    "edit ann --replace-url a b --replace-url c d, 2, only once",
    "edit --campaign spring --yes, 1, Nothing to change",
    "edit nobody --add-tag a, 1, No link has this code",
    "edit ann --replace-url https: javascript:, 1, url"
  })
  void whatIsUnclearOrUnconfirmedChangesNothing(String command, int status, String message)
      throws IOException {
    List<JsonNode> before = links();
    assertThat(run(command).expect(status).err()).contains(message);
    assertThat(links()).isEqualTo(before);
  }

  @Test
  void aRetargetKeepsEachRestAndCanBeRepeated() throws IOException {
    String command = "edit --campaign spring --yes --replace-url " + URL + " " + URL + "2";
    assertThat(run(command).expect(0).out()).contains("Changed 2 of 2.");
    assertThat(run(command).expect(0).out()).contains("Changed 0 of 2.");
    assertThat(app.visit("ann").location()).isEqualTo(URL + "2?t=1");
    assertThat(app.visit("bob").location()).isEqualTo(URL + "2?t=2");
  }

  @Test
  void tagsAndTypesAreSetOnOneLinkOrMany() throws IOException {
    assertThat(run("edit bob --add-tag new --remove-tag old --json").expect(0).out())
        .contains("[\"vip\",\"new\"]");
    assertThat(run("edit ann --tag a --type permanent --json").expect(0).out())
        .contains("[\"a\"]", "\"permanent\"");
    run("edit --where-tag vip --set-tags b --set-type permanent --yes").expect(0);
    assertThat(run("list --tag b --type permanent --json").json().findValuesAsText("code"))
        .containsExactly("bob");
  }

  @Test
  void aLinkThatFailsIsNamedAndTheRestAreChanged() throws IOException {
    Instance writer = service.withKey("write");
    String own = writer.link(URL, "tags", List.of("vip"));

    Cli result = cliAs(writer.key(), "delete", "--tag", "vip", "--yes", "--json").expect(1);

    assertThat(result.out().strip()).isEqualTo("{\"matched\":2,\"changed\":1,\"failed\":1}");
    assertThat(result.err()).contains("1 would fail", "bob: ");
    app.visit(own).expect(404);
    app.visit("bob").expect(302);
  }

  @Test
  void noMatchNeedsNoAnswer() throws IOException {
    assertThat(run("delete --campaign autumn").expect(0).out()).contains("Deleted 0 of 0.");
  }

  private Cli run(String line) throws IOException {
    return cli((Object[]) line.split(" ", -1));
  }
}

package dev.linklet.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.VisitStore;
import dev.linklet.core.link.Link;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * {@link LinkOptions} is the one list of a link's options. This fails for one that any part has
 * left out.
 */
class OptionsFollowTest extends ServerTest {
  /** Each option, with a value that is not its default. */
  private static final Map<String, Object> SAMPLES =
      Map.ofEntries(
          Map.entry("url", URL + "/other"),
          Map.entry("type", "permanent"),
          Map.entry("startsAt", "2030-06-01T11:00:00Z"),
          Map.entry("expiresAt", "2030-06-05T00:00:00Z"),
          Map.entry("maxVisits", 5),
          Map.entry("password", "sesame"),
          Map.entry("confirm", true),
          Map.entry("direct", true),
          Map.entry("forwardQuery", true),
          Map.entry("title", "T"),
          Map.entry("tags", List.of("a")),
          Map.entry("disabled", true),
          Map.entry(
              "rules",
              List.of(
                  Map.of(
                      "name",
                      "Half",
                      "percent",
                      50,
                      "until",
                      "2031-01-01T00:00:00Z",
                      "country",
                      List.of("DE"),
                      "url",
                      URL))),
          Map.entry("expiredUrl", URL),
          Map.entry("card", Map.of("title", "T")),
          Map.entry("forwardPath", true),
          Map.entry("redirectStatus", 307));

  static Stream<RecordComponent> options() {
    return Stream.of(LinkOptions.class.getRecordComponents());
  }

  @ParameterizedTest
  @MethodSource("options")
  void anOptionIsStoredShownCachedComparedKeptInHistoryAndBackedUp(
      RecordComponent option, @TempDir Path folder) throws Exception {
    String field = option.getName().equals("target") ? "url" : option.getName();
    assertThat(SAMPLES).containsKey(field);
    app.link(URL, "code", "link");
    LinkOptions plain = stored().options();
    Reply edited = app.api("PATCH", "/links/link", field, SAMPLES.get(field)).expect(200);
    Link link = stored();

    assertThat(option.getAccessor().invoke(link.options()))
        .isNotEqualTo(option.getAccessor().invoke(plain));
    assertThat(edited.json().has(field.equals("password") ? "hasPassword" : field)).isTrue();
    assertThat(plain.differsOnlyInExpiry(link.options())).isEqualTo(field.equals("expiresAt"));
    boolean open = !link.options().isSecret() && !link.options().disabled();
    assertThat(service.dependencies().cache().get(link.address()).orElseThrow().destination())
        .isEqualTo(open ? link.destination() : null);

    app.api("PATCH", "/links/link", "url", URL + "/third").expect(200);
    app.api("POST", "/links/link/restore", "revision", edited.json().get("revision")).expect(200);
    assertThat(stored().options()).isEqualTo(link.options());

    Path backup = folder.resolve("backup.jsonl");
    cli("export", backup);
    restartWith();
    cli("import", backup);
    assertThat(stored().options()).isEqualTo(link.options());
  }

  private Link stored() {
    return new VisitStore(service.dependencies().table())
        .read(LinkAddress.ofKey("link"))
        .requireLink();
  }

  private void cli(Object... arguments) throws IOException {
    Cli.run(Map.of("LINKLET_URL", service.serve(), "LINKLET_API_KEY", Service.ADMIN_KEY), arguments)
        .expect(0);
  }
}

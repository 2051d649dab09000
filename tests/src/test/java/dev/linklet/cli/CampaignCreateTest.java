package dev.linklet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Cli;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.ServerStorage;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CampaignCreateTest extends CliTest {
  private static final String TEMPLATE = URL + "?t={Token}";

  @Test
  void eachRowGetsItsOwnLinkAndNoOtherColumnIsRead() throws IOException {
    Path list =
        file("Phone,Code,Token,URL\n+447700900001,SAVE10,a b&é,x\n+447700900002,SAVE10,$1/+,=y\n");
    create(list, "--ttl", "1d", "--code-length", 9, "--tag", "sms").expect(0);

    JsonNode first = linkOf("+447700900001");
    JsonNode second = linkOf("+447700900002");
    assertThat(app.visit(first.get("code").asText()).location())
        .isEqualTo(URL + "?t=a%20b%26%C3%A9");
    assertThat(app.visit(second.get("code").asText()).location()).isEqualTo(URL + "?t=%241%2F%2B");
    assertThat(first.get("expiresAt").asText()).isEqualTo("2030-06-02T12:00:00Z");
    assertThat(first.get("code").asText()).hasSize(9);
    assertThat(first.get("tags").toString()).isEqualTo("[\"sms\"]");
    assertThat(Files.readAllLines(merge()))
        .containsExactly(
            "Phone,Code,Token,URL,shortUrl,error",
            "+447700900001,SAVE10,a b&é,x," + first.get("shortUrl").asText() + ",",
            "+447700900002,SAVE10,$1/+,'=y," + second.get("shortUrl").asText() + ",");
    assertThat(service.items().toString()).doesNotContain("SAVE10");
  }

  @Test
  void aRunThatIsKilledHalfwayIsFinishedByTheNext() throws Exception {
    var servers = new ServerStorage();
    restartOn(servers);
    Path list =
        file(
            IntStream.range(0, 450)
                .mapToObj(n -> "p" + n + ",t" + n)
                .collect(joining("\n", "Phone,Token\n", "")));
    Files.writeString(merge(), "earlier");
    killWhenWriting("?t=t220", list, servers.dynamo);
    assertThat(merge()).hasContent("earlier");

    servers.dynamo.failOnce(DynamoProxy.Call::isWrite, Fault.LOSE_REPLY);
    assertThat(create(list, "--json").expect(0).json().get("present").asInt()).isBetween(100, 449);
    List<String> finished = Files.readAllLines(merge());
    assertThat(links()).hasSize(450);
    assertThat(finished.subList(1, finished.size()))
        .containsExactlyInAnyOrderElementsOf(
            links().stream()
                .map(
                    link ->
                        String.join(
                            ",",
                            link.get("externalId").asText(),
                            link.get("url").asText().replace(URL + "?t=", ""),
                            link.get("shortUrl").asText(),
                            ""))
                .toList())
        .isSortedAccordingTo(
            Comparator.comparing(row -> Integer.parseInt(row.substring(1, row.indexOf(',')))));

    assertThat(create(list).expect(0).out()).contains("Created 0, 450 already there");
    assertThat(Files.readAllLines(merge())).isEqualTo(finished);
  }

  @Test
  void aRowGetsNoShortUrlForALinkThatIsDeadOrLeadsElsewhere() throws IOException {
    app.link(URL + "?t=a", "campaign", "spring", "externalId", "expired", "ttl", 5);
    app.visit(app.link(URL + "?t=a", "campaign", "spring", "externalId", "used", "type", "once"));
    app.link(URL + "?t=other", "campaign", "spring", "externalId", "moved");
    app.link(
        URL + "?t=a",
        "campaign",
        "spring",
        "externalId",
        "later",
        "startsAt",
        "2031-01-01T00:00:00Z");
    service.clock.advance(Duration.ofMinutes(1));

    Cli run = create(file("Phone,Token\nexpired,a\nused,a\nmoved,a\nlater,a")).expect(1);
    assertThat(run.err())
        .containsSubsequence(
            "line 2", "is expired", "line 3", "is used", "line 4", "another target");
    assertThat(Files.readAllLines(merge()))
        .filteredOn(row -> row.contains(Service.BASE_URL))
        .containsExactly("later,a," + linkOf("later").get("shortUrl").asText() + ",");
  }

  @Test
  void aTargetIsComparedAsTheServiceStoresIt() throws IOException {
    Path list = file("Id,Page\n1,https://faß.example/é b\n2,https://fass.example/");
    cli("campaign", "create", "spring", list, "--id", "Id", "--url", "{Page}").expect(0);
    assertThat(linkOf("1").get("url").asText()).isEqualTo("https://xn--fa-hia.example/%C3%A9%20b");

    Files.writeString(list, "Id,Page\n1,https://faß.example/é b\n2,https://faß.example/");
    Cli again = cli("campaign", "create", "spring", list, "--url", "{Page}").expect(1);
    assertThat(again.out()).contains("Created 0, 1 already there, 1 failed");
    assertThat(again.err()).contains("line 3");
  }

  @Test
  void badRowsAreReportedByLineAndTheRestGoOn() throws IOException {
    Cli run =
        create(file("Phone,Token\n1,a\n\n1,a\n,b\n2,c,d\n4.47701E+11,e\n3,\nTotal")).expect(1);
    assertThat(run.err())
        .contains(
            "line 4: Phone is the same on line 2 and line 4",
            "line 5: Phone is empty",
            "line 6: The row has more cells",
            "line 7: Phone is 4.47701E+11",
            "line 9: The row ends before its Token cell",
            "line 8: Token is empty");
    assertThat(links()).extracting(link -> link.get("externalId").asText()).containsExactly("1");
    assertThat(Files.readAllLines(merge())).hasSize(8);
  }

  @Test
  void aMistakeInTheCommandMakesNothingAndKeepsTheEarlierMergeFile() throws IOException {
    Path list = file("Phone,Token\n1,a");
    Files.writeString(merge(), "earlier");
    assertThat(create(file("Phone,Coupon\n1,a")).expect(1).err())
        .contains("no column named Token", "Phone, Coupon");
    assertThat(create(file("Phone,Token\n1,a\n2,\"b")).expect(1).err())
        .contains("Line 3 has a quote");
    assertThat(create(file("Phone,Token\n")).expect(1).err()).contains("has no rows");
    assertThat(create(list, "--ttl", "soon").expect(1).err()).contains("ttl");
    assertThat(create(list, "--type", "once", "--code-length", 4).expect(1).err())
        .contains("codeLength");
    cliAs(service.withKey("read").key(), arguments(list)).expect(1);
    assertThat(
            cli("campaign", "create", "spring", list, "--url", URL, "--out", list).expect(1).err())
        .contains("--out");
    assertThat(merge()).hasContent("earlier");
    assertThat(links()).isEmpty();
  }

  @Test
  void aBackupRestoresCampaignsAndExternalIds() throws Exception {
    Path list = file("Phone,Token\n1,a\n2,b");
    create(list).expect(0);
    String made = Files.readString(merge());
    Path backup = folder.resolve("backup.jsonl");
    cli("export", backup).expect(0);

    restartWith();
    cli("import", backup).expect(0);
    assertThat(cli("import", backup).expect(0).out()).contains("2 already there");
    assertThat(app.listed("campaign=spring")).hasSize(2);
    assertThat(create(list).expect(0).out()).contains("Created 0, 2 already there");
    assertThat(Files.readString(merge())).isEqualTo(made);
  }

  /** Runs the command in a process of its own, which ends when the store is sent this text. */
  private void killWhenWriting(String text, Path list, DynamoProxy dynamo) throws Exception {
    var command =
        new ArrayList<>(
            List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-cp",
                System.getProperty("java.class.path"),
                LinkletCommand.class.getName()));
    Stream.of(arguments(list)).map(String::valueOf).forEachOrdered(command::add);
    var builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile());
    builder
        .environment()
        .putAll(Map.of("LINKLET_URL", service.serve(), "LINKLET_API_KEY", Service.ADMIN_KEY));
    Process process = builder.start();
    try {
      dynamo.fail(
          call -> {
            if (call.body().toString().contains(text)) {
              process.destroyForcibly();
            }
            return Fault.NONE;
          });
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
      assertThat(process.exitValue()).as(Files.readString(folder.resolve("log"))).isGreaterThan(2);
    } finally {
      process.destroyForcibly();
      dynamo.heal();
    }
  }

  private Cli create(Path list, Object... options) throws IOException {
    return cli(Stream.concat(Stream.of(arguments(list)), Stream.of(options)).toArray());
  }

  private Object[] arguments(Path list) {
    return new Object[] {
      "campaign", "create", "spring", list, "--id", "Phone", "--url", TEMPLATE, "--out", merge()
    };
  }

  private Path merge() {
    return folder.resolve("merge.csv");
  }

  private JsonNode linkOf(String id) {
    return links().stream()
        .filter(link -> link.get("externalId").asText().equals(id))
        .findFirst()
        .orElseThrow();
  }
}

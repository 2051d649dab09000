package dev.linklet.bench;

import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A campaign made by the CLI through {@code scripts/run}, against bare conditional puts to the same
 * dynalite.
 */
record CampaignBench(BenchServers servers) {
  private static final int RECIPIENTS = Integer.getInteger("bench.recipients", 100_000);
  private static final int PUTS = 10_000;
  private static final String LANDING = "https://shop.example.com/sale";

  void run() throws IOException, InterruptedException {
    Path folder = servers.folder("campaign");
    Map<String, String> store = servers.store("store", 0);
    DynamoDbClient client = servers.client(store);
    putRate(client);
    var baseline = new ArrayList<>(List.of(putRate(client), putRate(client)));

    var cli =
        new SmallCli(
            servers, "http://" + ServerProcess.LOOPBACK + ":" + servers.service(folder, store));
    Path list =
        Files.write(
            folder.resolve("people.csv"),
            Stream.concat(
                    Stream.of("Phone,Name,Token"),
                    IntStream.range(0, RECIPIENTS)
                        .mapToObj(n -> "+44770%1$07d,Person %1$d,t%1$d".formatted(n)))
                .toList());
    double making =
        cli.run(
            "campaign",
            "create",
            "spring",
            list,
            "--id",
            "Phone",
            "--url",
            LANDING + "?t={Token}",
            "--out",
            folder.resolve("merge.csv"));
    double results =
        cli.run("campaign", "results", "spring", "--out", folder.resolve("results.csv"));
    double retarget =
        cli.run("edit", "--campaign", "spring", "--replace-url", LANDING, LANDING + "2", "--yes");
    baseline.add(putRate(client));

    Figures.atLeast(0.2, "Campaign of " + RECIPIENTS, "/s", List.of(RECIPIENTS / making), baseline);
    System.out.printf(
        Locale.ROOT, "create %.0f s, results %.0f s, retarget %.0f s%n", making, results, retarget);
  }

  /** Puts a second, made as many at a time as the service makes them. */
  private static double putRate(DynamoDbClient client) {
    long start = System.nanoTime();
    Concurrently.forEach(
        BenchServers.numbers(PUTS),
        _n ->
            client.putItem(
                put ->
                    put.tableName(BenchServers.TABLE)
                        .item(
                            Map.of(
                                Schema.PARTITION_KEY,
                                AttributeValue.fromS("bare#" + UUID.randomUUID()),
                                Schema.SORT_KEY,
                                AttributeValue.fromS("bare"),
                                "url",
                                AttributeValue.fromS(LANDING)))
                        .conditionExpression(
                            "attribute_not_exists(" + Schema.PARTITION_KEY + ")")));
    return PUTS * 1e9 / (System.nanoTime() - start);
  }
}

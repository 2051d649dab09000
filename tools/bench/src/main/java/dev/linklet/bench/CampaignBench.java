package dev.linklet.bench;

import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Schema;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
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
    Path list = writeList(folder.resolve("people.xlsx"));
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
            folder.resolve("merge.xlsx"));
    double results =
        cli.run(
            "campaign",
            "results",
            "spring",
            "--list",
            list,
            "--out",
            folder.resolve("results.xlsx"));
    double retarget =
        cli.run("edit", "--campaign", "spring", "--replace-url", LANDING, LANDING + "2", "--yes");
    baseline.add(putRate(client));

    Figures.withoutTarget(
        "Campaign of " + RECIPIENTS, "/s", List.of(RECIPIENTS / making), baseline);
    System.out.printf(
        Locale.ROOT, "create %.0f s, results %.0f s, retarget %.0f s%n", making, results, retarget);
  }

  /** With shared strings, and phones as numbers, as Excel saves them. */
  private static Path writeList(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        var workbook = new Workbook(out, "Linklet", null)) {
      Worksheet sheet = workbook.newWorksheet("People");
      for (int row = 0; row <= RECIPIENTS; row++) {
        if (row == 0) {
          sheet.value(row, 0, "Phone");
        } else {
          sheet.value(row, 0, 447_700_000_000L + row);
        }
        sheet.value(row, 1, row == 0 ? "Name" : "Person " + row);
        sheet.value(row, 2, row == 0 ? "Token" : "t" + row);
      }
    }
    return file;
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

package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** What the stacks hold for the click files. */
class ClickStacksTest {
  private final Synthesis synthesis = Synthesis.of();
  private final Template data = synthesis.template("Data");
  private final Template service = synthesis.template("Service");

  @Test
  void theBucketIsPrivateEncryptedVersionedAndRetained() {
    JsonNode bucket = data.one("S3::Bucket");
    assertThat(bucket.get("PublicAccessBlockConfiguration"))
        .hasSize(4)
        .allMatch(JsonNode::asBoolean);
    assertThat(bucket.findValue("SSEAlgorithm").asText()).isEqualTo("AES256");
    assertThat(bucket.at("/VersioningConfiguration/Status").asText()).isEqualTo("Enabled");
    assertThat(bucket.findValue("NoncurrentDays").asInt()).isEqualTo(1);
    assertThat(
            data.json().at("/Resources/" + data.id("S3::Bucket", "") + "/DeletionPolicy").asText())
        .isEqualTo("Retain");
  }

  @Test
  void onlyTheInsightsFunctionReachesIt() {
    assertThat(service.all("IAM::Policy").entrySet())
        .filteredOn(policy -> policy.getValue().toString().contains("s3:"))
        .singleElement()
        .matches(policy -> policy.getKey().startsWith("Insights"));
  }

  @Test
  void glueHasTheColumnsAndFoldersThatAreWritten() throws Exception {
    try (var local = new Service()) {
      local.first.visit(local.first.link("https://example.com/"));
      local.countClicks();
      local.fold();
      for (String name : List.of("clicks", "links")) {
        JsonNode table = data.named("Glue::Table", "Glue" + name).get("TableInput");
        JsonNode location = table.at("/StorageDescriptor/Location/Fn::Join/1");
        String files =
            "FILES"
                + location.get(location.size() - 1).asText()
                + (name.equals("clicks") ? "day=2030-06-01/" : "")
                + "*.parquet";
        assertThat(
                local.query(
                    "SELECT column_name, lower(column_type) FROM (DESCRIBE FROM read_parquet('"
                        + files
                        + "', hive_partitioning = false))"))
            .isEqualTo(
                table
                    .at("/StorageDescriptor/Columns")
                    .valueStream()
                    .map(
                        column ->
                            column.get("Name").asText()
                                + ","
                                + column
                                    .get("Type")
                                    .asText()
                                    .replace("array<string>", "varchar[]")
                                    .replace("string", "varchar"))
                    .toList());
      }
    }
  }

  @Test
  void lagAndFailureRaiseAlarms() {
    assertThat(service.all("CloudWatch::Alarm").values())
        .extracting(alarm -> alarm.path("MetricName").asText() + alarm.path("Dimensions"))
        .anyMatch(alarm -> alarm.matches("ApproximateAgeOfOldestMessage.*ClickQueueWaiting.*"))
        .anyMatch(alarm -> alarm.matches("ApproximateNumberOfMessagesVisible.*ClickQueueFailed.*"))
        .anyMatch(alarm -> alarm.matches("Errors.*Insights.*"));
  }

  @Test
  void thePackageHasLambdasLibraryAndIsWithinItsLimit() throws IOException {
    try (var jar =
        new ZipFile(
            synthesis
                .asset(service.named("Lambda::Function", "Insights").at("/Code/S3Key").asText())
                .toFile())) {
      assertThat(jar.getEntry("libduckdb_java.so_linux_arm64")).isNotNull();
      assertThat(jar.stream().mapToLong(ZipEntry::getSize).sum()).isLessThan(250L << 20);
    }
  }
}

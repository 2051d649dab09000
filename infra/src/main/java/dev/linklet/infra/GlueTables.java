package dev.linklet.infra;

import dev.linklet.contract.files.Column;
import dev.linklet.contract.files.Dataset;
import java.util.List;
import java.util.Map;
import software.amazon.awscdk.Aws;
import software.amazon.awscdk.services.glue.CfnDatabase;
import software.amazon.awscdk.services.glue.CfnTable;
import software.constructs.Construct;

/** Describes the folded files to Glue, so that Athena and warehouses read them as they lie. */
final class GlueTables extends Construct {
  private static final String PARQUET = "org.apache.hadoop.hive.ql.io.parquet.";

  /** Athena works the days out, so nothing has to register a new one. */
  private static final Map<String, String> DAYS =
      Map.of(
          "classification", "parquet",
          "projection.enabled", "true",
          "projection.day.type", "date",
          "projection.day.format", "yyyy-MM-dd",
          "projection.day.range", "2026-01-01,NOW");

  GlueTables(Construct scope, Deployment deployment) {
    super(scope, "Glue");
    var database =
        CfnDatabase.Builder.create(this, "Database")
            .catalogId(Aws.ACCOUNT_ID)
            .databaseInput(
                CfnDatabase.DatabaseInputProperty.builder()
                    .name("linklet_" + deployment.stage())
                    .build())
            .build();
    for (Dataset dataset : List.of(Dataset.CLICKS, Dataset.LINKS, Dataset.TALLIES)) {
      CfnTable.Builder.create(this, dataset.toString())
          .catalogId(Aws.ACCOUNT_ID)
          .databaseName(database.getRef())
          .tableInput(table(dataset, ClickBucket.name(deployment)))
          .build();
    }
  }

  private static CfnTable.TableInputProperty table(Dataset dataset, String bucket) {
    return CfnTable.TableInputProperty.builder()
        .name(dataset.toString())
        .tableType("EXTERNAL_TABLE")
        .parameters(dataset.isByDay() ? DAYS : Map.of("classification", "parquet"))
        .partitionKeys(dataset.isByDay() ? List.of(column("day", "string")) : List.of())
        .storageDescriptor(
            CfnTable.StorageDescriptorProperty.builder()
                .location("s3://" + bucket + "/" + dataset.foldedFolder())
                .columns(
                    Column.of(dataset.row()).stream()
                        .map(each -> column(each.name(), each.glueType()))
                        .toList())
                .inputFormat(PARQUET + "MapredParquetInputFormat")
                .outputFormat(PARQUET + "MapredParquetOutputFormat")
                .serdeInfo(
                    CfnTable.SerdeInfoProperty.builder()
                        .serializationLibrary(PARQUET + "serde.ParquetHiveSerDe")
                        .build())
                .build())
        .build();
  }

  private static CfnTable.ColumnProperty column(String name, String type) {
    return CfnTable.ColumnProperty.builder().name(name).type(type).build();
  }
}

package dev.linklet.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.table.Schema;
import dev.linklet.rig.DynamoProxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the template's roles may do to the table and to the queues that feed functions, judged as
 * IAM would judge it.
 */
final class Grants {
  private static final String TABLES = "arn:aws:dynamodb:us-east-1:000000000000:table/";
  private static final String QUEUES = "arn:aws:sqs:us-east-1:000000000000:";

  /** One role's leave to do one thing. No {@code partitions} means any. */
  private record Grant(String role, String action, String resource, List<String> partitions) {
    boolean covers(List<String> keys) {
      return partitions.isEmpty()
          || (!keys.isEmpty()
              && keys.stream()
                  .allMatch(key -> partitions.stream().anyMatch(pattern -> matches(pattern, key))));
    }

    /** Names the action, and each pattern that {@code which} picks. */
    Stream<String> parts(Predicate<String> which) {
      return Stream.concat(
          Stream.of(role + " " + action + " " + resource + " " + partitions),
          partitions.stream()
              .filter(which)
              .map(pattern -> role + " " + pattern + " of " + partitions));
    }
  }

  private final List<Grant> grants = new ArrayList<>();
  private final Set<String> used = ConcurrentHashMap.newKeySet();

  /** {@code queues} are logical ids. */
  Grants(Template template, Set<String> queues, Map<String, String> known) {
    for (JsonNode policy : template.all("IAM::Policy").values()) {
      String role = policy.at("/Roles/0/Ref").asText();
      for (JsonNode statement : policy.at("/PolicyDocument/Statement")) {
        List<String> partitions =
            Template.items(statement.at("/Condition/ForAllValues:StringLike/dynamodb:LeadingKeys"))
                .map(JsonNode::asText)
                .toList();
        for (String action :
            Template.items(statement.get("Action")).map(JsonNode::asText).toList()) {
          Template.items(statement.get("Resource"))
              .filter(
                  resource ->
                      action.startsWith("dynamodb:")
                          || queues.contains(resource.at("/Fn::GetAtt/0").asText()))
              .forEach(
                  resource ->
                      grants.add(
                          new Grant(role, action, Template.resolve(resource, known), partitions)));
        }
      }
    }
  }

  static String queueArn(String url) {
    return QUEUES + url.substring(url.lastIndexOf('/') + 1);
  }

  /** Each function signs its calls with its role's logical id as the access key. */
  boolean allow(DynamoProxy.Call call) {
    JsonNode body = call.body();
    if (body.has("QueueUrl")) {
      // SQS authorizes a batch as the single action.
      String action = "sqs:" + call.operation().replace("Batch", "");
      return allow(call.accessKey(), action, queueArn(body.get("QueueUrl").asText()), List.of());
    }
    String table =
        body.has("TableName")
            ? body.get("TableName").asText()
            : body.get("RequestItems").fieldNames().next();
    String index = body.has("IndexName") ? "/index/" + body.get("IndexName").asText() : "";
    return allow(
        call.accessKey(),
        "dynamodb:" + call.operation(),
        TABLES + table + index,
        partitionKeys(body));
  }

  private boolean allow(String role, String action, String resource, List<String> keys) {
    Optional<Grant> found =
        grants.stream()
            .filter(
                grant ->
                    grant.role().equals(role)
                        && grant.action().equals(action)
                        && grant.resource().equals(resource)
                        && grant.covers(keys))
            .findAny();
    found.stream()
        .flatMap(
            grant -> grant.parts(pattern -> keys.stream().anyMatch(key -> matches(pattern, key))))
        .forEach(used::add);
    return found.isPresent();
  }

  /** The actions and partition patterns that no call has needed. */
  List<String> unused() {
    return grants.stream()
        .flatMap(grant -> grant.parts(_pattern -> true))
        .distinct()
        .filter(part -> !used.contains(part))
        .toList();
  }

  /** A query has its partition key in its first condition, as {@code #name = :value}. */
  private static List<String> partitionKeys(JsonNode body) {
    if (body.has("KeyConditionExpression")) {
      String value = body.get("KeyConditionExpression").asText().split(" ", -1)[2];
      return List.of(body.get("ExpressionAttributeValues").get(value).get("S").asText());
    }
    return body.findValues(Schema.PARTITION_KEY).stream()
        .map(key -> key.get("S").asText())
        .toList();
  }

  private static boolean matches(String pattern, String key) {
    return key.matches(pattern.replace("*", ".*"));
  }
}

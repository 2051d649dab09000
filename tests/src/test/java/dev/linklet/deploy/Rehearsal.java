package dev.linklet.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.linklet.clicks.LogBatches;
import dev.linklet.local.gateway.Gateway;
import dev.linklet.local.gateway.Integrations;
import dev.linklet.local.server.Dynalite;
import dev.linklet.local.server.LocalQueue;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.dynamo.DynamoTable;
import dev.linklet.platform.text.RandomText;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.Instance;
import dev.linklet.rig.OidcProvider;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Service;
import dev.linklet.runtime.LambdaProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;

/** A deployment on this machine that knows nothing but what the synthesized templates say. */
final class Rehearsal implements AutoCloseable {
  private static final ObjectMapper SDK_MODELS =
      JsonMapper.builder()
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  static final String BASE_URL = "https://rehearsal.execute-api.us-east-1.amazonaws.com";
  static final String OIDC_SECRET_ARN =
      "arn:aws:secretsmanager:us-east-1:000000000000:secret:oidc-AbCdEf";

  static final String REDIS_SECRET_ARN =
      "arn:aws:secretsmanager:us-east-1:000000000000:secret:redis-AbCdEf";
  static final String REDIS_PASSWORD = "p@ss:w%rd/of-the-rehearsal";

  final Queue<String> denied = new ConcurrentLinkedQueue<>();
  final Path folder = Servers.folder("rehearsal");

  private final Deque<AutoCloseable> started = new ArrayDeque<>();
  private final Map<String, String> known =
      new HashMap<>(
          Map.of(
              "AWS::Partition",
              "aws",
              "AWS::Region",
              "us-east-1",
              "AWS::AccountId",
              "000000000000",
              "AWS::URLSuffix",
              "amazonaws.com"));
  private final TlsCluster cache;
  private final LocalQueue queue;
  private final Moto s3;
  private final Map<String, QueueMapping> mappings = new HashMap<>();
  private final Map<String, LambdaProcess> functions = new HashMap<>();
  private Function<String, LambdaProcess> starter;
  private DynamoDbClient store;
  private Grants grants;
  private Integrations routes;
  private Gateway gateway;

  Rehearsal(TlsCluster cache, LocalQueue queue, Moto s3) {
    this.s3 = s3;
    this.queue = queue;
    this.cache = cache;
  }

  void deploy(Synthesis synthesis, Template service) throws IOException {
    Dynalite dynalite = own(Dynalite.start(folder));
    JsonNode table = synthesis.template("Data").one("DynamoDB::Table");
    store = own(Dynalite.client(dynalite.endpoint()));
    s3.newBucket(
        Template.resolve(synthesis.template("Data").one("S3::Bucket").get("BucketName"), known));
    Dynalite.ensureTable(
        store,
        SDK_MODELS
            .treeToValue(table, CreateTableRequest.serializableBuilderClass())
            .deletionProtectionEnabled(null)
            .build());

    service.all("ApiGatewayV2::Api").keySet().forEach(id -> known.put(id, "rehearsal"));
    service
        .all("ElastiCache::ServerlessCache")
        .keySet()
        .forEach(
            id ->
                known.putAll(
                    Map.of(
                        id + ".Endpoint.Address",
                        ServerProcess.LOOPBACK,
                        id + ".Endpoint.Port",
                        "" + cache.tlsPort())));
    Map<String, JsonNode> byQueue =
        service.all("Lambda::EventSourceMapping").values().stream()
            .collect(
                toMap(
                    mapping -> mapping.at("/EventSourceArn/Fn::GetAtt/0").asText(),
                    mapping -> mapping));
    for (String id : byQueue.keySet()) {
      String url = queue.addQueue(RandomText.base62(8));
      known.putAll(Map.of(id, url, id + ".Arn", Grants.queueArn(url)));
    }
    grants = new Grants(service, byQueue.keySet(), known);
    URI dynamo = behindGrants(dynalite.endpoint());
    URI sqs = behindGrants(queue.endpoint());

    starter = id -> own(start(id, service.all("Lambda::Function").get(id), synthesis, dynamo, sqs));
    byQueue.forEach(
        (id, mapping) -> {
          String consumer = service.functionBehind(mapping.get("FunctionName"));
          mappings.put(
              consumer.replaceFirst("Function.*", ""),
              own(
                  new QueueMapping(
                      mapping,
                      sqs,
                      known.get(id),
                      role(service.all("Lambda::Function").get(consumer)),
                      event -> function(consumer).invoke(event))));
        });
    routes = routes(service);
    gateway = own(new Gateway(0));
    gateway.serve(routes);
  }

  /**
   * As on Lambda, a function starts at its first call. They start one at a time, since every
   * runtime client unpacks its library to the same file.
   */
  synchronized LambdaProcess function(String id) {
    return functions.computeIfAbsent(id, starter);
  }

  /** SQS speaks the same JSON protocol as DynamoDB, so one kind of proxy serves both. */
  private URI behindGrants(URI server) {
    DynamoProxy proxy = own(new DynamoProxy(server));
    proxy.fail(
        call -> {
          if (grants.allow(call)) {
            return DynamoProxy.Fault.NONE;
          }
          denied.add(call.accessKey() + " " + call.operation() + " " + call.body());
          return DynamoProxy.Fault.ERROR_500;
        });
    return proxy.endpoint();
  }

  private static String role(JsonNode function) {
    return function.at("/Role/Fn::GetAtt/0").asText();
  }

  private LambdaProcess start(
      String id, JsonNode function, Synthesis synthesis, URI dynamo, URI sqs) {
    var environment =
        new HashMap<>(
            Map.of(
                "AWS_ENDPOINT_URL_DYNAMODB",
                dynamo.toString(),
                "AWS_ENDPOINT_URL_SQS",
                sqs.toString(),
                "AWS_ENDPOINT_URL_S3",
                s3.endpoint().toString(),
                "AWS_ACCESS_KEY_ID",
                role(function)));
    function
        .at("/Environment/Variables")
        .forEachEntry(
            (name, value) ->
                environment.put(name, withSecrets(Template.resolve(value, known), synthesis)));
    var options = new ArrayList<>(cache.jvmOptions());
    options.add("-Djava.io.tmpdir=" + Servers.folder(id));
    // Brief runs on few cores, as for the tests themselves.
    options.add("-XX:TieredStopAtLevel=1");
    try {
      return new LambdaProcess(
          synthesis.asset(function.at("/Code/S3Key").asText()).toString(),
          function.get("Handler").asText(),
          environment,
          options,
          log(id));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Resolves a reference to the secret that the data stack makes, as CloudFormation does. */
  private static String withSecrets(String value, Synthesis synthesis) {
    String name = synthesis.template("Data").one("SecretsManager::Secret").get("Name").asText();
    String resolved =
        value
            .replace(
                "{{resolve:secretsmanager:" + name + ":SecretString:::}}", Service.SIGNING_SECRET)
            .replace(
                "{{resolve:secretsmanager:" + OIDC_SECRET_ARN + ":SecretString:::}}",
                OidcProvider.SECRET)
            .replace(
                "{{resolve:secretsmanager:" + REDIS_SECRET_ARN + ":SecretString:::}}",
                REDIS_PASSWORD);
    assertThat(resolved).doesNotContain("{{resolve");
    return resolved;
  }

  private Integrations routes(Template service) {
    var byKey = new HashMap<String, Function<GatewayEvent, APIGatewayProxyResponseEvent>>();
    for (JsonNode route : service.all("ApiGatewayV2::Route").values()) {
      JsonNode integration =
          service
              .all("ApiGatewayV2::Integration")
              .get(route.get("Target").findValue("Ref").asText());
      assertThat(integration.get("PayloadFormatVersion").asText()).isEqualTo("2.0");
      assertThat(service.all("Lambda::Permission").values())
          .as("API Gateway may invoke %s", integration.get("IntegrationUri"))
          .anyMatch(
              permission ->
                  permission.get("FunctionName").equals(integration.get("IntegrationUri"))
                      && permission.get("Principal").asText().equals("apigateway.amazonaws.com"));
      String id = service.functionBehind(integration.get("IntegrationUri"));
      byKey.put(route.get("RouteKey").asText(), event -> function(id).invoke(event));
    }
    return new Integrations(byKey);
  }

  /**
   * Sends what each function has printed through the template's log subscriptions, and the rows
   * through their queue.
   */
  void deliverLogs(Template service) throws IOException {
    for (JsonNode filter : service.all("Logs::SubscriptionFilter").values()) {
      assertThat(filter.get("FilterPattern").asText()).isEqualTo("{ $.linklet >= 1 }");
      for (Map.Entry<String, JsonNode> source : service.all("Lambda::Function").entrySet()) {
        if (Files.exists(log(source.getKey()))
            && source.getValue().at("/LoggingConfig/LogGroup").equals(filter.get("LogGroupName"))) {
          String data =
              LogBatches.of(Files.readAllLines(log(source.getKey()))).getAwsLogs().getData();
          function(service.functionBehind(filter.get("DestinationArn")))
              .invoke(Instance.object("awslogs", Map.of("data", data)).toString().getBytes(UTF_8));
        }
      }
    }
    await()
        .pollInterval(Duration.ofMillis(1))
        .atMost(Duration.ofMinutes(2))
        .until(() -> !mappings.get("Insights").poll());
  }

  void deliverQueue() {
    mappings.get("Webhooks").poll();
  }

  /** Calls a function, named as in the template, as an operator would. */
  JsonNode invoke(Template service, String name, String event) {
    return Reply.parse(
        new String(
            function(service.id("Lambda::Function", name)).invoke(event.getBytes(UTF_8)), UTF_8));
  }

  /** The table, for a test's own use. */
  Table table() {
    return new DynamoTable(store, "linklet-prod");
  }

  private Path log(String functionId) {
    return folder.resolve(functionId + ".log");
  }

  /** All that the functions have printed. */
  String logs() throws IOException {
    var all = new StringBuilder();
    for (String id : functions.keySet()) {
      all.append(Files.readString(log(id)));
    }
    return all.toString();
  }

  String url() {
    return gateway.url();
  }

  Instance app() {
    return new Instance(routes, Service.ADMIN_KEY);
  }

  Grants grants() {
    return grants;
  }

  private <T extends AutoCloseable> T own(T part) {
    started.push(part);
    return part;
  }

  @Override
  public void close() throws Exception {
    for (AutoCloseable part : started) {
      part.close();
    }
  }
}

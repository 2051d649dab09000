package dev.linklet.local.server;

import com.typesafe.config.ConfigFactory;
import dev.linklet.platform.queue.SqsMessageQueue;
import java.net.URI;
import java.util.Map;
import org.apache.pekko.actor.ActorSystem;
import org.elasticmq.rest.sqs.SQSRestServer;
import org.elasticmq.rest.sqs.SQSRestServerBuilder;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** An SQS server with one queue: ElasticMQ, in this process's memory. It takes seconds to start. */
public final class LocalQueue implements Server {
  /** Longer than a receiver may take, so that no message is handed out while it is being tried. */
  private static final String VISIBILITY_SECONDS = "30";

  /** Its owner stops the server, after whatever uses it. */
  private static final String ACTOR_SETTINGS =
      """
      pekko.daemonic = on
      pekko.jvm-shutdown-hooks = off
      pekko.loglevel = OFF
      pekko.stdout-loglevel = OFF
      """;

  private final ActorSystem actors;
  private final SQSRestServer server;
  private final URI endpoint;
  private final SqsClient client;
  private final String url;

  private LocalQueue(int port) {
    actors =
        ActorSystem.create(
            "elasticmq", ConfigFactory.load(ConfigFactory.parseString(ACTOR_SETTINGS)));
    try {
      server =
          SQSRestServerBuilder.withActorSystem(actors)
              .withInterface(ServerProcess.LOOPBACK)
              .withPort(port)
              .start();
      server.waitUntilStarted();
      endpoint = URI.create("http://" + ServerProcess.LOOPBACK + ":" + port);
      client = client(endpoint);
      url = addQueue("webhooks");
    } catch (RuntimeException e) {
      actors.terminate();
      throw e;
    }
  }

  /** Gives the new queue's URL. */
  public String addQueue(String name) {
    return client
        .createQueue(
            queue ->
                queue
                    .queueName(name)
                    .attributes(Map.of(QueueAttributeName.VISIBILITY_TIMEOUT, VISIBILITY_SECONDS)))
        .queueUrl();
  }

  public static LocalQueue start() {
    return start(ServerProcess.freePort());
  }

  public static LocalQueue start(int port) {
    return new LocalQueue(port);
  }

  /** The functions' own client, with dummy credentials. */
  public static SqsClient client(URI endpoint) {
    return SqsMessageQueue.clientBuilder()
        .endpointOverride(endpoint)
        .region(Region.US_EAST_1)
        .credentialsProvider(
            StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")))
        .build();
  }

  /** For {@code AWS_ENDPOINT_URL_SQS}. */
  public URI endpoint() {
    return endpoint;
  }

  /** For {@code LINKLET_WEBHOOK_QUEUE_URL}. */
  public String url() {
    return url;
  }

  /** The queue as the functions use it. */
  public SqsMessageQueue messages() {
    return new SqsMessageQueue(client, url);
  }

  @Override
  public boolean isRunning() {
    return !actors.whenTerminated().isCompleted() && ServerProcess.accepts(endpoint.getPort());
  }

  @Override
  public void close() {
    client.close();
    if (isRunning()) {
      server.stopAndWait();
    }
    actors.terminate();
  }
}

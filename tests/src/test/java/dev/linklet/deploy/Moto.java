package dev.linklet.deploy;

import static java.util.stream.Collectors.toSet;

import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.objects.ObjectStore;
import dev.linklet.platform.objects.S3Objects;
import dev.linklet.rig.Servers;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.s3.S3Client;

/** An S3 server. Its conditional writes are not atomic, so it is no place for a race. */
final class Moto implements AutoCloseable {
  /** In its log: the method, and the path after the bucket. */
  private static final Pattern REQUEST =
      Pattern.compile("(GET|PUT|DELETE) /linklet-[\\w-]+(/[^ ?]+|/?\\?list-type)");

  private final Path log = Servers.folder("moto").resolve("moto.log");
  private final int port = ServerProcess.freePort();
  private final ServerProcess process;
  private final S3Client client;

  private Moto() {
    Path program =
        ServerProcess.onPath("moto_server")
            .orElseThrow(() -> new IllegalStateException("moto_server is not on the PATH"));
    process =
        ServerProcess.start(
                List.of(program.toString(), "--host", ServerProcess.LOOPBACK, "--port", "" + port),
                Map.of(),
                log)
            .listeningOn(port);
    client = S3Objects.clientBuilder().endpointOverride(endpoint()).build();
  }

  static Moto start() {
    return new Moto();
  }

  URI endpoint() {
    return URI.create("http://" + ServerProcess.LOOPBACK + ":" + port);
  }

  /** Makes the bucket, or empties it. */
  ObjectStore newBucket(String name) throws IOException {
    client.createBucket(create -> create.bucket(name));
    var objects = new S3Objects(client, name);
    objects.keys().forEach(objects::delete);
    Files.writeString(log, "");
    return objects;
  }

  /** The IAM actions of the calls since the last bucket was made. */
  Set<String> actionsAsked() throws IOException {
    return REQUEST
        .matcher(Files.readString(log))
        .results()
        .map(
            request ->
                request.group(2).contains("?")
                    ? "s3:ListBucket"
                    : Map.of(
                            "GET",
                            "s3:GetObject",
                            "PUT",
                            "s3:PutObject",
                            "DELETE",
                            "s3:DeleteObject")
                        .get(request.group(1)))
        .collect(toSet());
  }

  @Override
  public void close() {
    client.close();
    process.close();
  }
}

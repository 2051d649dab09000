package dev.linklet.platform.table.dynamo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

class DynamoClientsTest {
  private static final String BODY = "{\"Item\":{\"pk\":{\"S\":\"sale\"}}}";

  /** The first reply ends just before {@code lost}, and the second is whole. */
  @ParameterizedTest
  @ValueSource(strings = {"Content-Length", "x-amz-crc32", BODY, "sale"})
  void aReplyThatIsCutOffIsAskedForAgain(String lost) throws IOException {
    var checksum = new CRC32();
    checksum.update(BODY.getBytes(UTF_8));
    String whole =
        String.join(
            "\r\n",
            "HTTP/1.1 200 OK",
            "Content-Length: " + BODY.length(),
            "x-amz-crc32: " + checksum.getValue(),
            "",
            BODY);
    try (var server = new ServerSocket(0, 2, InetAddress.getLoopbackAddress());
        DynamoDbClient client =
            DynamoClients.builder()
                .endpointOverride(URI.create("http://127.0.0.1:" + server.getLocalPort()))
                .region(Region.US_EAST_1)
                .credentialsProvider(
                    StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
                .build()) {
      new Thread(() -> answer(server, whole.substring(0, whole.indexOf(lost)), whole)).start();

      assertThat(client.getItem(get -> get.tableName("links")).item()).containsKey("pk");
    }
  }

  private static void answer(ServerSocket server, String... replies) {
    for (String reply : replies) {
      try (Socket socket = server.accept()) {
        socket.getOutputStream().write(reply.getBytes(UTF_8));
        socket.shutdownOutput();
        // Closing with the request unread would reset the connection.
        socket.setSoTimeout(200);
        socket.getInputStream().transferTo(OutputStream.nullOutputStream());
      } catch (IOException closed) {
        // The client has hung up, or is keeping the connection for later.
      }
    }
  }
}

package dev.linklet.platform.table.dynamo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.platform.table.Table;
import java.io.ByteArrayInputStream;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.regions.Region;

/**
 * A table for priming. Its calls go through the whole SDK but never reach a network: each is
 * answered with the same item.
 */
public final class PrimingTable {

  private PrimingTable() {}

  /** The item is in DynamoDB's own JSON. */
  public static Table holding(String item) {
    String reply = "{\"Item\":" + item + ",\"Attributes\":" + item + "}";
    return new DynamoTable(
        DynamoClients.builder()
            .httpClient(new Answering(reply))
            .region(Region.US_EAST_1)
            .credentialsProvider(
                StaticCredentialsProvider.create(AwsBasicCredentials.create("priming", "priming")))
            .build(),
        "priming");
  }

  private record Answering(String reply) implements SdkHttpClient, ExecutableHttpRequest {
    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
      return this;
    }

    @Override
    public HttpExecuteResponse call() {
      return HttpExecuteResponse.builder()
          .response(SdkHttpResponse.builder().statusCode(200).build())
          .responseBody(
              AbortableInputStream.create(new ByteArrayInputStream(reply.getBytes(UTF_8))))
          .build();
    }

    @Override
    public void abort() {}

    @Override
    public void close() {}
  }
}

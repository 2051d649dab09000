package dev.linklet.platform.objects;

import dev.linklet.platform.fault.StoreUnavailable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;

/** The objects of an S3 bucket. Whoever uses this brings the SDK's module for it. */
public record S3Objects(S3Client client, String bucket) implements ObjectStore {
  /**
   * What S3 answers when a condition does not hold, and when another conditional write is under
   * way.
   */
  private static final Set<Integer> LOST_RACE = Set.of(412, 409);

  /**
   * Region, credentials and endpoint come from the SDK's default chains unless the caller sets
   * them.
   */
  public static S3ClientBuilder clientBuilder() {
    return S3Client.builder()
        .httpClientBuilder(
            UrlConnectionHttpClient.builder()
                .connectionTimeout(Duration.ofSeconds(2))
                .socketTimeout(Duration.ofSeconds(6)))
        .overrideConfiguration(config -> config.apiCallTimeout(Duration.ofMinutes(2)));
  }

  @Override
  public Optional<Text> read(String key) {
    return find(() -> client.getObjectAsBytes(get -> get.bucket(bucket).key(key)))
        .map(object -> new Text(object.asUtf8String(), object.response().eTag()));
  }

  @Override
  public boolean replace(String key, @Nullable String version, String content) {
    return call(
        () -> {
          try {
            client.putObject(
                put ->
                    put.bucket(bucket)
                        .key(key)
                        .ifMatch(version)
                        .ifNoneMatch(version == null ? "*" : null),
                RequestBody.fromString(content));
            return true;
          } catch (S3Exception e) {
            if (LOST_RACE.contains(e.statusCode())) {
              return false;
            }
            throw e;
          }
        });
  }

  @Override
  public void upload(String key, Path file) {
    call(() -> client.putObject(put -> put.bucket(bucket).key(key), file));
  }

  @Override
  public boolean download(String key, Path file) {
    return find(() -> client.getObject(get -> get.bucket(bucket).key(key), file)).isPresent();
  }

  @Override
  public void delete(String key) {
    call(() -> client.deleteObject(delete -> delete.bucket(bucket).key(key)));
  }

  @Override
  public List<String> keys() {
    return call(
        () ->
            client.listObjectsV2Paginator(list -> list.bucket(bucket)).contents().stream()
                .map(S3Object::key)
                .toList());
  }

  private static <T> Optional<T> find(Supplier<T> read) {
    return call(
        () -> {
          try {
            return Optional.of(read.get());
          } catch (NoSuchKeyException absent) {
            return Optional.empty();
          }
        });
  }

  private static <T> T call(Supplier<T> request) {
    try {
      return request.get();
    } catch (SdkException e) {
      throw StoreUnavailable.of("S3", e);
    }
  }
}

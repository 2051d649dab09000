package dev.linklet.platform.table.dynamo;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Optional;
import software.amazon.awssdk.core.exception.RetryableException;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;

/**
 * Has a call tried again if its reply has no body. DynamoDB always sends one, so such a reply was
 * cut off, perhaps before its checksum. The SDK would read it as "no such item".
 */
final class EmptyReplyCheck implements ExecutionInterceptor {
  @Override
  public Optional<InputStream> modifyHttpResponseContent(
      Context.ModifyHttpResponse reply, ExecutionAttributes attributes) {
    var body =
        new PushbackInputStream(reply.responseBody().orElseGet(InputStream::nullInputStream));
    try {
      int first = body.read();
      if (first < 0) {
        throw RetryableException.create("The reply ended before its body");
      }
      body.unread(first);
      return Optional.of(body);
    } catch (IOException e) {
      throw RetryableException.create("The reply could not be read", e);
    }
  }
}

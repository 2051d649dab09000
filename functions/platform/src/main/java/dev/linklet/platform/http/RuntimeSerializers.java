package dev.linklet.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import com.amazonaws.services.lambda.runtime.serialization.events.LambdaEventSerializers;
import com.amazonaws.services.lambda.runtime.serialization.factories.JacksonFactory;
import dev.linklet.platform.text.Resources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/**
 * The Lambda runtime's own JSON code, whose first use would otherwise be most of the first request.
 */
public final class RuntimeSerializers {
  private RuntimeSerializers() {}

  /**
   * Runs both serializers once.
   *
   * @throws LinkageError anywhere but under the Lambda runtime, which supplies these classes
   */
  public static void warm() {
    byte[] sample = Resources.read("/priming/event.json").getBytes(UTF_8);
    GatewayEvent event =
        JacksonFactory.getInstance()
            .getSerializer(GatewayEvent.class)
            .fromJson(new ByteArrayInputStream(sample));
    LambdaEventSerializers.serializerFor(
            APIGatewayProxyResponseEvent.class, RuntimeSerializers.class.getClassLoader())
        .toJson(
            Response.redirect(302, "/").toEvent(event.toRequest()), new ByteArrayOutputStream());
  }
}

package dev.linklet.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.http.GatewayEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One instance of each function behind API Gateway's routes, with ways to call them. */
public record Instance(Function<GatewayEvent, APIGatewayProxyResponseEvent> functions, String key) {
  public static final String BROWSER =
      "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like"
          + " Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

  /** The same instance, called with another key or, for null, with none. */
  public Instance as(String otherKey) {
    return new Instance(functions, otherKey);
  }

  /** The same, with this header in every request. */
  public Instance with(String header, String value) {
    return new Instance(
        event -> {
          event.headers.putIfAbsent(header, value);
          return functions.apply(event);
        },
        key);
  }

  public Instance in(String workspace) {
    return with("linklet-workspace", workspace);
  }

  /** The same instance, called with a new key of this name and scope in the caller's workspace. */
  public Instance withKey(String name, String scope) {
    return as(api("POST", "/keys", "name", name, "scope", scope).expect(201).text("key"));
  }

  /** {@code headers} are lower-case names and values in turn. */
  public Reply send(String method, String target, String body, String... headers) {
    var all = new HashMap<String, String>();
    if (key != null) {
      all.put("authorization", "Bearer " + key);
    }
    for (int i = 0; i < headers.length; i += 2) {
      all.put(headers[i], headers[i + 1]);
    }
    String[] parts = target.split("\\?", 2);
    var event = GatewayEvent.of(method, parts[0], all);
    event.rawQueryString = parts.length > 1 ? parts[1] : "";
    event.requestContext.http.sourceIp = all.getOrDefault("test-address", "192.0.2.1");
    event.body = body;
    return Reply.of(functions.apply(event));
  }

  /** Sends names and values in turn as a JSON object, or no body if there are none. */
  public Reply api(String method, String path, Object... fields) {
    return send(
        method,
        "/api/v1" + path,
        fields.length == 0 ? null : object(fields).toString(),
        "content-type",
        "application/json");
  }

  public Reply create(Object... fields) {
    return api("POST", "/links", fields);
  }

  /** Makes a link, which must succeed, and gives its code. */
  public String link(String url, Object... fields) {
    return create(Stream.concat(Stream.of("url", url), Arrays.stream(fields)).toArray())
        .expect(201)
        .text("code");
  }

  /** Makes links in batches, all of which must succeed, and gives their codes in order. */
  public List<String> links(int count, IntFunction<Map<String, ?>> fields) {
    List<String> codes =
        Concurrently.chunks(IntStream.range(0, count).mapToObj(fields).toList(), 100).stream()
            .flatMap(
                links ->
                    api("POST", "/batch", "links", links)
                        .expect(200)
                        .json()
                        .findValuesAsText("code")
                        .stream())
            .toList();
    assertThat(codes).hasSize(count);
    return codes;
  }

  /** The codes on the first page of a list. */
  public List<String> listed(String query) {
    return api("GET", "/links?" + query).expect(200).json().findValuesAsText("code");
  }

  /**
   * Follows a bulk change to its end, and gives the numbers of matched, changed and failed links.
   */
  public List<Integer> bulkTotals(Object... fields) {
    var totals = new int[3];
    ObjectNode body = object(fields);
    do {
      JsonNode result = send("POST", "/api/v1/bulk", body.toString()).expect(200).json();
      totals[0] += result.get("matched").asInt();
      totals[1] += result.get("changed").asInt();
      totals[2] += result.get("failures").size();
      body.set("cursor", result.get("next"));
    } while (body.hasNonNull("cursor"));
    return IntStream.of(totals).boxed().toList();
  }

  public Reply visit(String code, String... headers) {
    return as(null).send("GET", "/" + code, null, headers);
  }

  public static ObjectNode object(Object... fields) {
    ObjectNode object = Reply.JSON.createObjectNode();
    for (int i = 0; i < fields.length; i += 2) {
      object.set((String) fields[i], Reply.JSON.valueToTree(fields[i + 1]));
    }
    return object;
  }
}

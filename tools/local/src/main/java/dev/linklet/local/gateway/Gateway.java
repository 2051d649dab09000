package dev.linklet.local.gateway;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.http.GatewayEvent;
import java.io.IOException;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.bootstrap.HttpServer;
import org.apache.hc.core5.http.impl.bootstrap.ServerBootstrap;
import org.apache.hc.core5.http.impl.io.DefaultBHttpServerConnectionFactory;
import org.apache.hc.core5.http.impl.io.DefaultHttpRequestParserFactory;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.http.protocol.HttpProcessorBuilder;
import org.apache.hc.core5.http.protocol.ResponseConnControl;
import org.apache.hc.core5.http.protocol.ResponseContent;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.Timeout;

/**
 * Stands in for an API Gateway HTTP API on loopback. Each connection has a thread, which calls the
 * function itself: handing requests to a pool would cost more than a redirect does.
 */
public final class Gateway implements AutoCloseable {
  private static final int LINE_LIMIT = 10_240;
  private static final int HEADER_COUNT_LIMIT = 200;
  private static final int BACKLOG = 1024;
  private static final Timeout LONGEST_STOP = Timeout.ofSeconds(5);

  private final CompletableFuture<Function<GatewayEvent, APIGatewayProxyResponseEvent>> functions =
      new CompletableFuture<>();
  private final HttpServer server;

  /**
   * Takes the port at once, so that its address can go into the functions' settings. Zero picks a
   * free one.
   */
  public Gateway(int port) throws IOException {
    var limits =
        Http1Config.custom()
            .setMaxLineLength(LINE_LIMIT)
            .setMaxHeaderCount(HEADER_COUNT_LIMIT)
            .build();
    var proxy = new LambdaProxy(event -> functions.join().apply(event));
    server =
        ServerBootstrap.bootstrap()
            .setLocalAddress(InetAddress.getLoopbackAddress())
            // Without a name, the server would look this machine up in DNS.
            .setCanonicalHostName(ServerProcess.LOOPBACK)
            .setListenerPort(port)
            .setSocketConfig(
                SocketConfig.custom()
                    .setSoReuseAddress(true)
                    .setBacklogSize(BACKLOG)
                    .setSoTimeout(Timeout.DISABLED)
                    .build())
            .setConnectionFactory(
                DefaultBHttpServerConnectionFactory.builder()
                    .http1Config(limits)
                    .requestParserFactory(
                        new DefaultHttpRequestParserFactory(limits, null, new UnparsedRequests()))
                    .build())
            .setHttpProcessor(
                HttpProcessorBuilder.create()
                    .addAll(new ResponseContent(), new ResponseConnControl())
                    .build())
            .setRequestRouter((_request, _context) -> proxy)
            .create();
    try {
      server.start();
    } catch (IOException e) {
      throw new IOException("Port " + port + " cannot be used: " + e.getMessage(), e);
    }
  }

  public int port() {
    return server.getLocalPort();
  }

  public String url() {
    return "http://" + ServerProcess.LOOPBACK + ":" + port();
  }

  /** Requests wait until this is called. */
  public void serve(Function<GatewayEvent, APIGatewayProxyResponseEvent> integrations) {
    functions.complete(integrations);
  }

  /** Waits for the requests that are under way, so that what they use can be removed next. */
  @Override
  public void close() {
    server.close(CloseMode.IMMEDIATE);
    functions.cancel(false);
    try {
      server.awaitTermination(LONGEST_STOP);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

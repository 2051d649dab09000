package dev.linklet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.local.server.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code scripts/run}, logging and counting every click, against nginx answering with a constant.
 */
record GatewayBench(BenchServers servers) {
  private static final int LINKS = 10_000;
  private static final int SECONDS = 5;
  private static final Pattern RATE = Pattern.compile("Requests/sec:\\s*([\\d.]+)");

  private static final String NGINX =
      """
      daemon off;
      worker_processes 2;
      pid nginx.pid;
      events {}
      http {
        access_log off;
        client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
        server { listen 127.0.0.1:%s; return 302 https://example.com/; }
      }
      """;

  private static final String EACH_LINK_IN_TURN =
      """
      local requests, n = {}, 0
      function init() for i = 1, %1$s do requests[i] = wrk.format(nil, "/c" .. (i - 1)) end end
      function request() n = n %% %1$s + 1 return requests[n] end
      """
          .formatted(LINKS);

  void run() throws IOException, InterruptedException {
    Path folder = servers.folder("gateway");
    int nginx = ServerProcess.freePort();
    Path config = Files.writeString(folder.resolve("nginx.conf"), NGINX.formatted(nginx));
    servers
        .own(
            ServerProcess.start(
                List.of("nginx", "-p", folder.toString(), "-e", "stderr", "-c", config.toString()),
                Map.of(),
                folder.resolve("nginx.log")))
        .listeningOn(nginx);

    int linklet = servers.service(folder, servers.store("store", LINKS));

    List<String> inTurn =
        List.of("-s", Files.writeString(folder.resolve("links.lua"), EACH_LINK_IN_TURN).toString());
    wrk(linklet, 4 * SECONDS, List.of());
    var baseline = new ArrayList<Double>();
    var hot = new ArrayList<Double>();
    for (int round = 0; round < Figures.ROUNDS; round++) {
      // The last second's clicks are counted now, and must not slow the baseline down.
      Thread.sleep(2000);
      baseline.add(wrk(nginx, SECONDS, List.of()));
      hot.add(wrk(linklet, SECONDS, List.of()));
    }
    Figures.withoutTarget("Gateway, one hot link", "/s", hot, baseline);

    wrk(linklet, 6 * SECONDS, inTurn);
    var many = new ArrayList<Double>();
    for (int round = 0; round < Figures.ROUNDS; round++) {
      many.add(wrk(linklet, SECONDS, inTurn));
    }
    Figures.withoutTarget("Gateway, 10,000 links in Redis", "/s", many, baseline);
  }

  private static double wrk(int port, int seconds, List<String> options)
      throws IOException, InterruptedException {
    var command = new ArrayList<>(List.of("wrk", "-t1", "-c16", "-d" + seconds));
    command.addAll(options);
    command.add("http://" + ServerProcess.LOOPBACK + ":" + port + "/c0");
    Process wrk = new ProcessBuilder(command).redirectErrorStream(true).start();
    String report = new String(wrk.getInputStream().readAllBytes(), UTF_8);
    Matcher rate = RATE.matcher(report);
    if (wrk.waitFor() != 0 || report.contains("Non-2xx") || !rate.find()) {
      throw new IllegalStateException("Not every request was redirected:\n" + report);
    }
    return Double.parseDouble(rate.group(1));
  }
}

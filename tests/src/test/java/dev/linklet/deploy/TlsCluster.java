package dev.linklet.deploy;

import dev.linklet.local.server.RedisServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.Shell;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import redis.clients.jedis.Jedis;

/**
 * A one-node Redis cluster with TLS, standing in for ElastiCache Serverless. Its plain port is for
 * the test alone.
 */
public record TlsCluster(RedisServer server, int tlsPort, Path trustStore)
    implements AutoCloseable {
  private static final String PASSWORD = "rehearsal";

  public static TlsCluster start(Path folder) throws Exception {
    String key = folder.resolve("key.pem").toString();
    String certificate = folder.resolve("certificate.pem").toString();
    Shell.run(
            Map.of(),
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-days",
            "2",
            "-subj",
            "/CN=cache",
            "-addext",
            "subjectAltName=IP:" + ServerProcess.LOOPBACK,
            "-keyout",
            key,
            "-out",
            certificate)
        .expectSuccess();

    int tlsPort = ServerProcess.freePort();
    var cluster =
        new TlsCluster(
            RedisServer.start(
                folder,
                ServerProcess.freePort(),
                List.of(
                    "--tls-port",
                    "" + tlsPort,
                    "--tls-cert-file",
                    certificate,
                    "--tls-key-file",
                    key,
                    "--tls-ca-cert-file",
                    certificate,
                    "--tls-auth-clients",
                    "no",
                    "--tls-cluster",
                    "yes",
                    "--cluster-enabled",
                    "yes",
                    "--cluster-port",
                    "" + ServerProcess.freePort(),
                    "--cluster-announce-ip",
                    ServerProcess.LOOPBACK)),
            tlsPort,
            trusting(Path.of(certificate)));
    try (Jedis admin = cluster.admin()) {
      admin.clusterAddSlotsRange(0, 16383);
      cluster
          .server()
          .process()
          .waitUntil(() -> admin.clusterInfo().contains("cluster_state:ok"), "form a cluster");
    }
    return cluster;
  }

  private static Path trusting(Path certificate) throws Exception {
    Path file = certificate.resolveSibling("trust.p12");
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    try (InputStream in = Files.newInputStream(certificate);
        OutputStream out = Files.newOutputStream(file)) {
      store.setCertificateEntry(
          "cache", CertificateFactory.getInstance("X.509").generateCertificate(in));
      store.store(out, PASSWORD.toCharArray());
    }
    return file;
  }

  List<String> jvmOptions() {
    return List.of(
        "-Djavax.net.ssl.trustStore=" + trustStore,
        "-Djavax.net.ssl.trustStorePassword=" + PASSWORD);
  }

  /** Makes this JVM's new connections trust the certificate, until the result is closed. */
  public AutoCloseable trustHere() {
    Map<String, String> settings =
        Map.of(
            "javax.net.ssl.trustStore",
            trustStore.toString(),
            "javax.net.ssl.trustStorePassword",
            PASSWORD);
    var before = new HashMap<String, String>();
    settings.forEach((name, value) -> before.put(name, System.setProperty(name, value)));
    return () ->
        before.forEach(
            (name, value) -> System.getProperties().compute(name, (_name, _ours) -> value));
  }

  public String url() {
    return "rediss://" + ServerProcess.LOOPBACK + ":" + tlsPort + "?cluster=true";
  }

  public Jedis admin() {
    return new Jedis(ServerProcess.LOOPBACK, server.port());
  }

  @Override
  public void close() {
    server.close();
  }
}

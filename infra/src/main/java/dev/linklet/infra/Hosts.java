package dev.linklet.infra;

import dev.linklet.core.code.Domains;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awscdk.services.route53.IHostedZone;

/** The hosts that CloudFront serves, and which of them the hosted zone holds. */
record Hosts(Deployment deployment) {
  static final String NAME = "([a-z0-9-]+\\.)+[a-z][a-z0-9-]+";

  void check() {
    String key = Setting.DOMAINS.contextKey();
    LinkletProps props = deployment.props();
    if (props.domain == null && deployment.has(Setting.DOMAINS) && !deployment.isLocalStack()) {
      throw Refusal.invalid(
          key,
          "needs CloudFront: set domain to the default host, and certificateArn to a certificate"
              + " that covers every host");
    }
    for (String host : all()) {
      if (!host.matches(NAME)) {
        throw Refusal.invalid(key, "has " + host + ", which is not a public host name");
      }
    }
    if (!domains().containsAll(props.www)) {
      throw Refusal.invalid(ContextKey.WWW.key(), "may name only the hosts in domain and " + key);
    }
    if (props.hostedZone != null && !isInHostedZone(all().get(0))) {
      throw Refusal.invalid(
          ContextKey.HOSTED_ZONE_NAME.key(), "must be the zone that holds domain");
    }
  }

  /** The custom domain, the further ones, and then their second names. None without CloudFront. */
  List<String> all() {
    return Stream.concat(domains().stream(), secondNames().stream()).distinct().toList();
  }

  /** The hosts with {@code www.} that mean a domain. */
  List<String> secondNames() {
    return deployment.props().www.stream().map("www."::concat).toList();
  }

  private List<String> domains() {
    String domain = deployment.props().domain;
    return domain == null
        ? List.of()
        : Domains.of(
                "https://" + domain, deployment.props().settings.getOrDefault(Setting.DOMAINS, ""))
            .hosts();
  }

  boolean isInHostedZone(String host) {
    IHostedZone zone = deployment.props().hostedZone;
    return zone != null && ("." + host).endsWith("." + zone.getZoneName());
  }
}

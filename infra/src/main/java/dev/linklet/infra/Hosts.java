package dev.linklet.infra;

import dev.linklet.core.code.Domains;
import dev.linklet.infra.Deployment.Option;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.stream.Stream;

/** The hosts that CloudFront serves, and which of them the hosted zone holds. */
record Hosts(Deployment deployment) {
  void check() {
    String key = Setting.DOMAINS.contextKey();
    if (deployment.option(Option.DOMAIN).isEmpty()) {
      if (deployment.has(Setting.DOMAINS) && !deployment.isLocalStack()) {
        throw Refusal.invalid(
            key,
            "needs CloudFront: set domain to the default host, and certificateArn to a certificate"
                + " that covers every host");
      }
      return;
    }
    for (String host : all()) {
      if (!host.matches(Deployment.HOST_NAME)) {
        throw Refusal.invalid(key, "has " + host + ", which is not a public host name");
      }
    }
    if (!domains().containsAll(withWww())) {
      throw Refusal.invalid(Option.WWW.key(), "may name only the hosts in domain and " + key);
    }
    if (deployment.option(Option.HOSTED_ZONE_ID).isPresent() && !isInHostedZone(all().get(0))) {
      throw Refusal.invalid(Option.HOSTED_ZONE_NAME.key(), "must be the zone that holds domain");
    }
  }

  /** The custom domain, the further ones, and then their second names. */
  List<String> all() {
    return Stream.concat(domains().stream(), secondNames().stream()).distinct().toList();
  }

  /** The hosts with {@code www.} that mean a domain. */
  List<String> secondNames() {
    return withWww().stream().map("www."::concat).toList();
  }

  private List<String> withWww() {
    return deployment.option(Option.WWW).map(Values::list).orElse(List.of());
  }

  private List<String> domains() {
    String domain = deployment.option(Option.DOMAIN).orElseThrow();
    var domains =
        Domains.of(
            "https://" + domain,
            deployment.environment().getOrDefault(Setting.DOMAINS.variable(), ""));
    return Stream.concat(Stream.of(domain), domains.others().stream()).toList();
  }

  /** A zone's id does not tell its name. Unnamed, it is known to hold only the domain and below. */
  String hostedZoneName() {
    return deployment
        .option(Option.HOSTED_ZONE_NAME)
        .or(() -> deployment.option(Option.DOMAIN))
        .orElseThrow();
  }

  boolean isInHostedZone(String host) {
    return deployment.option(Option.HOSTED_ZONE_ID).isPresent()
        && ("." + host).endsWith("." + hostedZoneName());
  }
}

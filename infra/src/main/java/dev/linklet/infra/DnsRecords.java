package dev.linklet.infra;

import static java.util.Objects.requireNonNull;

import java.util.List;
import software.amazon.awscdk.services.cloudfront.Distribution;
import software.amazon.awscdk.services.route53.ARecord;
import software.amazon.awscdk.services.route53.AaaaRecord;
import software.amazon.awscdk.services.route53.IHostedZone;
import software.amazon.awscdk.services.route53.RecordTarget;
import software.amazon.awscdk.services.route53.targets.CloudFrontTarget;
import software.constructs.Construct;

/** Points hosts at the distribution, and names in an output those that the owner must point. */
final class DnsRecords {
  private DnsRecords() {}

  static void add(Construct scope, Deployment deployment, Distribution distribution) {
    var hosts = new Hosts(deployment);
    List<String> inZone = hosts.all().stream().filter(hosts::isInHostedZone).toList();
    if (!inZone.isEmpty()) {
      IHostedZone zone = requireNonNull(deployment.props().hostedZone);
      RecordTarget target = RecordTarget.fromAlias(new CloudFrontTarget(distribution));
      for (String host : inZone) {
        // Ids follow the host, not its place in the list, so that reordering replaces no record.
        String suffix = host.equals(hosts.all().get(0)) ? "" : "-" + host;
        ARecord.Builder.create(scope, "Ipv4" + suffix)
            .zone(zone)
            .recordName(host + ".")
            .target(target)
            .build();
        AaaaRecord.Builder.create(scope, "Ipv6" + suffix)
            .zone(zone)
            .recordName(host + ".")
            .target(target)
            .build();
      }
    }
    Outputs.add(
        scope,
        "DnsTarget",
        distribution.getDistributionDomainName(),
        "Where the domain's DNS record must point");
    List<String> rest = hosts.all().stream().filter(host -> !inZone.contains(host)).toList();
    if (!rest.isEmpty()) {
      Outputs.add(
          scope,
          "HostsWithoutDns",
          String.join(",", rest),
          "The hosts that you must point at DnsTarget yourself");
    }
  }
}

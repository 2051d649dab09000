package dev.linklet.infra;

import java.util.List;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.cloudfront.Distribution;
import software.amazon.awscdk.services.route53.ARecord;
import software.amazon.awscdk.services.route53.AaaaRecord;
import software.amazon.awscdk.services.route53.HostedZone;
import software.amazon.awscdk.services.route53.HostedZoneAttributes;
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
      var zone =
          HostedZone.fromHostedZoneAttributes(
              scope,
              "Zone",
              HostedZoneAttributes.builder()
                  .hostedZoneId(deployment.option(Deployment.Option.HOSTED_ZONE_ID).orElseThrow())
                  .zoneName(hosts.hostedZoneName())
                  .build());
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
    CfnOutput.Builder.create(Stack.of(scope), "DnsTarget")
        .description("Where the domain's DNS record must point")
        .value(distribution.getDistributionDomainName())
        .build();
    List<String> rest = hosts.all().stream().filter(host -> !inZone.contains(host)).toList();
    if (!rest.isEmpty()) {
      CfnOutput.Builder.create(Stack.of(scope), "HostsWithoutDns")
          .description("The hosts that you must point at DnsTarget yourself")
          .value(String.join(",", rest))
          .build();
    }
  }
}

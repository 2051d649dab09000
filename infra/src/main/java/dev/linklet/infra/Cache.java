package dev.linklet.infra;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.settings.Setting;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.services.ec2.GatewayVpcEndpointAwsService;
import software.amazon.awscdk.services.ec2.GatewayVpcEndpointOptions;
import software.amazon.awscdk.services.ec2.IVpc;
import software.amazon.awscdk.services.ec2.Peer;
import software.amazon.awscdk.services.ec2.Port;
import software.amazon.awscdk.services.ec2.SecurityGroup;
import software.amazon.awscdk.services.ec2.SubnetConfiguration;
import software.amazon.awscdk.services.ec2.SubnetSelection;
import software.amazon.awscdk.services.ec2.SubnetType;
import software.amazon.awscdk.services.ec2.Vpc;
import software.amazon.awscdk.services.elasticache.CfnServerlessCache;
import software.amazon.awscdk.services.kms.IKey;
import software.constructs.Construct;

/**
 * The cache, and the network from which the functions reach it. Either can be the company's own.
 */
final class Cache extends Construct {
  private static final Pattern PORT = Pattern.compile(":(\\d+)(/0?)?(\\?.*)?$");
  private static final int REDIS_PORT = 6379;

  private final IVpc vpc;
  private final SubnetSelection subnets;
  private final SecurityGroup clients;
  private final @Nullable CfnServerlessCache cluster;

  Cache(Construct scope, Deployment deployment) {
    super(scope, "Cache");
    LinkletProps props = deployment.props();
    vpc = props.vpc == null ? isolatedNetwork(props.zones) : props.vpc;
    subnets = props.subnets;
    clients =
        SecurityGroup.Builder.create(this, "Clients").vpc(vpc).allowAllOutbound(false).build();
    clients.addEgressRule(
        Peer.anyIpv4(),
        Port.tcp(443),
        props.vpc == null ? "DynamoDB, the only route out of the subnets" : "DynamoDB");
    cluster = deployment.hasCacheCluster() ? cluster(deployment) : null;
    if (deployment.has(Setting.REDIS_URL)) {
      Matcher port = PORT.matcher(props.settings.getOrDefault(Setting.REDIS_URL, ""));
      clients
          .getConnections()
          .allowTo(
              requireNonNullElse(props.redisSecurityGroup, Peer.anyIpv4()),
              Port.tcp(port.find() ? Integer.parseInt(port.group(1)) : REDIS_PORT),
              "Redis");
    }
  }

  /** It has no way to the internet, and so no NAT gateway to pay for. */
  private Vpc isolatedNetwork(List<String> zones) {
    var network =
        Vpc.Builder.create(this, "Vpc")
            .natGateways(0)
            .restrictDefaultSecurityGroup(false)
            .subnetConfiguration(
                List.of(
                    SubnetConfiguration.builder()
                        .name("Isolated")
                        .subnetType(SubnetType.PRIVATE_ISOLATED)
                        .cidrMask(20)
                        .build()))
            .gatewayEndpoints(
                Map.of(
                    "DynamoDb",
                    GatewayVpcEndpointOptions.builder()
                        .service(GatewayVpcEndpointAwsService.DYNAMODB)
                        .build()));
    Vpc own = (zones.isEmpty() ? network.maxAzs(2) : network.availabilityZones(zones)).build();
    Nag.accept(
        own,
        "VPC7",
        "The subnets reach only DynamoDB and the cache, so flow logs would tell nothing");
    return own;
  }

  /** Another key means another cache, which cannot have the name of the one that it replaces. */
  private CfnServerlessCache cluster(Deployment deployment) {
    IKey key = deployment.key();
    var server =
        SecurityGroup.Builder.create(this, "Server").vpc(vpc).allowAllOutbound(false).build();
    server
        .getConnections()
        .allowFrom(clients, Port.tcpRange(6379, 6380), "The write and read endpoints");

    return CfnServerlessCache.Builder.create(this, "Valkey")
        .serverlessCacheName("linklet-" + deployment.stage() + (key == null ? "" : "-kms"))
        .kmsKeyId(key == null ? null : key.getKeyArn())
        .engine("valkey")
        .majorEngineVersion("8")
        .subnetIds(vpc.selectSubnets(subnets).getSubnetIds())
        .securityGroupIds(List.of(server.getSecurityGroupId()))
        .build();
  }

  /** Null unless the cache is Linklet's own. */
  @Nullable String url() {
    return cluster == null
        ? null
        : "rediss://"
            + cluster.getAttrEndpointAddress()
            + ":"
            + cluster.getAttrEndpointPort()
            + "?cluster=true";
  }

  IVpc vpc() {
    return vpc;
  }

  SubnetSelection subnets() {
    return subnets;
  }

  SecurityGroup clients() {
    return clients;
  }
}

package dev.linklet.infra;

import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Map;
import software.amazon.awscdk.services.ec2.GatewayVpcEndpointAwsService;
import software.amazon.awscdk.services.ec2.GatewayVpcEndpointOptions;
import software.amazon.awscdk.services.ec2.ISubnet;
import software.amazon.awscdk.services.ec2.Peer;
import software.amazon.awscdk.services.ec2.Port;
import software.amazon.awscdk.services.ec2.SecurityGroup;
import software.amazon.awscdk.services.ec2.SubnetConfiguration;
import software.amazon.awscdk.services.ec2.SubnetType;
import software.amazon.awscdk.services.ec2.Vpc;
import software.amazon.awscdk.services.elasticache.CfnServerlessCache;
import software.constructs.Construct;

/**
 * ElastiCache Serverless in a network that has no way to the internet, and so no NAT gateway to pay
 * for.
 */
final class CacheCluster extends Construct {
  private final Vpc vpc;
  private final SecurityGroup clients;
  private final CfnServerlessCache cache;

  CacheCluster(Construct scope, Deployment deployment) {
    super(scope, "Cache");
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
    deployment
        .option(Deployment.Option.ZONES)
        .map(Values::list)
        .ifPresentOrElse(network::availabilityZones, () -> network.maxAzs(2));
    vpc = network.build();
    Nag.accept(
        vpc,
        "VPC7",
        "The subnets reach only DynamoDB and the cache, so flow logs would tell nothing");

    clients =
        SecurityGroup.Builder.create(this, "Clients").vpc(vpc).allowAllOutbound(false).build();
    clients.addEgressRule(
        Peer.anyIpv4(), Port.tcp(443), "DynamoDB, the only route out of the subnets");
    var server =
        SecurityGroup.Builder.create(this, "Server").vpc(vpc).allowAllOutbound(false).build();
    server
        .getConnections()
        .allowFrom(clients, Port.tcpRange(6379, 6380), "The write and read endpoints");

    cache =
        CfnServerlessCache.Builder.create(this, "Valkey")
            .serverlessCacheName("linklet-" + deployment.stage())
            .engine("valkey")
            .majorEngineVersion("8")
            .subnetIds(vpc.getIsolatedSubnets().stream().map(ISubnet::getSubnetId).toList())
            .securityGroupIds(List.of(server.getSecurityGroupId()))
            .build();
  }

  String url() {
    return "rediss://"
        + cache.getAttrEndpointAddress()
        + ":"
        + cache.getAttrEndpointPort()
        + "?cluster=true";
  }

  Vpc vpc() {
    return vpc;
  }

  SecurityGroup clients() {
    return clients;
  }
}

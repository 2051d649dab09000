package dev.linklet.infra;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.DefaultStackSynthesizer;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.iam.CfnOIDCProvider;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.iam.Role;
import software.amazon.awscdk.services.iam.WebIdentityPrincipal;

/** The role that GitHub Actions assumes. All that it may do is assume the CDK's bootstrap roles. */
final class DeployRole {
  private static final String ISSUER = "token.actions.githubusercontent.com";
  private static final String AUDIENCE = "sts.amazonaws.com";

  private DeployRole() {}

  static void create(Stack stack, String subject, @Nullable String providerArn) {
    // An account can have only one provider for each issuer.
    String provider =
        Optional.ofNullable(providerArn)
            .orElseGet(
                () ->
                    CfnOIDCProvider.Builder.create(stack, "GitHub")
                        .url("https://" + ISSUER)
                        .clientIdList(List.of(AUDIENCE))
                        .build()
                        .getAttrArn());
    var role =
        Role.Builder.create(stack, "Role")
            .assumedBy(
                new WebIdentityPrincipal(
                    provider,
                    Map.of(
                        "StringEquals",
                        Map.of(ISSUER + ":aud", AUDIENCE, ISSUER + ":sub", subject))))
            .build();
    role.addToPolicy(
        PolicyStatement.Builder.create()
            .actions(List.of("sts:AssumeRole", "sts:TagSession"))
            .resources(
                Stream.of("deploy", "file-publishing", "lookup")
                    .map(purpose -> bootstrapRole(stack, purpose))
                    .toList())
            .build());
    CfnOutput.Builder.create(stack, "RoleArn")
        .description("The value for the repository variable AWS_ROLE_ARN")
        .value(role.getRoleArn())
        .build();
  }

  private static String bootstrapRole(Stack stack, String purpose) {
    return "arn:%s:iam::%s:role/cdk-%s-%s-role-%s-%s"
        .formatted(
            stack.getPartition(),
            stack.getAccount(),
            DefaultStackSynthesizer.DEFAULT_QUALIFIER,
            purpose,
            stack.getAccount(),
            stack.getRegion());
  }
}

package dev.linklet.infra;

import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.SecretValue;
import software.amazon.awscdk.services.secretsmanager.Secret;
import software.amazon.awscdk.services.secretsmanager.SecretStringGenerator;
import software.constructs.Construct;

/**
 * The secret that seals log lines, cursors and the click files' targets. It is made once, lies with
 * the table, and no deploy changes it.
 */
final class SigningSecret {
  private SigningSecret() {}

  static void create(Construct scope, Deployment deployment) {
    var secret =
        Secret.Builder.create(scope, "SigningSecret")
            .secretName(name(deployment))
            .encryptionKey(deployment.key())
            .generateSecretString(
                SecretStringGenerator.builder().excludePunctuation(true).passwordLength(43).build())
            .removalPolicy(RemovalPolicy.RETAIN)
            .build();
    Nag.accept(
        secret, "SMG4", "Rotating it would make the addresses in earlier log lines unreadable");
  }

  /** CloudFormation resolves this while deploying; the template never holds the value. */
  static String reference(Deployment deployment) {
    return SecretValue.secretsManager(name(deployment)).unsafeUnwrap();
  }

  /** Fixed, so that the stacks need no export between them. */
  private static String name(Deployment deployment) {
    return "linklet/" + deployment.stage() + "/signing";
  }
}

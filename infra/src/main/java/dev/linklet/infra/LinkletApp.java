package dev.linklet.infra;

import static java.util.Objects.requireNonNull;

import dev.linklet.platform.fault.Refusal;
import java.util.Map;
import software.amazon.awscdk.App;
import software.amazon.awscdk.CfnResource;
import software.amazon.awscdk.CliCredentialsStackSynthesizer;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.StackProps;

/**
 * The CDK app. It has the parts of a {@link Linklet} in two stacks, so that the one without data
 * can be destroyed and deployed again.
 */
public final class LinkletApp {
  private LinkletApp() {}

  public static void main(String[] arguments) {
    var app = new App();
    try {
      define(app);
    } catch (Refusal badSetting) {
      System.err.println("Bad setting: " + badSetting.detail());
      System.exit(1);
    }
    app.synth();
  }

  /** Adds the stacks that the app's context asks for. */
  public static void define(App app) {
    var context = new AppContext(app.getNode());
    Stack data = stack(app, context, "Data", "Linklet's table");
    Stack service = stack(app, context, "Service", "Linklet's API, functions and cache");
    var deployment = new Deployment(context.props(service));
    // CloudFormation replaces a resource whose logical id changes.
    ((CfnResource)
            requireNonNull(new DataParts(data, deployment).table().getNode().getDefaultChild()))
        .overrideLogicalId("Table");
    new ServiceParts(service, deployment);
    service.addStackDependency(data);
    if (!deployment.isLocalStack()) {
      Confirmations.add(data, service, deployment);
    }
    context
        .get(ContextKey.GITHUB_SUBJECT)
        .ifPresent(
            subject ->
                DeployRole.create(
                    stack(app, context, "DeployRole", "Lets one GitHub branch deploy Linklet"),
                    subject,
                    context.get(ContextKey.OIDC_PROVIDER_ARN).orElse(null)));
  }

  private static Stack stack(App app, AppContext context, String part, String description) {
    var props =
        StackProps.builder()
            .description(description)
            .tags(Map.of("linklet:stage", context.stage()));
    if (context.isLocalStack()) {
      props.synthesizer(
          CliCredentialsStackSynthesizer.Builder.create()
              .fileAssetsBucketName("linklet-assets")
              .build());
    }
    return new Stack(app, "Linklet-" + context.stage() + "-" + part, props.build());
  }
}

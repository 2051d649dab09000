package dev.linklet.infra;

import dev.linklet.platform.fault.Refusal;
import software.amazon.awscdk.App;

/** The CDK app. */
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
    var deployment = Deployment.of(app.getNode());
    var data = new DataStack(app, deployment);
    new ServiceStack(app, deployment).addStackDependency(data);
    deployment
        .option(Deployment.Option.GITHUB_SUBJECT)
        .ifPresent(subject -> new DeployRoleStack(app, deployment, subject));
  }
}

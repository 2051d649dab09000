package dev.linklet.infra;

import software.amazon.awscdk.services.apigatewayv2.HttpApi;
import software.amazon.awscdk.services.dynamodb.ITable;
import software.amazon.awscdk.services.s3.IBucket;
import software.constructs.Construct;

/**
 * A whole Linklet, for a CDK app of your own. Its table, bucket and signing secret are retained
 * when it is removed.
 */
public final class Linklet extends Construct {
  private final DataParts data;
  private final ServiceParts service;

  /** A bad property throws an exception that names it. */
  public Linklet(Construct scope, String id, LinkletProps props) {
    super(scope, id);
    var deployment = new Deployment(props);
    var lasting = new Construct(this, "Data");
    var rest = new Construct(this, "Service");
    data = new DataParts(lasting, deployment);
    service = new ServiceParts(rest, deployment);
    // The functions know the data only by its names.
    rest.getNode().addDependency(lasting);
  }

  /** What short links start with. */
  public String getUrl() {
    return service.url();
  }

  public ITable getTable() {
    return data.table();
  }

  /** The bucket of the click files. */
  public IBucket getBucket() {
    return data.bucket();
  }

  public HttpApi getApi() {
    return ((HttpFront) service.front()).api();
  }
}

package dev.linklet.rig;

/** A test whose service runs on dynalite and Redis. */
public abstract class ServerTest extends ServiceTest {
  protected DynamoProxy dynamo;

  @Override
  protected final Storage newStorage() {
    var servers = new ServerStorage();
    dynamo = servers.dynamo;
    return servers;
  }
}

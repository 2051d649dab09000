package dev.linklet.bench.cost;

/**
 * What some work asked of AWS. DynamoDB's units are those that dynalite reports, which leave out
 * the index's copy of a write.
 *
 * @param calls to DynamoDB
 * @param bytes of its answers
 * @param others what S3 and SQS charge for a million times the work, in dollars
 */
public record Cost(double calls, double readUnits, double writeUnits, double bytes, double others) {
  // List prices in us-east-1, for a million.
  private static final double READ_UNIT = 0.125;
  private static final double WRITE_UNIT = 0.625;
  private static final double QUEUE_REQUEST = 0.40;

  static final Cost NONE = new Cost(0, 0, 0, 0, 0);
  static final Cost OBJECT_READ = new Cost(0, 0, 0, 0, 0.40);
  static final Cost OBJECT_WRITE = new Cost(0, 0, 0, 0, 5);

  /** A message is sent, received and deleted, and each of those is billed by every 64 KB. */
  public static Cost ofMessage(String text) {
    return ofQueue(3 * Math.ceil(text.length() / 65_536.0));
  }

  public static Cost ofQueue(double requests) {
    return new Cost(0, 0, 0, 0, requests * QUEUE_REQUEST);
  }

  public double dollarsPerMillion() {
    return readUnits * READ_UNIT + writeUnits * WRITE_UNIT + others;
  }

  Cost plus(Cost other) {
    return new Cost(
        calls + other.calls,
        readUnits + other.readUnits,
        writeUnits + other.writeUnits,
        bytes + other.bytes,
        others + other.others);
  }

  Cost each(int count) {
    return new Cost(
        calls / count, readUnits / count, writeUnits / count, bytes / count, others / count);
  }
}

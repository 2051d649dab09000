package dev.linklet.bench.cost;

/**
 * What DynamoDB was asked for. The units are those that dynalite reports, which leave out the
 * index's copy of a write.
 *
 * @param bytes of the answers
 */
public record Cost(double calls, double readUnits, double writeUnits, double bytes) {
  static final Cost NONE = new Cost(0, 0, 0, 0);

  Cost plus(Cost other) {
    return new Cost(
        calls + other.calls,
        readUnits + other.readUnits,
        writeUnits + other.writeUnits,
        bytes + other.bytes);
  }

  Cost each(int count) {
    return new Cost(calls / count, readUnits / count, writeUnits / count, bytes / count);
  }
}

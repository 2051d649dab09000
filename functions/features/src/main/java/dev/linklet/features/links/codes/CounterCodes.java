package dev.linklet.features.links.codes;

import dev.linklet.core.code.CodeFormat;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.StoreUnavailable;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Code bodies that never repeat: leased ids, shuffled. The first lease waits for the first create,
 * so a SnapStart snapshot holds none.
 */
final class CounterCodes {
  private final CodeFormat format;
  private final CodeCounter counter;
  private final String spaceName;
  private final int blockSize;
  private final ReentrantLock lock = new ReentrantLock();
  private @Nullable Permutation permutation;
  private long next;
  private long end;

  CounterCodes(CodeFormat format, CodeCounter counter) {
    this.format = format;
    this.counter = counter;
    this.spaceName =
        String.join(
            ":",
            format.prefix(),
            format.alphabet(),
            Integer.toString(format.length()),
            format.suffix());
    // An instance that ends takes the rest of its block with it, which a small space cannot afford.
    this.blockSize =
        Math.max(1, format.space().min(BigInteger.valueOf(1_000_000)).intValue() / 10_000);
  }

  /** Empty once the space is used up. */
  Optional<String> next() {
    acquire();
    try {
      if (permutation == null || next == end) {
        CodeCounter.Lease lease = counter.lease(spaceName, blockSize);
        permutation = new Permutation(format.space(), lease.key());
        next = lease.first();
        end = next + blockSize;
      }
      BigInteger id = BigInteger.valueOf(next++);
      return id.compareTo(format.space()) < 0
          ? Optional.of(format.body(permutation.apply(id)))
          : Optional.empty();
    } finally {
      lock.unlock();
    }
  }

  /** Another request may hold the lock through a slow lease, and this one has its own deadline. */
  private void acquire() {
    try {
      if (lock.tryLock(Deadline.remaining().toMillis(), TimeUnit.MILLISECONDS)) {
        return;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw StoreUnavailable.silent("No ids were leased in time");
  }
}

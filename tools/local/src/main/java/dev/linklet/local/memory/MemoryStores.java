package dev.linklet.local.memory;

import static java.util.stream.Collectors.toSet;

import dev.linklet.access.ApiKey;
import dev.linklet.access.KeyStore;
import dev.linklet.access.RateCounters;
import dev.linklet.code.CodeCounter;
import dev.linklet.code.LinkAddress;
import dev.linklet.lambda.Stores;
import dev.linklet.link.Backfills;
import dev.linklet.link.CodeHolds;
import dev.linklet.target.BlockStore;
import dev.linklet.text.RandomText;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** Stores that live and die with the process. */
public final class MemoryStores {
  private MemoryStores() {}

  public static Stores create() {
    var index = new MemoryLinkIndex();
    return new Stores(
        new MemoryLinks(),
        new MemoryReservations(index),
        new MemoryCodeHolds(),
        index,
        new MemoryBackfills(),
        new MemoryCampaigns(),
        new MemoryCodeCounter(),
        new MemoryRateCounters(),
        new MemoryKeys(),
        new MemoryBlocks(),
        new MemoryHistory(),
        new MemoryWebhooks(),
        new MemoryClicks());
  }

  private static final class MemoryBackfills implements Backfills {
    private final Map<String, Progress> saved = new ConcurrentHashMap<>();

    @Override
    public Progress read(String name) {
      return saved.getOrDefault(name, Progress.NONE);
    }

    @Override
    public void save(String name, Progress progress) {
      saved.merge(name, progress, (old, next) -> old.passes() > next.passes() ? old : next);
    }
  }

  private static final class MemoryCodeHolds implements CodeHolds {
    private final Map<LinkAddress, Hold> holds = new ConcurrentHashMap<>();

    @Override
    public Optional<Hold> read(LinkAddress address) {
      return Optional.ofNullable(holds.get(address));
    }

    @Override
    public Set<LinkAddress> heldAmong(Set<LinkAddress> addresses) {
      return addresses.stream().filter(holds::containsKey).collect(toSet());
    }

    @Override
    public void add(Hold hold) {
      holds.merge(
          hold.address(), hold, (old, next) -> old.revision() > next.revision() ? old : next);
    }

    @Override
    public void remove(Hold hold) {
      holds.remove(hold.address(), hold);
    }
  }

  private static final class MemoryCodeCounter implements CodeCounter {
    private final Map<String, Long> leased = new ConcurrentHashMap<>();
    private final String key = RandomText.base62(43);

    @Override
    public Lease lease(String space, int count) {
      return new Lease(leased.merge(space, (long) count, Long::sum) - count, key);
    }
  }

  private static final class MemoryRateCounters implements RateCounters {
    private final Map<String, Long> counts = new ConcurrentHashMap<>();

    @Override
    public long add(String name, Instant endsAt) {
      return counts.merge(name, 1L, Long::sum);
    }

    @Override
    public long read(String name) {
      return counts.getOrDefault(name, 0L);
    }
  }

  private static final class MemoryKeys implements KeyStore {
    private final Map<String, ApiKey> keys = new ConcurrentHashMap<>();

    @Override
    public List<ApiKey> list() {
      return keys.values().stream().filter(key -> key.revokedAt() == null).toList();
    }

    @Override
    public List<ApiKey> listRevoked() {
      return keys.values().stream().filter(key -> key.revokedAt() != null).toList();
    }

    @Override
    public void add(ApiKey key) {
      keys.put(key.id(), key);
    }

    @Override
    public boolean replace(ApiKey before, ApiKey after) {
      return keys.replace(before.id(), before, after);
    }

    @Override
    public void revoke(ApiKey key) {
      keys.put(key.id(), key);
    }
  }

  private static final class MemoryBlocks implements BlockStore {
    private final Map<String, Block> blocks = new ConcurrentSkipListMap<>();

    @Override
    public List<Block> list() {
      return List.copyOf(blocks.values());
    }

    @Override
    public void add(Block block) {
      blocks.put(block.host(), block);
    }

    @Override
    public void remove(String host) {
      blocks.remove(host);
    }
  }
}

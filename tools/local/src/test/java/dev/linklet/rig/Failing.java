package dev.linklet.rig;

import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.objects.ObjectStore;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What one instance reaches its stores through. A write may fail before or after it is applied, and
 * a failure may be a kill, after which the instance does nothing more.
 */
public final class Failing {
  private static final int ITEMS_PER_PAGE = 40;

  private final Random random;
  private final int oneIn;
  private volatile boolean killed;

  public Failing(long seed, int oneIn) {
    this.random = new Random(seed);
    this.oneIn = oneIn;
  }

  public boolean isKilled() {
    return killed;
  }

  public ObjectStore around(ObjectStore objects) {
    return (ObjectStore)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {ObjectStore.class},
            (_proxy, method, arguments) -> {
              Supplier<Object> call =
                  () -> {
                    try {
                      return method.invoke(objects, arguments);
                    } catch (ReflectiveOperationException e) {
                      throw new IllegalStateException(e);
                    }
                  };
              return method.getName().matches("replace|upload|delete") ? write(call) : read(call);
            });
  }

  /** Its pages of the whole table are short, as DynamoDB's may be. */
  public Table around(Table table) {
    return new Table() {
      @Override
      public void putAll(List<Item> items) {
        items.forEach(this::put);
      }

      @Override
      protected List<Item> readAll(List<Key> keys) {
        return Failing.this.read(() -> table.getAll(keys));
      }

      @Override
      public boolean put(Item item, Condition condition) {
        return write(() -> table.put(item, condition));
      }

      @Override
      protected Optional<Item> apply(Key key, Update update) {
        return write(() -> table.update(key, update));
      }

      @Override
      public void delete(Key key, Condition condition) {
        write(
            () -> {
              table.delete(key, condition);
              return key;
            });
      }

      @Override
      protected Optional<Item> read(Key key) {
        return Failing.this.read(() -> table.get(key));
      }

      @Override
      protected void scan(KeyRange range, boolean backwards, int limit, Consumer<Item> each) {
        Failing.this
            .read(() -> backwards ? table.queryBackwards(range, limit) : table.query(range))
            .forEach(each);
      }

      @Override
      protected IndexPage scanIndex(KeyRange range, boolean backwards, int limit) {
        return Failing.this.read(() -> table.queryIndex(range, backwards, limit));
      }

      @Override
      protected IndexPage scanTable(Key after, int limit) {
        Page<Item> page =
            Failing.this.read(
                () ->
                    table.everything(
                        after == null ? null : after.partition() + "\0" + after.sort(),
                        ITEMS_PER_PAGE));
        return new IndexPage(page.items(), page.next() != null);
      }

      @Override
      public void deleteAll(List<Key> keys) {
        Concurrently.chunks(keys, 25)
            .forEach(
                some ->
                    write(
                        () -> {
                          table.deleteAll(some);
                          return some;
                        }));
      }
    };
  }

  private <T> T read(Supplier<T> call) {
    if (killed) {
      throw StoreUnavailable.silent("killed");
    }
    return call.get();
  }

  private <T> T write(Supplier<T> call) {
    if (random.nextInt(oneIn) > 0) {
      return read(call);
    }
    if (random.nextBoolean()) {
      read(call);
    }
    killed = killed || random.nextBoolean();
    throw StoreUnavailable.silent("injected");
  }
}

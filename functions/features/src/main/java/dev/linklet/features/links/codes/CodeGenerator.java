package dev.linklet.features.links.codes;

import dev.linklet.core.code.CodeFormat;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.target.Target;
import dev.linklet.features.links.store.CodeHolds;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.RandomText;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proposes codes for new links: none that is reserved, rude or held. Only a conditional write can
 * tell whether one is free.
 */
public final class CodeGenerator {
  private static final int QUARTERS = 4;

  /** Stops a tiny alphabet that spells nothing usable from looping for ever. */
  private static final int MOST_SKIPS = 64;

  /** So many random codes share one look for holds. */
  private static final int DRAWN_AT_ONCE = 16;

  /** Among this many codes, a random one never meets a held one. */
  private static final double VAST = 0x1p64;

  private final CodeFormat format;
  private final CodeCounter counter;
  private final CodeHolds holds;
  private final CounterCodes counted;
  private final Map<Integer, CodeGenerator> otherLengths = new ConcurrentHashMap<>();

  /**
   * Random codes that had no hold when they were drawn. A link's item outlasts an instance, and
   * guards a later hold.
   */
  private final Map<Series, Queue<LinkAddress>> drawn = new ConcurrentHashMap<>();

  private record Series(@Nullable String domain, int length) {}

  public CodeGenerator(CodeFormat format, CodeCounter counter, CodeHolds holds) {
    this.format = format;
    this.counter = counter;
    this.holds = holds;
    this.counted = new CounterCodes(format, counter);
  }

  /** Null stands for the default length. */
  public CodeGenerator ofLength(@Nullable Integer length) {
    return length == null
        ? this
        : otherLengths.computeIfAbsent(
            length, asked -> new CodeGenerator(format.withLength(asked), counter, holds));
  }

  /**
   * Offers addresses to {@code claim} until it takes one. Empty when the retries or the codes run
   * out.
   *
   * @param longCode whether the body must be random and of a secret link's length
   */
  public <T> Optional<T> firstClaimed(
      @Nullable String domain,
      Target target,
      boolean longCode,
      Function<LinkAddress, Optional<T>> claim) {
    int tries = 0;
    for (int draw = 0; tries <= format.maxRetries() && draw - tries < MOST_SKIPS; draw++) {
      Optional<LinkAddress> address;
      if (longCode || format.strategy() == CodeFormat.Strategy.RANDOM) {
        address = random(new Series(domain, longCode ? format.secretLength() : format.length()));
      } else {
        Optional<String> body =
            format.strategy() == CodeFormat.Strategy.HASH
                ? Optional.of(format.body(hash(target, draw)))
                : counted.next();
        if (body.isEmpty()) {
          break;
        }
        address = unheld(usable(domain, body.stream())).findAny();
      }
      if (address.isPresent()) {
        tries++;
        Optional<T> claimed = claim.apply(address.get());
        if (claimed.isPresent()) {
          return claimed;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<LinkAddress> random(Series series) {
    Stream<String> bodies =
        Stream.generate(() -> RandomText.over(format.alphabet(), series.length()));
    if (Math.pow(format.alphabet().length(), series.length()) >= VAST) {
      return usable(series.domain(), bodies.limit(1)).stream().findAny();
    }
    Queue<LinkAddress> ready =
        drawn.computeIfAbsent(series, _series -> new ConcurrentLinkedQueue<>());
    if (ready.isEmpty()) {
      unheld(usable(series.domain(), bodies.limit(DRAWN_AT_ONCE))).forEach(ready::add);
    }
    return Optional.ofNullable(ready.poll());
  }

  private List<LinkAddress> usable(@Nullable String domain, Stream<String> bodies) {
    return bodies
        .filter(body -> !RudeWords.anyIn(body))
        .map(format::code)
        .filter(code -> !code.isReserved())
        .map(code -> new LinkAddress(domain, code))
        .toList();
  }

  private Stream<LinkAddress> unheld(List<LinkAddress> addresses) {
    Set<LinkAddress> held = holds.heldAmong(Set.copyOf(addresses));
    return addresses.stream().filter(address -> !held.contains(address));
  }

  /**
   * A quarter of the digest is too short for most spaces, so each candidate reads on from its cut.
   */
  private static BigInteger hash(Target target, int draw) {
    String salt = draw < QUARTERS ? "" : RandomText.base62(16);
    String digest = HexFormat.of().formatHex(Digests.digest("MD5", target.text() + salt));
    int cut = draw % QUARTERS * digest.length() / QUARTERS;
    return new BigInteger(digest.substring(cut) + digest.substring(0, cut), 16);
  }
}

package dev.linklet.shorten.codes;

import dev.linklet.code.Code;
import dev.linklet.code.CodeCounter;
import dev.linklet.code.CodeFormat;
import dev.linklet.link.LinkOptions;
import dev.linklet.target.Target;
import dev.linklet.text.Digests;
import dev.linklet.text.RandomText;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Proposes codes for new links. Only a conditional write can tell whether one is free. */
public final class CodeGenerator {
  private static final int QUARTERS = 4;

  /** Stops a tiny alphabet that spells nothing but reserved words from looping for ever. */
  private static final int MOST_RESERVED_SKIPS = 64;

  private final CodeFormat format;
  private final CodeCounter counter;
  private final CounterCodes counted;
  private final Map<Integer, CodeGenerator> otherLengths = new ConcurrentHashMap<>();

  public CodeGenerator(CodeFormat format, CodeCounter counter) {
    this.format = format;
    this.counter = counter;
    this.counted = new CounterCodes(format, counter);
  }

  /** Null stands for the default length. */
  public CodeGenerator ofLength(@Nullable Integer length) {
    return length == null
        ? this
        : otherLengths.computeIfAbsent(
            length, asked -> new CodeGenerator(format.withLength(asked), counter));
  }

  /**
   * Offers codes to {@code claim} until it takes one. Empty when the retries or the codes run out.
   */
  public <T> Optional<T> firstClaimed(LinkOptions options, Function<Code, Optional<T>> claim) {
    int tries = 0;
    for (int draw = 0; tries <= format.maxRetries() && draw - tries < MOST_RESERVED_SKIPS; draw++) {
      Optional<Code> code = body(options, draw).map(format::code);
      if (code.isEmpty()) {
        break;
      }
      if (!code.get().isReserved()) {
        tries++;
        Optional<T> claimed = claim.apply(code.get());
        if (claimed.isPresent()) {
          return claimed;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> body(LinkOptions options, int draw) {
    if (options.isSecret()) {
      return Optional.of(RandomText.over(format.alphabet(), format.secretLength()));
    }
    return switch (format.strategy()) {
      case COUNTER -> counted.next();
      case RANDOM -> Optional.of(RandomText.over(format.alphabet(), format.length()));
      case HASH -> Optional.of(format.body(hash(options.target(), draw)));
    };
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

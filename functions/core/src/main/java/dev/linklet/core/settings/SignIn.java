package dev.linklet.core.settings;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The OpenID Connect provider at which people sign in.
 *
 * @param clientSecret null in the functions that do not talk to the provider
 * @param trustEmail whether an address counts if the provider says nothing of its verification
 */
public record SignIn(
    String issuer,
    String clientId,
    @Nullable String clientSecret,
    boolean trustEmail,
    String groupsClaim) {
  private static final Pattern SAFE_ADDRESS =
      Pattern.compile(
          "(?:https://[\\w.-]+|http://(?:localhost|127\\.0\\.0\\.1|\\[::1]))(?::\\d+)?(?:[/?][!-~]*)?");

  /** Whether nobody on the network can read or change what goes to this address. */
  public static boolean isSafe(String url) {
    return SAFE_ADDRESS.matcher(url).matches();
  }
}

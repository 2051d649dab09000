package dev.linklet.core.visitor;

import java.util.Locale;
import java.util.regex.Pattern;

/** Recognises command-line tools and HTTP libraries, which cannot press a button. */
public final class HttpTools {
  private static final String NAMES =
      "curl|libcurl|pycurl|wget2?|httpie|xh|aria2|axel|lwp-request|libwww-perl|mojolicious"
          + "|postmanruntime|insomnia|bruno-runtime"
          + "|node|nodejs|node-fetch|undici|axios|got|ky|needle|superagent|node-superagent|deno|bun"
          + "|python|python-(?:requests|httpx|urllib3?|httplib2)|aiohttp|java|java-http-client|apache-httpclient|okhttp|ktor-client|ktor"
          + " client|jersey|reactornetty|unirest(?:-\\w+)?"
          + "|go-http-client|go-resty|fasthttp|reqwest|hyper|ureq|hackney|mint|finch|req|php|guzzlehttp|symfony"
          + " httpclient|ruby|faraday|typhoeus|excon|http\\.rb|rest-client"
          + "|restsharp|dart|dio|lua-resty-http";

  /** The name comes first, except that PowerShell's follows a browser's preamble. */
  private static final Pattern TOOL =
      Pattern.compile(
          "(?:"
              + NAMES
              + ")(?:$|/| v?\\d| \\(| - )|mozilla/5\\.0 \\(.*\\) (?:windows)?powershell/");

  private HttpTools() {}

  /** A robot that is built on one of them and says so is none. */
  public static boolean matches(String userAgent) {
    String agent = userAgent.toLowerCase(Locale.ROOT);
    return TOOL.matcher(agent).lookingAt() && !agent.contains("bot");
  }
}

package dev.linklet.signin;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.OAuth2Error;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientAuthentication;
import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.ClientSecretPost;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.id.Subject;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.UserInfoRequest;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.UserInfo;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import dev.linklet.core.settings.SignIn;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.RequestFields;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The team's OpenID Connect provider. Discovery, keys, PKCE and the checks of a token are the
 * library's.
 */
final class Provider {
  private static final int CONNECT_MILLIS = 2000;
  private static final int READ_MILLIS = 4000;
  private static final int LARGEST_KEY_SET = 200_000;
  private static final Duration MEMORY = Duration.ofHours(1);

  private record Discovered(OIDCProviderMetadata metadata, IDTokenValidator validator) {}

  private final SignIn settings;
  private final ClientID client;
  private final Secret secret;
  private final URI callback;
  private final Remembered<Discovered> discovered;
  private final Log log;

  Provider(SignIn settings, String callback, InstantSource clock, Log log) {
    if (settings.clientSecret() == null) {
      throw Refusal.invalid(Setting.OIDC_CLIENT_SECRET.variable(), "is not set");
    }
    this.settings = settings;
    this.client = new ClientID(settings.clientId());
    this.secret = new Secret(settings.clientSecret());
    this.callback = URI.create(callback);
    this.discovered = new Remembered<>(this::discover, MEMORY, clock);
    this.log = log;
  }

  /**
   * Asks the provider afresh, so that one which is down gives our page and not the browser's error.
   */
  String authorizationUrl(Attempt attempt) {
    OIDCProviderMetadata metadata = discovered.recent().metadata();
    var scope = new Scope("openid", "email", "profile");
    // Some providers give groups only for a scope of that name, and others refuse a scope that they
    // do not know.
    if (metadata.getScopes() != null && metadata.getScopes().contains(settings.groupsClaim())) {
      scope.add(settings.groupsClaim());
    }
    return new AuthenticationRequest.Builder(ResponseType.CODE, scope, client, callback)
        .endpointURI(metadata.getAuthorizationEndpointURI())
        .state(new State(attempt.state()))
        .nonce(new Nonce(attempt.nonce()))
        .codeChallenge(new CodeVerifier(attempt.verifier()), CodeChallengeMethod.S256)
        .build()
        .toURI()
        .toString();
  }

  /** Redeems the code in the provider's answer, whose state the caller has checked. */
  Claims finish(Attempt attempt, RequestFields answer) {
    Optional<String> error = answer.text("error");
    if (error.isPresent()) {
      throw refused("Your provider did not sign you in: " + Values.cut(error.get(), 60));
    }
    if (answer.text("iss").filter(issuer -> !issuer.equals(settings.issuer())).isPresent()) {
      throw refused("This answer is from another provider");
    }
    String code =
        answer
            .text("code")
            .filter(text -> !text.isBlank())
            .orElseThrow(() -> Refusal.missing("code"));
    Discovered provider = discovered.get();
    try {
      OIDCTokens tokens = redeem(provider.metadata(), code, attempt);
      IDTokenClaimsSet token =
          provider.validator().validate(tokens.getIDToken(), new Nonce(attempt.nonce()));
      var claims = new Claims(token.toJSONObject(), settings);
      URI userInfo = provider.metadata().getUserInfoEndpointURI();
      return claims.isComplete() || userInfo == null
          ? claims
          : claims.completedBy(userInfo(userInfo, tokens, token.getSubject()));
    } catch (BadJOSEException e) {
      log.fault(Metric.SIGN_IN_FAILURE, e);
      throw refused(
          "Your provider's token did not pass its checks. Whoever runs this service finds the cause"
              + " in its log");
    } catch (IOException | ParseException | JOSEException e) {
      throw unavailable(e);
    }
  }

  private OIDCTokens redeem(OIDCProviderMetadata metadata, String code, Attempt attempt)
      throws IOException, ParseException {
    List<ClientAuthenticationMethod> methods =
        requireNonNullElse(metadata.getTokenEndpointAuthMethods(), List.of());
    ClientAuthentication proof =
        methods.contains(ClientAuthenticationMethod.CLIENT_SECRET_POST)
                && !methods.contains(ClientAuthenticationMethod.CLIENT_SECRET_BASIC)
            ? new ClientSecretPost(client, secret)
            : new ClientSecretBasic(client, secret);
    var grant =
        new AuthorizationCodeGrant(
            new AuthorizationCode(code), callback, new CodeVerifier(attempt.verifier()));
    TokenResponse response =
        OIDCTokenResponseParser.parse(
            send(
                new TokenRequest.Builder(metadata.getTokenEndpointURI(), proof, grant)
                    .build()
                    .toHTTPRequest()));
    if (!response.indicatesSuccess()) {
      String cause = response.toErrorResponse().getErrorObject().getCode();
      if (OAuth2Error.INVALID_GRANT_CODE.equals(cause)) {
        throw refused("This sign-in has been used already, or took too long. Begin again");
      }
      throw new IOException("The token endpoint answered " + cause);
    }
    OIDCTokens tokens = ((OIDCTokenResponse) response).getOIDCTokens();
    if (tokens.getIDToken() == null) {
      throw new IOException("The token endpoint gave no ID token");
    }
    return tokens;
  }

  private static Map<String, Object> userInfo(URI endpoint, OIDCTokens tokens, Subject subject)
      throws IOException, ParseException, BadJOSEException {
    HTTPResponse answer =
        send(new UserInfoRequest(endpoint, tokens.getAccessToken()).toHTTPRequest());
    answer.ensureStatusCode(HTTPResponse.SC_OK);
    UserInfo info = UserInfo.parse(answer.getBody());
    if (!info.getSubject().equals(subject)) {
      throw new BadJOSEException("The userinfo endpoint answered about somebody else");
    }
    return info.toJSONObject();
  }

  private static HTTPResponse send(HTTPRequest request) throws IOException {
    request.setConnectTimeout(CONNECT_MILLIS);
    request.setReadTimeout(READ_MILLIS);
    request.setFollowRedirects(false);
    return request.send();
  }

  private Discovered discover() {
    try {
      var issuer = new Issuer(settings.issuer());
      OIDCProviderMetadata metadata =
          OIDCProviderMetadata.resolve(issuer, CONNECT_MILLIS, READ_MILLIS);
      if (!Stream.concat(
              Stream.of(
                  metadata.getAuthorizationEndpointURI(),
                  metadata.getTokenEndpointURI(),
                  metadata.getJWKSetURI()),
              Stream.ofNullable(metadata.getUserInfoEndpointURI()))
          .allMatch(address -> SignIn.isSafe(String.valueOf(address)))) {
        throw new IOException("The provider lacks an endpoint, or names one that is not HTTPS");
      }
      // Lambda freezes the thread that would refresh the keys ahead of time.
      JWKSource<SecurityContext> keys =
          JWKSourceBuilder.<SecurityContext>create(
                  metadata.getJWKSetURI().toURL(),
                  new DefaultResourceRetriever(CONNECT_MILLIS, READ_MILLIS, LARGEST_KEY_SET))
              .refreshAheadCache(false)
              .build();
      var signatures = new JWSVerificationKeySelector<>(JWSAlgorithm.Family.SIGNATURE, keys);
      return new Discovered(metadata, new IDTokenValidator(issuer, client, signatures, null));
    } catch (GeneralException | IOException e) {
      throw unavailable(e);
    }
  }

  private static Refusal refused(String detail) {
    return Refusal.of(Refusal.Reason.FORBIDDEN, detail);
  }

  private Refusal unavailable(Exception cause) {
    log.fault(Metric.SIGN_IN_FAILURE, cause);
    return Refusal.forNow(
        Refusal.Reason.PROVIDER_UNAVAILABLE,
        Duration.ofSeconds(30),
        "Your company's sign-in provider does not answer as it should. Short links, API keys and"
            + " people who are signed in already are not affected");
  }
}

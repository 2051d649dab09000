package dev.linklet.signin;

import dev.linklet.contract.member.NewMember;
import dev.linklet.core.settings.SignIn;
import dev.linklet.features.people.Identity;
import dev.linklet.features.people.Member;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the provider has said of a person, in the ways in which providers say it. */
record Claims(Map<String, Object> values, SignIn settings) {
  private static final int LONGEST_NAME = 100;

  /** Whether asking the provider's userinfo endpoint could add nothing. */
  boolean isComplete() {
    return email().isPresent()
        && verification().isPresent()
        && values.containsKey(settings.groupsClaim());
  }

  /** An address and the word on its verification come from the same source. */
  Claims completedBy(Map<String, Object> userInfo) {
    var all = new HashMap<>(userInfo);
    if (values.containsKey("email") && !values.get("email").equals(userInfo.get("email"))) {
      all.remove("email_verified");
    }
    all.putAll(values);
    return new Claims(all, settings);
  }

  Identity identity() {
    return new Identity(
        settings.issuer() + " " + values.get("sub"),
        email().filter(_email -> verification().orElse(settings.trustEmail())).orElse(null),
        text("name")
            .or(() -> text("preferred_username"))
            .map(name -> Labels.name("name", Values.cut(name, LONGEST_NAME), 2 * LONGEST_NAME))
            .orElse(null),
        groups());
  }

  /** For somebody whom no workspace admits. */
  String whomToAsk() {
    String advice;
    if (email().isEmpty()) {
      advice =
          "Your provider gave no e-mail address for you, and none of your groups has a role here."
              + " Ask whoever runs this service";
    } else if (identity().email() == null) {
      advice =
          "Your provider has not verified "
              + email().get()
              + ". Verify it there, or ask whoever runs this service";
    } else {
      advice =
          email().get()
              + " is not a member of any workspace. Ask an admin of your team's workspace to add"
              + " this address";
    }
    // Entra ID does this for somebody who is in very many groups.
    boolean groupsLeftOut =
        values.get("_claim_names") instanceof Map<?, ?> names
            && names.containsKey(settings.groupsClaim());
    return groupsLeftOut
        ? advice
            + ". You are in too many groups for your provider to list them, so they cannot admit"
            + " you"
        : advice;
  }

  private Optional<String> email() {
    return text("email")
        .filter(address -> address.length() <= NewMember.LONGEST_EMAIL)
        .map(Member::spelling);
  }

  /**
   * Empty if the provider says nothing. Cognito spells the flag as text, and Entra ID has a claim
   * of its own.
   */
  private Optional<Boolean> verification() {
    return Stream.of("email_verified", "xms_edov")
        .flatMap(name -> Stream.ofNullable(values.get(name)))
        .map(flag -> flag.toString().matches("(?i)true|1"))
        .reduce(Boolean::logicalAnd);
  }

  private List<String> groups() {
    Object claim = values.get(settings.groupsClaim());
    return (claim instanceof List<?> list ? list.stream() : Stream.ofNullable(claim))
        .map(String::valueOf)
        .toList();
  }

  private Optional<String> text(String name) {
    return values.get(name) instanceof String text && !text.isBlank()
        ? Optional.of(text)
        : Optional.empty();
  }
}

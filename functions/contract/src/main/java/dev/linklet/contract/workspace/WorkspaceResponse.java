package dev.linklet.contract.workspace;

import dev.linklet.contract.json.Doc;
import dev.linklet.core.actor.Scope;
import java.util.List;
import java.util.Map;

/** A workspace as the API shows it. */
public record WorkspaceResponse(
    String name,
    String title,
    @Doc("The caller's.") Scope role,
    List<String> domains,
    Map<String, Scope> groups,
    List<Channel> channels,
    boolean hasLogo) {}

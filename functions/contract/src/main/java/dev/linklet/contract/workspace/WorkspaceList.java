package dev.linklet.contract.workspace;

import java.util.List;

/** The workspaces that the caller may enter. */
public record WorkspaceList(List<WorkspaceResponse> workspaces) {}

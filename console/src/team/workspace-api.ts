import { answer, api } from "../api/client.ts";
import { session } from "../api/session.ts";
import type { Workspace, WorkspaceEdit } from "../api/types.ts";

export const ownWorkspace = () => ({ path: { name: session.workspace ?? "default" } });

export async function readOwnWorkspace(): Promise<Workspace> {
  const { workspaces } = await answer(api.GET("/api/v1/workspaces"));
  const own = workspaces.find(({ name }) => name === session.workspace);
  if (!own) throw new Error("This workspace is not listed yet.");
  return own;
}

export const editOwnWorkspace = (body: WorkspaceEdit): Promise<Workspace> =>
  answer(api.PATCH("/api/v1/workspaces/{name}", { params: ownWorkspace(), body }));

// Stored data in the forms that src/hosts/wasm/store/browser_storage.h asks for.

export function keyLines(keys: string[]): string {
  return keys.map((key) => `${key}\n`).join("");
}

function valueAt(root: unknown, path: string): unknown {
  const field = (object: unknown, name: string): unknown =>
    (object as Record<string, unknown> | null | undefined)?.[name];
  return path.split(".").reduce(field, root);
}

export function jsonFields(json: string, paths: string): string | null {
  try {
    const root: unknown = JSON.parse(json);
    return paths
      .split(" ")
      .map((path) => `${valueAt(root, path) ?? ""}\x1F`)
      .join("");
  } catch {
    return null;
  }
}

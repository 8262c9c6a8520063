// Stored data in the forms that src/hosts/wasm/store/browser_storage.h asks for.

export function keyLines(keys: string[]): string {
  return keys.map((key) => `${key}\n`).join("");
}

function field(object: unknown, name: string): unknown {
  return (object as Record<string, unknown> | null | undefined)?.[name];
}

export function fieldsOf(objects: unknown[], paths: string): string {
  const steps = paths.split(" ").map((path) => path.split("."));
  let fields = "";
  for (const object of objects) {
    for (const names of steps) {
      fields += `${names.reduce(field, object) ?? ""}\x1F`;
    }
  }
  return fields;
}

export function jsonFields(json: string, paths: string): string | null {
  try {
    return fieldsOf([JSON.parse(json)], paths);
  } catch {
    return null;
  }
}

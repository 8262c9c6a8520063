import type { JSX } from "preact";
import { useRef } from "preact/hooks";

export function FileButton({
  label,
  onFile,
}: {
  label: string;
  onFile: (file: File) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          currentTarget.value = "";
          if (file) {
            onFile(file);
          }
        }}
      />
    </>
  );
}

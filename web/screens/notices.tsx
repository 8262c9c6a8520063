// Short messages at the edge of the window.
import type { JSX } from "preact";
import { named, t } from "../i18n/text";
import { dismiss, notices } from "../notices";
import { useSignal } from "../signal";
import { IconButton } from "./icons";

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {useSignal(notices).map((notice) => (
        <div class="toast" key={notice}>
          {named("notice", notice)}
          <IconButton icon="close" label={t("close")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

// Short messages at the edge of the window.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/text";
import { useSignal } from "../signal";
import { storeFailed } from "../storage/store";
import { IconButton } from "./icons";

export function Notices(): JSX.Element {
  const failed = useSignal(storeFailed);
  const [dismissed, setDismissed] = useState(false);
  return (
    <div class="notices" role="status">
      {failed && !dismissed && (
        <div class="toast">
          {t("notice.no_storage")}
          <IconButton icon="close" label={t("close")} onClick={() => setDismissed(true)} />
        </div>
      )}
    </div>
  );
}

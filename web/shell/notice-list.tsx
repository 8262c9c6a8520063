// Short messages at the edge of the window.
import type { JSX } from "preact";
import { named, t } from "../i18n/text";
import { IconButton } from "../ui/icons";
import { dismiss, notices } from "../ui/notices";

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <div class="toast" key={notice}>
          {named("notice", notice)}
          {notice === "storage_full" && (
            <a class="button quiet" href="#/history?delete">
              {t("make_room")}
            </a>
          )}
          <IconButton icon="close" label={t("close")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

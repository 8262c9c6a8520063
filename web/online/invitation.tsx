// A room's link, to copy or to scan.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../i18n/text";
import { CopyButton } from "../ui/copy-button";
import { isServerPrivate, roomLink } from "./server";

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("online.qr")}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** Once both seats are taken, whoever opens the link watches. */
export function Invitation({ code, isFull }: { code: string; isFull: boolean }): JSX.Element {
  const link = roomLink(code);
  return (
    <section class="invitation">
      <QrCode text={link} />
      <div>
        <p>{t(isFull ? "online.invite_watchers" : "online.invite")}</p>
        <p class="room-link">{link}</p>
        <CopyButton label={t("online.copy")} text={() => link} />
      </div>
      {isServerPrivate && !isFull && <p class="about">{t("online.private")}</p>}
    </section>
  );
}

import type { JSX } from "preact";
import { t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { Incomplete } from "../offline/start";
import { Bar } from "../ui/bar";

interface Props {
  title: string;
  state: "loading" | "failed";
}

/** Stands in for a screen whose part is slow to arrive, or cannot be loaded. */
export function StandIn({ title, state }: Props): JSX.Element {
  useEdges((edge) => edge.down && steerMenu(edge.code));
  return (
    <div class="screen">
      <Bar title={title} />
      {state === "failed" ? (
        <Incomplete />
      ) : (
        <main class="unsupported">
          <p role="status">{t("loading")}</p>
        </main>
      )}
    </div>
  );
}

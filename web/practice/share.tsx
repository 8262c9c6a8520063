// Positions and studies in and out: as text, as links, as files and as a picture.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { named, t } from "../i18n/text";
import { openFile } from "../replay/source";
import { download, pack } from "../storage/files";
import { CopyButton } from "../ui/copy-button";
import { FileButton } from "../ui/file-button";
import { positionLink } from "../ui/route";
import { loadPasted, readPasted } from "./paste";
import { pictureOf } from "./picture";
import type { Practice } from "./practice";
import { notesOnLink } from "./study";

interface Props {
  practice: Practice;
}

function inFull(link: string): string {
  return new URL(link, location.href).href;
}

function CommunityLink({ practice, scope }: Props & { scope: "position" | "line" }): JSX.Element {
  const { game } = practice.session;
  const isPuzzle = game === "stones" && practice.summary.value.goal.length > 0;
  const group = scope === "line" ? "share.copy_line" : "share.copy_as";
  return (
    <CopyButton
      label={named(group, isPuzzle ? "puzzle" : game)}
      text={() => practice.study.link(scope).text}
      notes={() => practice.study.link(scope).notes}
    />
  );
}

function Opening({ practice }: Props): JSX.Element {
  const { revision } = practice.summary.value;
  const [draft, setDraft] = useState("");
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => setDraft(practice.text()), [revision]);
  // A whole position replaces the one in the box, rather than landing in the middle of it.
  const replaceDraft = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (typeof readPasted(pasted) === "function") {
      event.preventDefault();
      setDraft(pasted);
      setProblem("");
    }
  };
  return (
    <>
      <label>
        <span class="about">{t("share.about")}</span>
        <textarea
          rows={6}
          spellcheck={false}
          value={draft}
          aria-invalid={problem !== ""}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onPaste={replaceDraft}
        />
      </label>
      {problem && <small role="alert">{problem}</small>}
      <div class="pair">
        <button type="button" class="primary" onClick={() => setProblem(loadPasted(draft))}>
          {t("share.load")}
        </button>
        <FileButton label={t("share.open_file")} onFile={(file) => openFile(file, "practice")} />
      </div>
    </>
  );
}

export function SharePanel({ practice }: Props): JSX.Element {
  const { study, offers, session } = practice;
  const { is_one_position, length } = study.summary.value;
  void practice.summary.value; // The position changes with it.
  const savePicture = async (): Promise<void> =>
    download(`tsubu-${session.game}.png`, (await pictureOf(practice)) ?? "");
  return (
    <div class="share">
      <Opening practice={practice} />
      <h3>{t("share.position")}</h3>
      <div class="pair">
        <CopyButton label={t("share.copy_text")} text={() => practice.text()} />
        <CopyButton
          label={t("share.copy_link")}
          text={() => inFull(positionLink(practice.text("link")))}
          notes={notesOnLink}
        />
        {offers.has_links && <CommunityLink practice={practice} scope="position" />}
        <button type="button" onClick={savePicture}>
          {t("share.picture")}
        </button>
        <a class="button" href={positionLink(practice.text(), session.game)}>
          {t("share.play")}
        </a>
      </div>
      {!is_one_position && (
        <>
          <h3>{t("share.study")}</h3>
          <div class="pair">
            <CopyButton
              label={t("share.copy_study")}
              text={async () => inFull(`#/practice?z=${await pack(study.file("share"))}`)}
              notes={notesOnLink}
            />
            {offers.has_links && length > 1 && <CommunityLink practice={practice} scope="line" />}
            <button
              type="button"
              onClick={() => download(`tsubu-${session.game}.study`, study.file("share"))}
            >
              {t("download")}
            </button>
          </div>
        </>
      )}
    </div>
  );
}

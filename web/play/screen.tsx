// The screen on which any of the games is played for real.
import { untracked } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Backdrop } from "../board/backdrop";
import { CubeView } from "../board/cube-view";
import { Pad } from "../board/pad";
import { Scenery } from "../board/scenery";
import { expose } from "../board/script-interface";
import { HintButton } from "../coach/hint-strip";
import type { GameName } from "../core/catalogue";
import { describeError, named, t } from "../i18n/text";
import { SettingsButton } from "../settings/button";
import { helpSeen } from "../storage/settings";
import { Bar, MuteButton } from "../ui/bar";
import { IconButton } from "../ui/icons";
import { padShown } from "../ui/look";
import { variantName } from "../ui/modes";
import { Refusal } from "../ui/refusal";
import { address, linkFor, requestFrom } from "../ui/route";
import { Cards, TakeBackToast } from "./cards";
import { CoachBesideGame } from "./coach-panel";
import { useControls } from "./controls";
import { type GameChoice, GameController } from "./game-controller";
import { GestureTip, useGestureLesson } from "./gesture-lesson";

/** A game's board, with its gauges and controls around it. */
type Layout = ComponentType<{
  game: GameController;
  view: CubeView;
  /** Laid over a board that pieces fall into. */
  children: ComponentChildren;
}>;

interface BarProps {
  game: GameController;
  onModes: () => void;
  onHelp: () => void;
}

function PlayBar({ game, onModes, onHelp }: BarProps): JSX.Element {
  const { session, status } = game.presenter;
  const { phase } = status.value;
  const { request, closed } = game.state.value;
  const pausingFirst = (action: () => void) => (): void => {
    game.pause();
    action();
  };
  const mode = (
    <button type="button" class="quiet mode-name" title={t("mode")} onClick={pausingFirst(onModes)}>
      {request.daily
        ? `${t(closed ? "daily.closed_short" : "daily.short")} ${request.daily}`
        : variantName(session.variant)}
    </button>
  );
  return (
    <Bar title={named("game", session.game)} detail={mode}>
      <HintButton hints={game.hints} label={t("coach.ask_unranked")} />
      <MuteButton />
      <IconButton icon="help" label={t("how_to_play")} onClick={pausingFirst(onHelp)} />
      <SettingsButton tab="general" onOpen={() => game.pause()} />
      <IconButton
        icon={phase === "playing" ? "pause" : "play"}
        label={t(phase === "playing" ? "pause" : "play")}
        onClick={() => (phase === "playing" ? game.pause() : game.proceed())}
      />
    </Bar>
  );
}

// Help is offered on a first visit. Any key puts it away, and so does getting on with the game.
function useHelp(game: GameController): [boolean, (open: boolean) => void] {
  const seen = helpSeen[game.presenter.session.game];
  const [isFirstOwnGame] = useState(!seen.value && !game.state.peek().watched);
  const [open, setOpen] = useState(isFirstOwnGame);
  const { phase, totals } = game.presenter.status.value;
  const isUnderWay =
    phase === "playing" && (game.presenter.session.info.real_time || totals.moves !== 0);
  useLayoutEffect(() => setOpen((was) => was && !isUnderWay), [isUnderWay]);
  useLayoutEffect(() => seen.set(seen.value || (isFirstOwnGame && !open)), [seen, open]);
  return [open, setOpen];
}

function GameScreen({ game, Layout }: { game: GameController; Layout: Layout }): JSX.Element {
  const { presenter } = game;
  const name = presenter.session.game;
  const { phase } = presenter.status.value;
  const hasPad = padShown.value && presenter.session.info.real_time;
  const [help, setHelp] = useHelp(game);
  const [showsModes, setShowsModes] = useState(false);
  useLayoutEffect(() => setShowsModes(false), [phase]);
  const lesson = useGestureLesson(game);
  const cubeView = useMemo(() => new CubeView(presenter), [presenter]);
  const main = useRef<HTMLElement>(null);
  useControls(game, { ...cubeView.commands, hint: () => game.hints.more() }, () => setHelp(false));
  // The title and the pause card list the modes. The result has to make way for them.
  const openModes = (): void => {
    setHelp(false);
    setShowsModes((phase === "over" || lesson.isAsking) && !showsModes);
  };
  // After a click on the coach's buttons, the keys steer the game again.
  const handBackKeys = (event: MouseEvent): void => {
    if (event.detail > 0 && phase === "playing") {
      main.current?.focus({ preventScroll: true });
    }
  };

  // Taking the focus from whatever was pressed means that no game key can press it again.
  // The title's level buttons make a new game too, but may well be pressed again.
  const { serial } = game.state.value;
  const started = phase === "title" ? null : serial;
  useLayoutEffect(() => main.current?.focus({ preventScroll: true }), [phase, started]);

  return (
    <div
      class={`screen play ${name} ${phase} ${hasPad ? "with-pad" : ""} ${game.ghostQuery ? "with-ghost" : ""}`}
      onClickCapture={handBackKeys}
    >
      {name === "blocks" && <Backdrop presenter={presenter} />}
      {name === "stones" && <Scenery presenters={[presenter]} />}
      <PlayBar game={game} onModes={openModes} onHelp={() => setHelp(!help)} />
      <CoachBesideGame game={game} />
      <main ref={main} tabIndex={-1}>
        <Cards
          game={game}
          help={help}
          onCloseHelp={() => setHelp(false)}
          modes={showsModes}
          onCloseModes={() => setShowsModes(false)}
          asksControls={lesson.isAsking}
        />
        <Layout game={game} view={cubeView}>
          <GestureTip gesture={lesson.tip} />
        </Layout>
        {hasPad && <Pad presenter={presenter} />}
        <TakeBackToast game={game} />
      </main>
    </div>
  );
}

interface Props {
  name: GameName;
  query: URLSearchParams;
  Layout: Layout;
}

function choiceFrom(query: URLSearchParams): GameChoice {
  const visited = history.state as { save?: string } | null;
  return {
    save: query.get("save") ?? visited?.save ?? "",
    isNew: query.has("new"),
    isWatched: query.has("watch"),
    ghostQuery: query.has("ghost") ? query : undefined,
  };
}

/** Has a reload, or Back, find the game that is on the board. The result stops that. */
function followInAddress(game: GameController, query: URLSearchParams): () => void {
  const { hash, visit } = address.peek();
  // A race keeps its ghost through a reload, and begins anew only once.
  const opened = query.has("ghost") ? hash.replace(/&new=?(?=&|$)/, "") : hash;
  const isPlain = !/[?&](save|new|watch)\b/.test(opened);
  const firstDay = game.state.peek().request.daily;
  let last = isPlain ? hash : "";
  return game.state.subscribe(({ watched, save, request }) => {
    const link = isPlain && request.daily === firstDay ? opened : linkFor(request);
    // The address may already be that of a screen which is still loading.
    const isHere = address.peek().visit === visit;
    if (isHere && !watched && last !== link + save) {
      last = link + save;
      history.replaceState({ save }, "", link);
    }
  });
}

export function PlayScreen({ name, query, Layout }: Props): JSX.Element {
  const request = requestFrom(name, query);
  const [opened] = useState(() => untracked(() => GameController.open(request, choiceFrom(query))));
  useLayoutEffect(() => {
    if (!(opened instanceof GameController)) {
      return undefined;
    }
    const hide = expose(opened.presenter, () => opened.state.peek().best);
    const stopFollowing = followInAddress(opened, query);
    return () => {
      stopFollowing();
      hide();
      opened.presenter.close();
    };
  }, [opened]);
  return opened instanceof GameController ? (
    <GameScreen game={opened} Layout={Layout} />
  ) : (
    <Refusal
      title={named("game", request.game)}
      cause={describeError(opened)}
      href={`#/${request.game}`}
      label={t("new_game")}
    />
  );
}

// The screen on which any of the games is played for real.
import { untracked } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Backdrop } from "../board/backdrop";
import { CubeView } from "../board/cube-view";
import { Pad } from "../board/pad";
import { expose } from "../board/script-interface";
import { HintButton } from "../coach/hint-strip";
import type { GameName } from "../core/catalogue";
import { describeError, named, t } from "../i18n/text";
import { settingsTab } from "../settings/dialog";
import { helpSeen } from "../storage/settings";
import { Bar, MuteButton } from "../ui/bar";
import { IconButton } from "../ui/icons";
import { padShown } from "../ui/look";
import { variantName } from "../ui/modes";
import { Refusal } from "../ui/refusal";
import { linkFor, requestFrom } from "../ui/route";
import { Cards, TakeBackToast } from "./cards";
import { CoachBesideGame } from "./coach-panel";
import { useControls } from "./controls";
import { GameController } from "./game-controller";

/** A game's board, with its gauges and controls around it. */
type Layout = ComponentType<{ game: GameController; view: CubeView }>;

function PlayBar({ game, onHelp }: { game: GameController; onHelp: () => void }): JSX.Element {
  const { session, status } = game.presenter;
  const { phase } = status.value;
  const pausingFirst = (action: () => void) => (): void => {
    game.pause();
    action();
  };
  const mode = (
    <button type="button" class="quiet mode-name" title={t("mode")} onClick={() => game.pause()}>
      {game.request.daily
        ? `${t("daily.short")} ${game.request.daily}`
        : variantName(session.variant)}
    </button>
  );
  return (
    <Bar title={named("game", session.game)} detail={mode}>
      <HintButton hints={game.hints} label={t("coach.ask_unranked")} />
      <MuteButton />
      <IconButton icon="help" label={t("how_to_play")} onClick={pausingFirst(onHelp)} />
      <IconButton
        icon="settings"
        label={t("settings")}
        onClick={pausingFirst(() => {
          settingsTab.value = "general";
        })}
      />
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
  const cubeView = useMemo(() => new CubeView(presenter), [presenter]);
  const main = useRef<HTMLElement>(null);
  useControls(game, { ...cubeView.commands, hint: () => game.hints.more() }, () => setHelp(false));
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
      class={`screen play ${name} ${phase} ${hasPad ? "with-pad" : ""}`}
      onClickCapture={handBackKeys}
    >
      {name === "blocks" && <Backdrop presenter={presenter} />}
      <PlayBar game={game} onHelp={() => setHelp(!help)} />
      <CoachBesideGame game={game} />
      <main ref={main} tabIndex={-1}>
        <Cards game={game} help={help} onCloseHelp={() => setHelp(false)} />
        <Layout game={game} view={cubeView} />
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

export function PlayScreen({ name, query, Layout }: Props): JSX.Element {
  const request = requestFrom(name, query);
  const isWatched = query.has("watch");
  const [opened] = useState(() => untracked(() => GameController.open(request, isWatched)));
  useLayoutEffect(() => {
    if (!(opened instanceof GameController)) {
      return undefined;
    }
    const hide = expose(opened.presenter, () => opened.state.peek().best);
    let hasTakenOver = false;
    // Once the player has taken over, a reload should find their game and not start the coach's.
    const stopWatching = opened.state.subscribe(({ watched }) => {
      if (isWatched && !watched && !hasTakenOver) {
        hasTakenOver = true;
        history.replaceState(null, "", linkFor(opened.request));
      }
    });
    return () => {
      stopWatching();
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

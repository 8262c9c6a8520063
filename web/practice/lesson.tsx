// The lesson in hand, "show me", and the course that it belongs to.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { courseOf } from "../core/profile";
import { lessonProse } from "../i18n/lessons";
import { t } from "../i18n/text";
import { Icon } from "../ui/icons";
import { freeBoardLink, lessonLink } from "./address";
import { DrillList } from "./drills";
import type { Practice } from "./practice";
import { Solver } from "./solver";

function Course({ practice }: { practice: Practice }): JSX.Element {
  const { game, info } = practice.session;
  void practice.summary.value; // A lesson is marked as done with it.
  const course = courseOf(game);
  const done = course.filter((lesson) => lesson.done);
  const current = practice.progress.value.lesson;
  return (
    <nav class="course" aria-label={t("lessons")}>
      <h3>
        {t("lessons")}
        <span>{`${done.length} / ${course.length}`}</span>
      </h3>
      {course.map((lesson, index) => (
        <a key={lesson.id} href={lessonLink(lesson.id)} aria-current={lesson.id === current}>
          <span class={lesson.done ? "badge done" : "badge"}>
            {lesson.done ? <Icon name="tick" /> : index + 1}
          </span>
          {lessonProse(lesson.id, "title")}
          {lesson.done && <span class="unseen">{t("verdict.solved")}</span>}
        </a>
      ))}
      <a href={freeBoardLink(game, info.variants[0])}>
        <span class="badge">
          <Icon name="plus" />
        </span>
        {t("free_board")}
      </a>
    </nav>
  );
}

export function LessonPanel({
  practice,
  onShow,
}: {
  practice: Practice;
  onShow: () => void;
}): JSX.Element {
  const { edited, goal } = practice.summary.value;
  const [hinted, setHinted] = useState(false);
  const progress = practice.progress.value;
  const lesson = edited ? null : progress.lesson;
  const kind = progress.retry && !edited ? "drill" : "free_board";
  return (
    <>
      <div class="lesson">
        <h2>{lesson ? lessonProse(lesson, "title") : t(goal.length > 0 ? "puzzle" : kind)}</h2>
        <p>{lesson ? lessonProse(lesson, "text") : t(`about_${kind}`)}</p>
        {lesson && hinted && (
          <p class="hint" role="status">
            {lessonProse(lesson, "hint")}
          </p>
        )}
        <Solver practice={practice} onShow={onShow}>
          {lesson !== null && (
            <button type="button" aria-pressed={hinted} onClick={() => setHinted(!hinted)}>
              {t("hint")}
            </button>
          )}
        </Solver>
      </div>
      <DrillList practice={practice} />
      <Course practice={practice} />
    </>
  );
}

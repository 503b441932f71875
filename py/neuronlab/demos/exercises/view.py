"""The frame around every step: the card with the story and the question, the neuron, and the student's record."""

from neuronlab.course import card, record_panel
from neuronlab.course.builtin import name_of
from neuronlab.demos.exercises import contents, designing, impossible, predicting, words
from neuronlab.demos.exercises.bench import BenchView, picker
from neuronlab.demos.exercises.state import BUILD, State
from neuronlab.ui import controls
from neuronlab.ui.html import Child, h, say


class View(BenchView[State]):
    def render(self) -> Child:
        state, task = self.state, self.state.task
        if state.shows_contents:
            return contents.render(state)
        part = predicting if task.changes else designing if state.step == BUILD else impossible
        scene = part.scene(state)
        return [
            card.card(
                name_of(state.chosen),
                scene.verdict,
                head=[
                    not state.is_alone and picker(state, state.progress.finished),
                    h("h2", h("bdi", self.shared_title()), id="task-title", tabindex=-1),
                    h(
                        "div.task-tools",
                        bool(state.set.tasks) and card.whole_set("open_exercise"),
                        controls.button("Another like this", "another"),
                        controls.ending(),
                    ),
                ],
                story=part is not impossible and h("p.story", task.story, dir="auto"),
                question=scene.question,
                answer=h(
                    "div.row",
                    scene.answers,
                    id="answers",
                    tabindex=-1,
                    role="group",
                    aria_label="Your answer",
                    aria_describedby="task-question",
                ),
                feedback=scene.feedback,
            ),
            h("div.stage", scene.picture, controls.status(state, scene.status, scene.arithmetic), scene.side),
            h("div.row", self._progress_note(), controls.more(record_panel.panel(state), label="Your record")),
        ]

    def _progress_note(self) -> Child:
        state, progress = self.state, self.state.progress
        if warning := record_panel.warning(state):
            return warning
        if progress.has_other_version(state.chosen) and not state.done.is_started:
            return h("p.note.warning", words.CHANGED)
        done, total = str(sum(progress.finished)), str(len(state.set.items))
        return h("p.note", say(words.KEPT, title=h("bdi", state.set.title), done=done, total=total))

    def shared_link(self) -> tuple[str, str]:
        pairs = self.state.link().split("&")
        return "", "&".join(pair for pair in pairs if pair.partition("=")[0] in State.kept_on_reset)

    def shared_title(self) -> str:
        state = self.state
        title = state.set.title if state.shows_contents else state.chosen.title
        return words.PRACTICE_TITLE.format(title=title, seed=state.practice) if state.practice else title

    def share_note(self) -> str:
        return words.SHARE_NOTE

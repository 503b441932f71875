"""The frame around every step: the exercises to choose from, the story, the question, and the student's record."""

from neuronlab.course import work
from neuronlab.demos.exercises import designing, impossible, keeping, predicting, words
from neuronlab.demos.exercises.bench import picker
from neuronlab.demos.exercises.state import BUILD, State
from neuronlab.ui import controls
from neuronlab.ui.html import Child, h
from neuronlab.ui.view import DemoView


class View(DemoView[State]):
    def render(self) -> Child:
        state, task = self.state, self.state.task
        part = predicting if task.changes else designing if state.step == BUILD else impossible
        scene = part.scene(state)
        progress = state.progress
        heading = h("h2", f"{state.exercise}. ", h("bdi", self.shared_title()), id="task-title", tabindex=-1)
        answers = h("div.row", scene.answers, id="answers", tabindex=-1, role="group", aria_label="Your answer")
        return [
            controls.toolbar(
                picker(state, lambda exercise: work.is_done(exercise, progress.work(exercise))),
                controls.button("Another like this", "another"),
            ),
            h("div.story", heading, h("p", task.story, dir="auto")),
            h(
                "div.stage",
                scene.picture,
                scene.side,
                h("div.asking", controls.status(state, scene.sentence, scene.arithmetic), answers, id="asking"),
                scene.below,
            ),
            h("div.row", keeping.progress_note(state), keeping.record_panel(state)),
        ]

    def shared_link(self) -> tuple[str, str]:
        pairs = self.state.link().split("&")
        return "", "&".join(pair for pair in pairs if pair.partition("=")[0] in State.kept_on_reset)

    def shared_title(self) -> str:
        state = self.state
        title = state.chosen.title
        return words.PRACTICE_TITLE.format(title=title, seed=state.practice) if state.practice else title

    def share_note(self) -> str:
        return words.SHARE_NOTE

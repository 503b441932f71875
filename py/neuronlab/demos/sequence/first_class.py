"""The manual's 75-minute class, as a sequence."""

from neuronlab.ui.slides import Slide

FIRST_CLASS = (
    Slide("biology.html", "Which part of the cell is the weight? Which is the bias?"),
    Slide("perceptron.html", "The weather is good, yet you stay at home. What single change gets you there?"),
    Slide("perceptron.html#x1=0&x2=1&x3=1&threshold=3.5", "Rain, but company and a train. Do you go?", True),
    Slide("exercises.html#exercise=4", "In pairs: the umbrella. Predict each change before you make it."),
    Slide("exercises.html#exercise=6", "In pairs: find weights for going on a run."),
    Slide("exercises.html#exercise=8", "In pairs: the staircase light. Who has it working?"),
    Slide("boundary.html#data=xor", "The staircase as a picture. Where would you put the line?"),
    Slide("activations.html", "A step cannot say how close it was. Which of these curves can?"),
    Slide("depth.html", "What do two straight lines in a row make?", True),
    Slide("descent.html#at=3", "A learning rate of 0.1 creeps downhill."),
    Slide("descent.html#eta=1&at=3", "Will a learning rate of 1 get there ten times faster?", True),
    Slide("training.html#at=1", "Step on, one example at a time. When it is on the correct side, will the line move?"),
    Slide("faces.html", "One neuron, with a weight for each pixel, learns to find faces."),
    Slide(
        "faces.html#shuffle=1", "The labels are shuffled. How well will it do on pictures that it has not seen?", True
    ),
    Slide("record.html", "The minute paper: what is clearest now, and what is still muddy?"),
)

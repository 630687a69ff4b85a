"""What each of the lab's controls and tools does, in a sentence or two."""

SOLDIERS = "Each cell is a soldier, who may change sides."
WELCOME = f"{SOLDIERS}\nChoose any control, to read here what it does."

CONTROLS = {
    "Brush": "How wide your paint is, in cells.",
    "Zoom": "Look closer, to see each soldier. Then the Move tool slides the field about.",
    "Static": "The original rule. The armies mix together, and nobody wins.",
    "Voter": "A rule where each soldier copies one neighbour. The bigger army wins more often.",
    "Conquest": "A rule where friends count for more. Fronts stay sharp, and one army can win.",
    "Wrap": "Joins each edge of the field to the opposite one, so soldiers fight across it.",
    "Base": "How brave soldiers are. In an even fight, one keeps its side {base:g} times in 101.",
    "Weight": "How much friends matter. Each one nearby adds {weight:g} to a soldier's chance, "
    "and each enemy takes {weight:g}.",
    "Speed": "How many steps are fought each second.",
    "Hold": "Stops the war, or lets it go on. You can still paint while it is stopped.",
    "One step": "Stops the war, and lets every soldier roll the dice just once.",
    "Scenes": "Choose another war to start from, such as a siege.",
    "Halves": "Clears the field and starts again, with Blue on the left and Orange on the right.",
    "Random": "Clears the field and starts again, with the soldiers all mixed up.",
    "Record": "Films the field as a GIF, a little video to keep, until you press Stop.",
}

TOOLS = {  # by name
    "Paint blue": "Adds blue soldiers.",
    "Paint orange": "Adds orange soldiers.",
    "Paint walls": "Builds walls, which no army can cross.",
    "Blue commander": "Helps Blue win the fights inside its ring.",
    "Orange commander": "Helps Orange win the fights inside its ring.",
    "Move": "Moves commanders, and the view when you zoom in.",
}

# How to use a tool, by its job.
BY_MOUSE = {
    "paint": "Drag to paint. Right-drag to pan, and scroll to zoom.",
    "command": "Click to place, drag to move, click again to remove.",
    "move": "Drag the field or a commander. Scroll to zoom.",
}
BY_TOUCH = {
    "paint": "Drag on the field to paint.",
    "command": "Tap to place, drag to move, tap again to remove.",
    "move": "Drag the field or a commander.",
}
BY_CURSOR = {
    "paint": "Hold the button down and move, to paint.",
    "command": "Press to place, hold to move, press again to remove.",
    "move": "Move to pan. Hold the button to carry a commander.",
}

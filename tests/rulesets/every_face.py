"""Plays something once for every way in which its dice can fall."""


def every_fall(play, negligible=0):
    """Gives each chance and result. `play` takes a die; below `negligible`, its further faces are all 1."""
    waiting = [()]
    while waiting:
        script, fallen, chance = waiting.pop(), [], [1.0]

        def die(sides, script=script, fallen=fallen, chance=chance):
            if len(fallen) < len(script):
                face = script[len(fallen)]
            elif chance[0] < negligible:
                return 1
            else:
                face = 1
                waiting.extend((*fallen, other) for other in range(2, sides + 1))
            fallen.append(face)
            chance[0] /= sides
            return face

        result = play(die)
        yield chance[0], result


class Only:
    """Dice that vary for these purposes. The others show 1, or the faces given for them, in turn."""

    def __init__(self, die, purposes, **faces):
        self.die, self.purposes, self.faces = die, purposes, faces

    def roll(self, roller, purpose, action=""):
        faces = iter(self.faces.get(purpose, ()))
        return self.die if purpose in self.purposes else lambda sides: next(faces, 1)

"""The player of .ci/screen-reader: types moves, and holds Orca's speech against the saved game."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

SOWMILL, RULES, ORCA_LOG, SKIPPED = sys.argv[1:]
SOWING = RULES == "obridjie"
# Only a trial that is failing waits this many seconds.
PATIENCE = 120
INTERRUPTED = "<interrupted>"
# How any move or capture is worded, so that one too many is noticed as well.
EVENT = re.compile(
    r"(?:You|Computer) (?:played pit \w|places? on \w\d|moves? from \w\d to \w\d"
    r"|takes? (?:[a-g]\d|\d+)(?=\.)|(?:are|is) blocked and pass)"
)

log = open(ORCA_LOG, errors="replace")
log.seek(int(SKIPPED))
logged = ""
engine = subprocess.Popen([SOWMILL, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def with_totals(text):
    """Rewrites what is said of each captured four as one total for each side, the mover's first."""
    played = re.search(r"(You|Computer) played pit \w[^.]*\.(.*)", text)
    if not played:
        return text
    totals = {played[1]: 0, "Computer" if played[1] == "You" else "You": 0}
    for taker in re.findall(r"so it goes to (you|Computer)", played[2]):
        totals[taker.capitalize()] += 4
    for taker, seeds in re.findall(r"(You|Computer) takes? (\d+)", played[2]):
        totals[taker] += int(seeds)
    said = "".join(f" {who} take{'s' * (who != 'You')} {seeds}." for who, seeds in totals.items() if seeds)
    return text[: played.start(2)] + said + text[played.end(2) :]


def speech():
    """Orca's utterances so far, and where it broke off."""
    global logged
    logged += log.read()
    found = re.finditer(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{|Interrupting presentation", logged, re.S)
    return [with_totals(match[1]) if match[1] is not None else INTERRUPTED for match in found]


def fail(reason):
    sys.exit(f"{reason}\nThe saved moves: {saved_moves()}\nThe last speech: {speech()[-12:]}")


def wait(what, test):
    deadline = time.monotonic() + PATIENCE
    while not test():
        if time.monotonic() > deadline:
            fail(f"waited in vain for {what}")
        time.sleep(0.05)


def hear(text, since):
    wait(repr(text), lambda: text in " ".join(speech()[since:]))


def press(keys, *answers):
    since = len(speech())
    subprocess.run(["xdotool", "key", *keys.split()], check=True)
    for answer in answers:
        hear(answer, since)


def tab(what, *unheeded):
    since = len(speech())
    press("Tab")
    wait(what, lambda: set(speech()[since:]) - {INTERRUPTED, *unheeded})


def next_control():
    tab("the next control", "tab")


def focus_a_control():
    """While the window itself has the focus, Orca 48 may follow a key's change of focus in silence."""
    tab("a control or the key's echo")
    next_control()


def saved_moves():
    for file in Path(os.environ["SOWMILL_HOME"], "games").glob("*.ron"):
        return re.findall(r'"(.*?)"', re.search(r"moves: \[(.*?)\]", file.read_text(), re.S)[1])
    return []


def ask(moves, command, answer):
    print(f"game {RULES}\nposition startpos moves {' '.join(moves)}\n{command}", file=engine.stdin, flush=True)
    for line in engine.stdout:
        if line.startswith(answer):
            return line.removeprefix(answer).strip()
        if line.startswith("error"):
            fail(line)
    fail("the engine has ended")


def status(moves):
    """The position, the legal moves and the result."""
    position, legal, result = ask(moves, "status", "position").split(" | ")
    return position, legal.split()[1:], result.split()[1]


def events(moves):
    """What must be said of the last of these moves. The person moves first."""
    mover, move = (len(moves) - 1) % 2, moves[-1]
    does = lambda side, verb: f"Computer {verb}s" if side else f"You {verb}"
    if SOWING:
        before, after = (status(line)[0].split("-")[12:14] for line in (moves[:-1], moves))
        gains = [(side, int(after[side]) - int(before[side])) for side in (mover, 1 - mover)]
        taken = [f"{does(side, 'take')} {seeds}" for side, seeds in gains if seeds]
        return [f"{['You', 'Computer'][mover]} played pit {move}", *taken]
    if move == "pass":
        return [f"{['You are', 'Computer is'][mover]} blocked and pass"]
    way, *taken = move.split("x")
    step = f"{does(mover, 'move')} from {way.replace('-', ' to ')}" if "-" in way else f"{does(mover, 'place')} on {way}"
    return [step, *(f"{does(mover, 'take')} {point}" for point in taken)]


def without_previews(utterances):
    return [line for text in utterances for line in text.splitlines() if " ends in pit " not in line and "never ends" not in line]


def play():
    """Plays to the end, and returns the moves and all that had to be said of them."""
    moves, expected, start = [], [], len(speech())
    spoken = lambda: EVENT.findall("\n".join(without_previews(speech()[start:])))
    while status(moves)[2] == "*":
        legal = status(moves)[1]
        if len(moves) % 2 == 0 and legal != ["pass"]:
            since = len(speech())
            move = legal[0] if SOWING else ask(moves, "go depth 3", "bestmove")
            subprocess.run(["xdotool", "type", re.sub("[-x]", "", move).lower()], check=True)
        wait("the next saved move", lambda: len(saved_moves()) > len(moves))
        moves = saved_moves()[: len(moves) + 1]
        expected += events(moves)
        wait(f"{events(moves)} after {moves[-1]}", lambda: len(spoken()) >= len(expected))
        if spoken()[: len(expected)] != expected:
            fail(f"Orca said {spoken()[-6:]}, not {expected[-6:]}")
        # No key is pressed after the person's move has been spoken, so nothing may break in.
        turn = speech()[since:]
        first = next((place for place, text in enumerate(turn) if EVENT.match(text)), len(turn))
        if INTERRUPTED in turn[first:]:
            fail("a move was cut short")
    hear({"1-0": "You win", "0-1": "Computer wins", "1/2-1/2": "raw"}[status(moves)[2]], since)
    if spoken() != expected:
        fail(f"Orca said too much: {spoken()[len(expected):]}")
    return moves, expected


def try_the_controls(moves):
    for _ in range(2):
        press("ctrl+j", *events(moves))
    if not SOWING:
        return press("ctrl+b", "White: ", "Black: ")
    pits = status(moves)[0].split("-")
    press("ctrl+b", "South: " + ", ".join(f"{pit} {seeds}" for pit, seeds in zip("ABCDEF", pits)))
    focus_a_control()
    press("ctrl+comma", "Settings", "dialog")
    press("Tab", "Animation", "Slow")
    press("Escape", "Sowmill")
    press("ctrl+shift+r", "Computer (level 1)")
    press("Right", f"played pit {moves[0]}")
    press("Right", f"played pit {moves[1]}")
    focus_a_control()
    press("ctrl+n", "dialog")
    tabs = 0
    while "combo box" not in " ".join(speech()[-6:]) and tabs < 20:
        tabs += 1
        next_control()
    hear("Who plays South, A person", 0)


hear("– Sowmill", 0)
# One game is played with a pit in focus, and the other with nothing.
if SOWING:
    press("Left", "Pit A, 4 seeds")
moves, expected = play()
try_the_controls(moves)
print(f"spoke all {len(moves)} moves, {len(expected) - len(moves)} captures and the result in {RULES}")

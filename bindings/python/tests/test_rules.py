"""Random positions, drills and tours, beside a search over python-chess's legal moves.

The search knows no rule of its own but those that chess lacks: the other side passes, a capture
needs a goal or a stop, and a king is never taken.
"""

import random
import subprocess
from collections import Counter
from itertools import pairwise

import chess
import pytest

import knight_moves as km

pytestmark = pytest.mark.filterwarnings("error", "ignore:(the tour cannot reach|stop |there )")

REFUSED = "refused"


def moves_on(board, at, targets, *, safe, horse):
    """Each square that the knight may go to, with the board after the other side has passed."""
    for move in board.generate_legal_moves(chess.BB_SQUARES[at]):
        to, taken = move.to_square, board.piece_at(move.to_square)
        if taken and (to not in targets or taken.piece_type == chess.KING):
            continue
        across, up = to % 8 - at % 8, to // 8 - at // 8
        if horse and board.piece_at(at + int(across / 2) + 8 * int(up / 2)):
            continue
        after = board.copy(stack=False)
        after.push(move)
        after.turn = board.turn
        if not (safe and after.is_attacked_by(not board.turn, to)):
            yield to, after


def with_knight(board, start, colour):
    board = board.copy()
    board.turn = colour
    board.set_piece_at(start, chess.Piece(chess.KNIGHT, colour))
    return board


def shortest(board, start, goals, stops=(), **rules):
    """Every shortest route that lands on all the stops, and ends on a goal if there is one."""
    targets, stops = {*goals, *stops}, frozenset(stops)
    ring = {(start, stops - {start}, board.occupied): (board, [(start,)])}
    seen = set(ring)
    while ring:
        done = [key for key in ring if not key[1] and (not goals or key[0] in goals)]
        if done:
            return sorted(route for key in done for route in ring[key][1])
        following = {}
        for (at, left, _), (now, routes) in ring.items():
            for to, after in moves_on(now, at, targets, **rules):
                key = (to, left - {to}, after.occupied)
                # Tours are too many to list, so one route stands for each of their states.
                if key not in seen and not (stops and key in following):
                    following.setdefault(key, (after, []))[1].extend((*it, to) for it in routes)
        ring = following
        seen.update(ring)
    return []


def shortest_via(board, start, stops, **rules):
    """Every shortest route that lands on the stops in order. Only the next stop may be captured."""

    def done_on(at, done):
        return done_on(at, done + 1) if stops[done : done + 1] == [at] else done

    ring, seen = {(start, done_on(start, 0)): (board, [(start,)])}, set()
    while ring and (stops[-1], len(stops)) not in ring:
        seen.update(ring)
        following = {}
        for (at, done), (now, routes) in ring.items():
            for to, after in moves_on(now, at, {stops[done]}, **rules):
                if (key := (to, done_on(to, done))) not in seen:
                    following.setdefault(key, (after, []))[1].extend((*it, to) for it in routes)
        ring = following
    return sorted(ring[stops[-1], len(stops)][1]) if ring else []


def replay(board, route, goals, stops=(), **rules):
    assert set(stops) <= set(route) and (not goals or route[-1] in goals)
    for at, to in pairwise(route):
        board = dict(moves_on(board, at, {*goals, *stops}, **rules))[to]


class Case:
    """A position, a start and the settings. Most have a line that leads to the knight's king."""

    def __init__(self, dice):
        self.dice, self.board = dice, chess.Board(None)
        # In a crowd, a piece often stands on a leg or in a line.
        crowd = [it for it in chess.SQUARES if chess.square_distance(it, chess.D4) <= 2]
        room = dice.choice([chess.SQUARES, crowd])
        self.start, king, other_king, *spare = dice.sample(room, 20)
        colour, self.line = dice.choice(chess.COLORS), []
        for square in spare[: dice.choice([0, 2, 4, 6, 10])]:
            role = dice.choice([chess.PAWN] * 4 + list(range(chess.KNIGHT, chess.KING)))
            self.board.set_piece_at(square, chess.Piece(role, colour != (dice.random() < 0.75)))
        if dice.random() < 0.6:
            self.board.set_piece_at(king, chess.Piece(chess.KING, colour))
            self.board.set_piece_at(other_king, chess.Piece(chess.KING, not colour))
            self.aim_at(king, not colour)
        self.rules = {"safe": dice.random() < 0.4, "horse": dice.random() < 0.35}
        kind = dice.choice(["standing", "standing", "standing", "set down", "either colour"])
        written = with_knight(self.board, self.start, colour) if kind == "standing" else self.board
        side = "" if kind == "either colour" else " " + "bw"[colour != (kind == "standing")]
        self.fen = written.board_fen() + side
        colours = chess.COLORS if kind == "either colour" else [colour]
        self.boards = [with_knight(self.board, self.start, it) for it in colours]
        self.leaper = "horse" if self.rules["horse"] else "knight"
        self.solver = km.Solver(fen=self.fen, safe=self.rules["safe"], leaper=self.leaper)

    def aim_at(self, king, colour):
        """A queen's line goes through the start, or through a square that the knight can reach."""
        neighbours = chess.SquareSet(chess.BB_KNIGHT_ATTACKS[self.start])
        through = self.dice.choice([self.start, *neighbours])
        ends = [it for it in chess.SQUARES if through in chess.SquareSet.between(king, it)]
        if ends := [it for it in ends if it != self.start]:
            self.board.set_piece_at(self.dice.choice(ends), chess.Piece(chess.QUEEN, colour))
            self.line = [through]
            if through != self.start and self.dice.random() < 0.5:
                self.board.set_piece_at(through, chess.Piece(chess.PAWN, colour))

    def squares(self, count):
        """Most of them hold a piece of the other side, or lie in the queen's line."""
        enemies = list(chess.SquareSet(self.board.occupied_co[not self.boards[0].turn]))
        pools = [chess.SQUARES, self.line, list(self.board.piece_map()), enemies, enemies]
        pools = [pool for pool in pools if pool]
        return {self.dice.choice(self.dice.choice(pools)) for _ in range(count)}

    def routes(self, goals, stops=()):
        return [shortest(it, self.start, goals, stops, **self.rules) for it in self.boards]

    def check_route(self, route, length, goals, stops=()):
        if length in (None, REFUSED):
            assert route == length
        else:
            assert (route[0], len(route) - 1) == (self.start, length)
            for board in self.boards:
                replay(board, route, goals, stops, **self.rules)

    def printed_route(self, goals, stops=()):
        flags = ["--fen", self.fen, "--leaper", self.leaper] + ["--safe"] * self.rules["safe"]
        flags += ["--visit", ",".join(map(chess.square_name, stops))] if stops else []
        ends = map(chess.square_name, [self.start, *goals])
        command = ["knight", "route", *flags, *ends]
        run = subprocess.run(command, check=False, capture_output=True, text=True)
        if run.returncode == 0:
            assert not run.stderr
            return [chess.parse_square(name) for name in run.stdout.split()]
        return None if run.returncode == 1 else REFUSED


def asked(question, *squares, **keywords):
    try:
        return question(*squares, **keywords)
    except ValueError as error:
        assert "side to move" in str(error)
        return REFUSED


def agreed(value, each):
    """A trip is refused unless both colours have the same shortest routes."""
    first, *others = each
    return REFUSED if any(it != first for it in others) else value(first) if first else None


def length(routes):
    return len(routes[0]) - 1


def kind(answer):
    return answer if answer in (None, REFUSED) else "found"


def as_set(answer):
    return set(answer) if isinstance(answer, list) else answer


def test_every_question_about_a_trip():
    dice, kinds = random.Random(29), Counter()
    for _ in range(400):
        case = Case(dice)
        goals = case.squares(dice.choice([1, 1, 3]))
        solver, ends, each = case.solver, (case.start, goals), case.routes(goals)
        moves = agreed(length, each)
        kinds[kind(moves)] += 1
        assert asked(solver.distance, *ends) == moves, case.fen
        assert asked(solver.count_routes, *ends) == agreed(len, each)
        listed = asked(solver.all_routes, *ends)
        listed = listed if listed == REFUSED else sorted(map(tuple, listed)) or None
        assert listed == agreed(list, each)
        firsts = agreed(lambda routes: {it[1] for it in routes if len(it) > 1}, each)
        assert as_set(asked(solver.best_moves, *ends)) == firsts
        lasts = agreed(lambda routes: {it[-1] for it in routes}, each)
        assert as_set(asked(solver.nearest, *ends)) == lasts
        case.check_route(asked(solver.route, *ends), moves, goals)
        case.check_route(case.printed_route(goals), moves, goals)
    assert kinds["found"] > 150 and kinds[None] > 50 and kinds[REFUSED] > 10


def test_fields_and_batches():
    dice, answered = random.Random(30), 0
    for _ in range(25):
        case = Case(dice)
        each = [case.routes([goal]) for goal in chess.SQUARES]
        moves = [agreed(length, routes) for routes in each]
        field = asked(case.solver.distance_field, case.start)
        batch = asked(case.solver.distances, case.start, chess.SQUARES, square_numbers=True)
        assert (batch if isinstance(batch, str) else batch.tolist()) == (
            REFUSED if REFUSED in moves else moves
        )
        if isinstance(field, str):
            assert REFUSED in moves
        else:
            for found, routes in zip(field.ravel().tolist(), each, strict=True):
                assert {found} == {agreed(length, [it]) for it in routes}, case.fen
            answered += 1
    assert answered > 15


def test_drills_and_tours():
    dice, kinds = random.Random(31), Counter()
    for _ in range(400):
        case = Case(dice)
        stops = case.squares(dice.randint(1, 4)) | ({case.start} if dice.random() < 0.1 else set())
        goals = dice.choice([set(), set(), {case.start}, case.squares(1)])
        ends = (case.start, goals or None)
        moves = asked(case.solver.distance, *ends, visit=stops)
        kinds[kind(moves)] += 1
        lengths = {agreed(length, [routes]) for routes in case.routes(goals, stops)}
        if moves == REFUSED:
            assert len(case.boards) == 2 and lengths != {None}, case.fen
        else:
            assert lengths == {moves}, case.fen
        case.check_route(asked(case.solver.route, *ends, visit=stops), moves, goals, stops)
        case.check_route(case.printed_route(goals, stops), moves, goals, stops)
    assert kinds["found"] > 40 and kinds[None] > 40 and kinds[REFUSED] > 3


def test_stops_in_order():
    dice, kinds = random.Random(33), Counter()
    for _ in range(400):
        case = Case(dice)
        pool = [*case.squares(3), case.start]
        stops = [dice.choice(pool) for _ in range(dice.randint(2, 3))]
        each = [shortest_via(it, case.start, stops, **case.rules) for it in case.boards]
        ends, via = dice.choice([((case.start,), stops), ((case.start, stops[-1]), stops[:-1])])
        names = [chess.square_name(it) for it in via]
        moves = asked(case.solver.distance, *ends, via=names)
        kinds[kind(moves)] += 1
        assert moves == agreed(length, each), case.fen
        assert asked(case.solver.count_routes, *ends, via=names) == agreed(len, each)
        if kind(moves) == "found":
            assert sorted(map(tuple, case.solver.all_routes(*ends, via=names))) == each[0]
            assert tuple(case.solver.route(*ends, via=names)) in each[0]
    assert kinds["found"] > 80 and kinds[None] > 80 and kinds[REFUSED] > 3


def test_rings_and_puzzles():
    dice, drawn = random.Random(34), 0
    for _ in range(25):
        case = Case(dice)
        board, moves = case.boards[0], dice.randint(1, 4)
        routes = {it: shortest(board, case.start, [it], **case.rules) for it in chess.SQUARES}
        lengths = {goal: length(it) for goal, it in routes.items() if it}
        solver = km.Solver(fen=board, safe=case.rules["safe"], leaper=case.leaper)
        assert dict(enumerate(solver.ring_sizes(case.start))) == Counter(lengths.values())
        for unique in (False, True):
            trips = [
                map(chess.parse_square, it)
                for it in solver.puzzles(moves, count=999, unique=unique)
            ]
            trips = [tuple(it) for it in trips]
            assert all(start in board.pieces(chess.KNIGHT, board.turn) for start, _ in trips)
            goals = [it for it in lengths if lengths[it] == moves]
            goals = [it for it in goals if len(routes[it]) == 1 or not unique]
            assert sorted(goal for start, goal in trips if start == case.start) == goals
            drawn += len(goals)
    assert drawn > 100


@pytest.mark.parametrize("leaper", ["knight", "horse"])
def test_capturing_every_pawn(leaper):
    """The knight keeps to safe squares, and the horse's pawns stand close, on each other's legs."""
    dice, lengths = random.Random(32), []
    rules = {"safe": leaper == "knight", "horse": leaper == "horse"}
    room = range(chess.A2, chess.A8) if leaper == "knight" else range(chess.A4, chess.A6)
    for _ in range(30):
        start, *pawns = dice.sample(room, 6)
        board = chess.Board(None)
        board.set_piece_map(dict.fromkeys(pawns, chess.Piece(chess.PAWN, chess.BLACK)))
        board = with_knight(board, start, chess.WHITE)
        moves = agreed(length, [shortest(board, start, [], pawns, **rules)])
        route = km.route(start, visit=set(pawns), fen=board, safe=rules["safe"], leaper=leaper)
        assert (route and len(route) - 1) == moves, board.fen()
        replay(board, route, [], pawns, **rules)
        lengths.append(moves)
    assert len(set(lengths)) > 3

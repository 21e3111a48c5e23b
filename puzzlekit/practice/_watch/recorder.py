"""Record what a function does, line by line, without knowing what its variables mean."""

import copy
import dis
import inspect
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import thread_time
from types import BuiltinFunctionType, CodeType, FrameType
from typing import Any

import numpy as np

from puzzlekit import runner
from puzzlekit.practice._watch import frozen, memos, shadow
from puzzlekit.practice._watch.board import Board
from puzzlekit.practice._watch.frozen import Frozen
from puzzlekit.practice._watch.records import BOARD, Call, Place, Recording, Step, Use
from puzzlekit.practice._watch.scope import Scope
from puzzlekit.practice._watch.shadow import UNKNOWN, Shadow, Value

MAX_STEPS = 3_000
MAX_WORK = 2_000_000  # in items copied; a count, so that the load on the machine does not matter
MAX_SECONDS = 4  # only for a very slow machine: stop before the tracer would stop the call
INSTRUCTION = 14  # the work of following one
COMPREHENSIONS = "<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"


class Recorder:
    """Hears the tracer. The reader's objects are looked at, and never replaced or changed."""

    def __init__(self, function: Callable[..., Any], args: tuple[Any, ...]) -> None:
        self.steps: list[Step] = []
        self.calls: list[Call] = []
        self.capped, self._time_up = False, thread_time() + MAX_SECONDS
        self.board, self.scope, self.memos = Board(args), Scope(), memos.Memos()
        self.pairs = self.scope.pairs
        self.memos.note_cache(getattr(function, "__func__", function))
        self._freeze, self.name_of = self.scope.freezer.freeze, self.scope.name_of
        self._open: list[tuple[FrameType, Call]] = []
        self._frames: dict[FrameType, tuple[Shadow, Call | None]] = {}
        self._last_write: dict[Call, tuple[Place, Any]] = {}
        self._cause: tuple[CodeType, int] | None = None
        self._error: type | None = None  # raised since the last call or line began
        sys._getframe().f_trace_opcodes = True  # or Python 3.12 reports no instructions at all

    def observe(self, frame: FrameType, event: str, arg: Any) -> None:
        try:
            if not self.capped:
                self._hear(frame, event, arg)
        except Exception:  # whatever ends the recording, the reader's code must not feel it
            self.capped = True
        if self.capped and event != "opcode":
            raise runner.Enough

    def finish(self, result: Any) -> Recording:
        """The recording, with each variable as the call left it."""
        scope, last = self.scope, dict(self.scope.latest)
        if self.capped:  # only the outermost call's variables can still be known
            last = {}
            with suppress(Exception):  # as in `observe`
                last = scope.look([frame for frame, _ in self._open[:1]], {})
        result = self._freeze(result, self._state_of(result))
        scope.forget()
        return Recording(
            self.steps, self.calls, last, result, scope.named, scope.heaps, self.pairs, self.capped
        )

    def _hear(self, frame: FrameType, event: str, arg: Any) -> None:
        if event == "call":
            self._enter(frame)
        elif event == "return" and frame in self._frames:
            self._leave(frame, arg)
        elif frame in self._frames:
            follower, call = self._frames[frame]
            self.scope.freezer.work += INSTRUCTION
            follower.hear(event)
            self._error = arg[0] if event == "exception" else None
            if event == "line":
                self._hear_instructions(frame)
                if call and follower.is_new_step():
                    self._add_step(frame)
        is_late = event == "line" and thread_time() > self._time_up
        if is_late or self.scope.freezer.work > MAX_WORK:
            raise runner.Enough

    def _hear_instructions(self, frame: FrameType) -> None:
        """The tracer tells only of lines, so listen in front of it."""
        tracer = frame.f_trace
        if tracer and tracer.__name__ != "listen":

            def listen(frame: FrameType, event: str, arg: Any) -> None:
                if event == "opcode":
                    self.observe(frame, event, arg)
                tracer(frame, event, arg)

            frame.f_trace, frame.f_trace_opcodes = listen, True

    def _enter(self, frame: FrameType) -> None:
        code, self._error = frame.f_code, None
        is_generated = code.co_filename == "<string>" and self._open and not self._is_readers(code)
        if is_generated or not code.co_flags & inspect.CO_OPTIMIZED:
            return  # the making of a named tuple or a dataclass, or the body of a class
        frame.f_trace_opcodes = True
        self._add_missed_hits()
        if frame.f_back in self._frames:
            for value in self._frames[frame.f_back][0].stack:
                self.memos.note_cache(value.thing)
        if frame not in self._frames:  # a generator is entered again each time that it resumes
            follower = Shadow(frame, self)
            call = None if code.co_name in COMPREHENSIONS else self._entered(frame, follower)
            self._frames[frame] = follower, call
            self.scope.add_globals(frame)
        if call := self._frames[frame][1]:
            self._open.append((frame, call))

    def _entered(self, frame: FrameType, follower: Shadow) -> Call:
        info = inspect.getargvalues(frame)
        names = [name for name in (*info.args, info.varargs, info.keywords) if name]
        given = {name: info.locals.get(name) for name in names if name != "self"}
        follower.enter(given)
        call = self._new_call(frame.f_code, given)
        call.arguments = {name: copy.copy(x) for name, x in given.items() if self._is_small(x, 2)}
        self.calls.append(call)
        return call

    def _new_call(self, code: CodeType, given: dict[str, Any]) -> Call:
        parent = self._open[-1][1] if self._open else None
        copies = {name: self._freeze(x, self._state_of(x), 1) for name, x in given.items()}
        call = Call(code, parent, len(self.steps), copies, depth=len(self._open))
        if parent:
            parent.children.append(call)
        return call

    def _state_of(self, thing: Any) -> Frozen | None:
        return self.scope.latest.get(self.scope.name_of(thing))

    def _leave(self, frame: FrameType, result: Any) -> None:
        follower, call = self._frames[frame]
        opname = dis.opname[frame.f_code.co_code[frame.f_lasti]]
        returns, pauses = opname.startswith("RETURN"), opname in ("YIELD_VALUE", "RESUME")
        pauses = pauses and not self._error
        value = follower.leave(result)
        if call and returns:
            value = self._returned(call, value)
            call.ignored = set(call.given) - follower.loaded
        if call and self._error is not GeneratorExit:  # Python 3.11 closes a generator this way
            self._add_step(frame)
            self.steps[-1].returned = runner.brief(result) if returns or pauses else None
            if not pauses:
                call.end, call.ending = len(self.steps) - 1, "returns" if returns else "raises"
        if call:
            self._open.pop()
            self._cause = next(((x.f_code, x.f_lineno) for x, _ in self._open[-1:]), None)
        if frame.f_back in self._frames:
            self._frames[frame.f_back][0].handed_back.append(value)
        if not pauses:
            del self._frames[frame]
        self._error = None

    def _returned(self, call: Call, value: Value) -> Value:
        """Note the result. If it was also kept in a table, that cell is its origin."""
        call.returned = self._freeze(value.thing, None, 1)
        if (memo := self.memos.memo_of(call)) != self.scope.name_of(self.board.argument):
            call.memo = memo
        results, key = self.memos.results_of(call.code), memos.key_of(list(call.given.values()))
        place, written = self._last_write.pop(call, (None, UNKNOWN))
        if results is not None and key is not UNKNOWN:
            results[key] = written = value.thing
            place = Place(call.name, frozen.cell_of_key(key) or key)
            self.steps[-1].uses.append(Use(place, call, value.origins))
        return Value(value.thing, frozenset([place])) if written is value.thing else value

    def _add_step(self, frame: FrameType) -> None:
        if len(self.steps) == MAX_STEPS:
            raise runner.Enough
        self._add_missed_hits()
        others = self.memos.tables() | {BOARD: self.board.argument}
        variables = self.scope.look((frame for frame, _ in self._open), others)
        self.board.update(variables.get(BOARD))
        shown = {k: runner.brief(x) for k, x in frame.f_locals.items() if self._is_small(x, 12)}
        step = Step(frame.f_lineno, tuple(call for _, call in self._open), shown, self.board.rows)
        step.variables, step.rebound, step.cause = variables, self.scope.rebound, self._cause
        self._cause = frame.f_code, frame.f_lineno
        for before in self.steps[-1:]:
            changed = frozen.changed_cells(before.board, step.board)
            before.reads = list(dict.fromkeys(before.reads))
            before.writes = list(dict.fromkeys(before.writes + changed))
            step.stack = before.stack if before.stack == step.stack else step.stack
        self.pairs.step = len(self.steps)
        self.steps.append(step)

    def _is_small(self, value: Any, most: int) -> bool:
        if isinstance(value, (list, tuple, set, frozenset, deque, dict)):
            is_board = value is self.board.argument and not self.board.is_flat
            return not is_board and len(value) <= most and not any(type(x) is dict for x in value)
        return value is None or isinstance(value, (int, float, str, np.generic))

    def used(
        self, container: Value, index: Value, written: Value | None = None
    ) -> frozenset[Place]:
        key = index.thing
        places = self.scope.places(container, key) if self._open else []
        tags = tuple(x.tag or self.pairs.new_tag() for x in (container, index))
        self.scope.freezer.work += INSTRUCTION * len(places)
        for place in places:
            step, call = self.steps[-1], self._open[-1][1]
            origins = written.origins if written else None
            step.uses.append(Use(place, call, origins, () if isinstance(key, tuple) else tags))
            if place.name == self.scope.name_of(self.board.argument):
                (step.writes if written else step.reads).append(self.board.cell(place.cell))
            if written:
                self.memos.written(place, call)
                self._last_write[call] = place, shadow.item(container.thing, key)
            elif not shadow.lacks(container.thing, key):
                self.memos.read(place, call, shadow.item(container.thing, key))
        return frozenset(places)

    def called(self, function: Any, args: list[Any], handed_back: list[Value]) -> Value | None:
        if isinstance(function, BuiltinFunctionType) and function.__module__ == "_heapq":
            self.scope.heaps.add(self.scope.name_of(args[0]))
        if not (code := memos.code_of(function)):
            return None
        if handed_back:
            return handed_back[-1] if code.co_name == self.steps[-1].stack[-1].name else None
        if type(function) is not memos.CACHED or not self._open:
            return None
        self.memos.note_cache(function)
        self.memos.note_hit(code)
        return self._recalled(code, args)

    def _add_missed_hits(self) -> None:
        for code in self.memos.missed_hits() if self._open else ():
            self._recalled(code, [UNKNOWN] * code.co_argcount)

    def _recalled(self, code: CodeType, args: list[Any]) -> Value | None:
        """A cached function was called, and none of its lines ran: the cache had the answer."""
        names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
        results, key = self.memos.results_of(code) or {}, memos.key_of(args)
        if not self._is_readers(code):
            return None
        known = [x if shadow.is_plain(x) else memos.Unseen.ARGUMENT for x in args]
        call = self._new_call(code, dict(zip(names, known)))
        call.end, call.memo = call.start, "the cache"
        if key not in results:  # it was cached before we began, or we missed an argument
            return None
        call.ending, call.returned = "returns", self._freeze(results[key], None, 1)
        place = Place(code.co_name, frozen.cell_of_key(key) or key)
        self.steps[-1].uses.append(Use(place, self._open[-1][1]))
        return Value(results[key], frozenset([place]))

    def _is_readers(self, code: CodeType) -> bool:
        return code.co_filename == self._open[-1][1].code.co_filename

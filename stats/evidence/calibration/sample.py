"""Reads the plays into columns. Only a fit's own process imports this, and so NumPy."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

import numpy as np
from django.db.models import Case, Exists, OuterRef, Q, When
from django.db.models.functions import Coalesce
from django.utils import timezone
from numpy.typing import NDArray

from game.models import Move
from game.rules.state import GUESSES, Status
from stats.evidence.counting import first_plays
from stats.evidence.models import Estimate, Pilot
from wordded.deduction.calibration import Plays

ABANDONED_AFTER = timedelta(hours=1)
LOST, CUT_SHORT = GUESSES, GUESSES + 1
COLUMNS = np.dtype(
    [
        ("player", np.int64),
        ("round", np.int64),
        ("pilot", np.int32),
        ("guesses", np.int8),
        ("solved", np.int8),
        ("hinted", np.int8),
        ("abandoned", np.int8),
    ]
)


@dataclass(frozen=True, eq=False)
class Sample:
    rows: NDArray[np.void]

    @classmethod
    def read(cls) -> "Sample":
        revealed = Q(status=Status.REVEALED)
        left = Q(status=Status.PLAYING, started_at__lt=timezone.now() - ABANDONED_AFTER)
        # Help before the result is a hint or a reveal, so only revealed plays need their moves.
        took_hint = Exists(Move.objects.filter(play=OuterRef("pk"), kind=Move.Kind.HINT))
        rows = first_plays().values_list(
            "player",
            "round",
            Coalesce("grant__deal__tester__pilot", 0, output_field=Pilot._meta.pk),
            "unaided_guess_count",
            _flag(Q(status=Status.SOLVED, result_assisted=False)),
            _flag(Q(result_assisted=True) & (~revealed | Q(took_hint))),
            _flag(revealed | left),
        )
        return cls(np.fromiter(rows.iterator(chunk_size=20_000), dtype=COLUMNS))

    def by_source(self) -> Iterator[tuple[str, "Sample"]]:
        pilots = self.rows["pilot"]
        yield Estimate.Source.ALL, self
        yield Estimate.Source.PUBLIC, Sample(self.rows[pilots == 0])
        yield Estimate.Source.PILOTS, Sample(self.rows[pilots != 0])
        for pilot in Pilot.objects.all():
            yield Estimate.source_of(pilot.pk), Sample(self.rows[pilots == pilot.pk])

    def plays(self) -> Plays:
        rows = self.rows
        return Plays.from_columns(
            players=rows["player"],
            rounds=rows["round"],
            guesses=rows["guesses"],
            solved=rows["solved"],
        )

    def player_count(self) -> int:
        return len(np.unique(self.rows["player"][self.rows["guesses"] > 0]))

    def tallies(self) -> dict[int, Estimate]:
        """For each round, an estimate that has its counts and as yet no figures."""
        rows = self.rows
        rounds, places = np.unique(rows["round"], return_inverse=True)
        begun = np.bincount(places)
        hinted, abandoned = (np.bincount(places, rows[name]) for name in ("hinted", "abandoned"))
        unsolved = np.where(rows["guesses"] == GUESSES, LOST, CUT_SHORT)
        outcome = np.where(rows["solved"], rows["guesses"] - 1, unsolved)
        outcomes = np.zeros((len(rounds), CUT_SHORT + 1), dtype=int)
        np.add.at(outcomes, (places, outcome), rows["guesses"] > 0)
        return {
            pk: Estimate(
                round_id=pk,
                begun=int(begun[at]),
                plays=int(outcomes[at].sum()),
                hinted=int(hinted[at]),
                abandoned=int(abandoned[at]),
                outcomes=outcomes[at].tolist(),
            )
            for at, pk in enumerate(rounds.tolist())
        }


def _flag(condition: Q) -> Case:
    return Case(When(condition, then=1), default=0)

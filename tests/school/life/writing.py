"""The school's own questions: written, changed, kept for exams, and dealt ahead."""

from dataclasses import replace

import pytest
from hypothesis import strategies as st

from tests.school.life.base import School, given_any
from tests.support.practice import Practice
from tests.support.sets import write_set
from trainer.errors import RefusedError
from trainer.school.sets import editing


def _classes(self):
    return [(klass,) for klass in self.records.classes if not klass.as_archived]


class Writing(School):
    @given_any(_classes)(for_exams=st.booleans())
    def write_questions(self, klass, for_exams):
        """Write a set and reword it. Only its class is dealt it, and only in its new words."""
        its_set = write_set(self.db, self.teacher, klass, for_exams=for_exams)
        reworded = [replace(each, text=f"{each.text} Now?") for each in its_set.questions]
        for each in reworded:
            editing.edit_question(self.db, self.teacher, its_set.id, each)
        for who in self.free_trainees():
            if who in klass.members and not for_exams:
                cards = Practice(self.db, self.trainees[who], drills=(its_set.name,)).cards(4)
                assert {card.question.prompt for card in cards} == {e.text for e in reworded}
            else:
                with pytest.raises(RefusedError, match="not open"):
                    Practice(self.db, self.trainees[who], drills=(its_set.name,))

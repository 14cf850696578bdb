"""A patient, Toto, and his doctors, Ana and Bruno, who add nothing to the die."""

from rulesets.core.gametime import DAWN
from tests.rulesets.nsd20.camps import camp
from tests.rulesets.nsd20.fights import RULES, Faces, fighter

MEDICINE = {"medicine": 0}


def ward(*doctors, options=(), **toto):
    """Unless told otherwise he has 20 of 30 RES, so a roll must reach 10."""
    patient = fighter("toto", **{"max_res": 30, "res": 20, **toto})
    cast = (patient, fighter("ana", skills=MEDICINE), fighter("bruno", skills=MEDICINE), fighter("cook"))
    return RULES.set_care(camp(*cast, **dict(options)), "toto", doctors).state


def rolled_early(state, face, doctor="ana", now=DAWN):
    return RULES.treat(state, doctor, "toto", now, Faces(medicine=face)).state

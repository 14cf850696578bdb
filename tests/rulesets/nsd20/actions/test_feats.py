from tests.rulesets.nsd20.rounds import checked, do, duel, hit, offer, options, play, refusal

FEATS = [
    {"name": "Fury", "value": 3},
    {"name": "Aim", "value": 1},
    {"name": "Quick", "value": 2, "on": "on_initiative"},
    {"name": "Literate"},
]


def test_only_feats_with_a_modifier_can_be_ticked():
    state = duel(feats=FEATS)
    assert list(options(offer(state, "feats", "feats"), "feats")) == ["Fury", "Aim", "Quick"]
    assert offer(duel(feats=FEATS[-1:]), "feats", "feats") is None
    assert "called “Literate”" in refusal(state, do("feats", feats=["Fury", "Literate"]))


def test_a_feat_is_stored_once_as_the_sheet_spells_it():
    assert checked(duel(feats=FEATS), "ana", do("feats", feats=["fury", "FURY"]))[0].feats == ("Fury",)


def test_only_the_ticked_feats_count():
    round_ = play(duel(feats=FEATS), ana=[hit("orc"), do("feats", feats=["Fury"])])
    assert (round_.rolls("ana"), round_.told("ana")) == ([(5, 10)], ["miss"])


def test_a_feat_is_kept_for_its_own_kind_of_sum_and_spent_on_the_first():
    state = duel(feats=[{"name": "Sly", "value": 3}, {"name": "Sly", "value": 2, "on": "on_damage"}])
    round_ = play(state, {"attack": 7}, ana=[hit("orc"), do("feats", feats=["Sly"])])
    assert (round_.rolls("ana"), round_.condition("orc").res) == ([(10, 10)], 20 - 1 - 2)


def test_a_feat_for_initiative_changes_the_order_and_is_told_as_its_owners_number():
    state = duel(feats=FEATS, initiative=-1)
    round_ = play(state, ana=do("feats", feats=["Quick"]), orc=do("wait"))
    figure = round_.event("adjusted").figures["value"]
    assert (round_.outcome.turns, figure.value, figure.owners) == (("ana", "orc"), 2, ("ana",))

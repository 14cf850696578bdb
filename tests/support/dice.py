"""A finished fight whose dice can be checked."""

from combat.actions.fights import end_fight


def fight_it_out(table, rounds=2):
    for _ in range(rounds):
        table.resolve()
    end_fight(table.gm, table.encounter, table.round, {})


def tamper(table, character):
    """Changes the first face that this character rolled in round 1, and gives the true one."""
    round_ = table.encounter.rounds.get(number=1, status="resolved")
    die = next(die for die in round_.dice if die[0] == character.key)
    true = die[4]
    die[4] = true % die[3] + 1
    round_.save()
    return true

"""A finished fight whose dice can be checked."""

from combat.actions.fights import end_fight


def fight_it_out(table, rounds=2):
    for _ in range(rounds):
        table.resolve()
    end_fight(table.gm, table.encounter, table.round, {})


def rollers(table, character):
    """Whoever falls before their turn has still rolled initiative, perhaps as a side."""
    return {character.key, table.battle().fight.place(character.key).side}


def tamper(table, character):
    """Changes one face that this character rolled in round 1, and gives the true one."""
    round_, theirs = table.encounter.rounds.get(number=1, status="resolved"), rollers(table, character)
    stored = [*round_.dice, *(die for _, faces in round_.other_dice for die in faces)]
    die = next(die for die in stored if die[0] in theirs)
    true = die[4]
    die[4] = true % die[3] + 1
    round_.save()
    return true

format: 1
title: Stamina runs out, and a night's rest restores it
system: valle
otherwise: {attack: 9, defense: 2}
characters:
  ana: {side: heroes, weapons: [{damage: 1d10}]}
  foe: {side: foes, protection: 2, fortitude: 1, stamina: 8, wounds: 1}
  bo: {stamina_lost: 4}
steps:
  - begin: {}
  - round: &tire {ana: {do: attack, target: foe, maneuver: exhaust}}
    dice: {ana.damage: [2]}
    expect: {foe: {stamina: 8}}
  - round: *tire
    dice: {ana.damage: [10]}
    expect: {foe: {stamina: 1, wounds: 1}}
  - round: *tire
    dice: {ana.damage: [10]}
    expect: {foe: {stamina: 0, health: down}}
  - end: {}
  - pass: {hours: 7}
    expect: {foe: {stamina: 0}}
  - pass: {hours: 1, doing: {bo: march}}
    expect: {foe: {stamina: 8, wounds: 1, health: wounded}, bo: {stamina: 6}}
  - pass: {hours: 7}
    expect: {bo: {stamina: 6}}
  - set: {foe: {wounds: 0}}
    expect: {foe: {health: unhurt}}
---
format: 1
title: The last wound puts a fighter down before their turn
system: valle
otherwise: {attack: 9, defense: 2, damage: 10}
characters:
  foe: {side: foes, max_wounds: 2}
  ana: {side: heroes, initiative: 1, weapons: [{damage: 1d10}]}
steps:
  - begin: {}
  - round: {ana: &hit {do: attack, target: foe}}
    expect: {foe: {wounds: 1}}
  - round: {ana: *hit, foe: {do: attack, target: ana}}
    expect: {order: [ana, foe], foe: {wounds: 2, health: down, rolls: {attack: []}}}
  - leave: {foe: dead}
    expect: {foe: {health: dead}}
---
format: 1
title: A penalty may take dice from the pool
system: valle
options: {penalty_on: dice}
characters:
  ana: {side: heroes, attack: 4d6>=5}
  foe: {side: foes, defense: 2d6>=5, size: 1}
steps:
  - begin: {}
  - round: {ana: {do: attack, target: foe, maneuver: trip}}
    dice: {ana.attack: [5, 6, 6, 6], foe.defense: [5, 1]}
    expect: {ana: {rolls: {attack: [{total: 2, against: 1, result: hit}]}}}
  - round: {ana: {do: attack, target: foe, maneuver: outpace}, foe: {do: defend, maneuver: push, points: 2}}
    dice: {ana.attack: [5, 5, 5, 1]}
    expect: {ana: {sheet: {initiative: 1}, rolls: {attack: [{total: 3, against: 0}]}}}
---
format: 1
title: The GM enters outcomes, adds modifiers and rules on free-form orders
system: valle
characters:
  ana: {side: heroes, skills: {Climbing: 3}}
  foe: {side: foes, protection: 1}
steps:
  - begin: {}
  - round: {ana: {do: attack, target: foe, maneuver: pierce}}
    rulings: {attack ana foe: {value: 4}, defense foe ana: {value: 3}, damage ana foe: {value: 6}}
    expect: {ana: {events: [entered, attacks], rolls: {attack: [{total: 4, against: 3}]}}, foe: {wounds: 1}}
  - adjust: {fighter: ana, name: Omen, value: 2, on: on_attack, once: true}
  - round: &trip {ana: {do: attack, target: foe, maneuver: trip}}
    dice: &dice {ana.attack: [5], foe.defense: [9]}
    expect: {ana: {rolls: {attack: [{total: 6}]}}}
  - round: *trip
    dice: *dice
    expect: {ana: {rolls: {attack: [{total: 4}]}}}
  - round: &climb {ana: {do: free_form, check: climbing}}
    rulings: {order ana: {difficulty: 8, text: She gains the wall.}}
    dice: {ana.check: [5]}
    expect: {ana: {events: [succeeds, ruled], rolls: {check: [{total: 8, against: 8}]}}}
  - round: *climb
    rulings: {order ana: {granted: false}}
    expect: {ana: {events: [denied]}}
---
format: 1
title: With a reach set, a pushed fighter must close in again
system: valle
options: {reach: 2}
otherwise: {attack: 9, defense: 2}
characters: {ana: {side: heroes}, foe: {side: foes, at: 1}}
steps:
  - begin: {}
  - round: {ana: {do: attack, target: foe, maneuver: push, points: 2}, foe: {do: attack, target: ana}}
    expect: {foe: {at: 4, events: [fails_to_defend, pushed, out_of_reach]}}
  - round: {foe: {do: move, to: 15}}
    expect: {refused: true}
  - round: {foe: {do: move, to: 2}}
    expect: {foe: {at: 2, opponents: [ana]}}
---
format: 1
title: An attack on someone who has just fallen gives way to its fallback
system: valle
otherwise: {attack: 9, defense: 2, damage: 6}
characters:
  scout: {side: heroes, initiative: 5, weapons: [{damage: 1d8}]}
  guard: {side: heroes, weapons: [{damage: 1d8}]}
  thug: {side: foes, max_wounds: 2}
  chief: {side: foes}
steps:
  - begin: {}
  - round:
      guard: &either {do: attack, target: thug, fallback: {do: attack, target: chief, maneuver: trip}}
    expect: {thug: {wounds: 1}, chief: {states: []}}
  - round: {scout: {do: attack, target: thug}, guard: *either}
    expect: {thug: {health: down}, chief: {states: [prone]}, guard: {rolls: {attack: [{total: 8}]}}}
  - round: {guard: {do: attack, target: chief, fallback: {do: attack, target: guard}}}
    expect: {refused: true}
---
format: 1
title: Armor that is not worn protects nobody, and a dropped weapon is not in hand
system: valle
characters:
  ana:
    weapons: [{name: axe, dropped: true}, {name: knife, dropped: false}]
    armor: [{name: mail, protection: 2, worn: false}, {name: cap, protection: 1, worn: true}]
steps:
  - pass: {hours: 1}
    expect: {ana: {holding: [knife], worn: [cap], sheet: {protection: 1}}}

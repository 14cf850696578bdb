format: 1
title: An impaling weapon holds on 51 after a hit, and on 26 after a miss
system: edad_de_piedra
otherwise: {initiative: 5, location: 5, damage: 1}
characters:
  hunter: {side: tribe, weapons: [{name: spear, damage: 1d8}]}
  wolf: {side: wild, body: beast}
steps:
  - begin: {}
  - round: &lunge {hunter: {do: impale, target: wolf}}
    dice: {hunter.attack: [5, 6, 7], hunter.breakage: [51]}
    expect: {hunter: {holding: [spear]}, wolf: {res: 18}}
  - round: *lunge
    dice: {hunter.attack: [4, 5, 6], hunter.breakage: [26]}
    expect: {hunter: {holding: [spear]}, wolf: {res: 18}}
---
format: 1
title: A disarm needs a weapon to strike at, a hit and a failed grip
system: edad_de_piedra
otherwise: {initiative: 5, breakage: 99}
characters:
  hunter: {side: tribe, weapons: [{damage: 1d8}]}
  rival: {side: clan, dexterity: 6, weapons: [{name: club, damage: 1d6}]}
  wolf: {side: clan, body: beast, weapons: [{name: fangs, damage: 1d6}]}
steps:
  - begin: {}
  - round: {hunter: {do: disarm, target: wolf}}
    expect: {hunter: {events: [initiative, cannot_act]}}
  - round: &disarm {hunter: {do: disarm, target: rival}}
    dice: {hunter.attack: [5, 6, 7]}
    expect: {hunter: {events: [initiative, fails_to_disarm]}, rival: {events: [initiative]}}
  - round: *disarm
    dice: {hunter.attack: [6, 7, 8], rival.grip: [8, 9, 10]}
    expect:
      hunter: {events: [initiative, strikes_weapon]}
      rival: {holding: [club], events: [initiative, keeps_grip, weapon_holds]}
---
format: 1
title: A flank needs an able ally other than its target, and one try on a foe is all that a round allows
system: edad_de_piedra
otherwise: {initiative: 5, resist: 5}
characters:
  hunter: {side: tribe, perception: 9}
  friend: {side: tribe, states: [stunned]}
  rival: {side: clan}
steps:
  - begin: {}
  - round: &circle {hunter: {do: flank, target: rival}}
    expect: {refused: true}
  - set: {friend: {states: []}}
  - round: {hunter: {do: flank, target: friend}}
    expect: {refused: true}
  - round: {<<: *circle, friend: {do: flank, target: rival}}
    dice: {hunter.flank: [4, 5, 6]}
    expect:
      hunter: {events: [initiative, fails_to_flank]}
      friend: {events: [initiative, cannot_act]}
      rival: {rolls: {resist: [{result: success}]}}
  - round: *circle
    dice: {hunter.flank: [5, 6, 7]}
    expect: {hunter: {events: [initiative, flanks]}, rival: {rolls: {resist: [{result: failure}]}}}
  - round: *circle
    dice: {hunter.flank: [5, 6, 7]}
    expect: {hunter: {events: [initiative, gets_behind]}}
---
format: 1
title: Breaking free must beat the holder, or reach 15 when nobody holds
system: edad_de_piedra
otherwise: {initiative: 5, resist: 5}
characters:
  hunter: {side: tribe, strength: 6}
  rival: {side: clan}
steps:
  - begin: {}
  - round: {rival: {do: grapple, target: hunter}}
    dice: {rival.attack: [5, 6, 7]}
    expect: {hunter: {states: [grappled], rolls: {resist: [{result: failure}]}}}
  - round: &struggle {hunter: {do: break_free}}
    dice: {hunter.attack: [3, 4, 5]}
    expect: {hunter: {events: [initiative, stays_held]}, rival: {rolls: {resist: [{result: success}]}}}
  - round: *struggle
    dice: {hunter.attack: [4, 5, 6]}
    expect: {hunter: {states: [], events: [initiative, breaks_free]}}
  - set: {hunter: {states: [grappled]}}
  - round: *struggle
    dice: {hunter.check: [7, 8, 9]}
    expect: {hunter: {states: [grappled]}}
  - round: *struggle
    dice: {hunter.check: [8, 9, 10]}
    expect: {hunter: {states: []}}
---
format: 1
title: A weapon that starts dropped or broken is not in hand
system: edad_de_piedra
characters:
  hunter:
    weapons:
      - {name: spear, damage: 1d8, dropped: true}
      - {name: axe, damage: 1d8, broken: true}
      - {name: knife, damage: 1d4}
steps:
  - expect: {hunter: {holding: [knife]}}

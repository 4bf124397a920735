/**
 * Every sentence that a player reads. A `{name}` is a parameter. In `{to:cell}`
 * it has a type, which says how every language writes it; see `words.ts`. An
 * object holds the plural forms for `count`.
 */
export const en = {
  // The language
  "language.name": "English",
  "language.title": "Language",
  "language.about": "Every language but English is model-translated.",
  "board.rows": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "sentence.gap": " ",
  "sentence.whole": "{words}.",

  // The site
  "site.name": "Battleship",
  "site.title": "Battleship online: play free, alone or with friends",
  "site.titled": "{title} · Battleship",
  "site.description":
    "Hunt a hidden fleet, or duel the computer or a friend, then see how well you played. No account needed.",
  "site.picture": "A blue sea with hits, misses and sunk ships",
  "title.error": "Error: {problem}",
  "nav.label": "Site",
  "nav.play": "Play",
  "nav.you": "You",
  "sound.label": "Sound",
  "call.waiting": "We'll call you when your opponent is back.",
  "title.status": "{headline} · {detail}",
  "nav.help": "How to play",
  "nav.toBoard": "Go to the board",
  "nav.puzzles": "Puzzles",
  "share.copy": "Copy",
  "share.copied": "Copied",
  "share.qr": "QR code of the link",
  "share.share": "Share",
  "share.result": "Your result",
  "share.daily": "Battleship daily #{number}",
  "share.game": "Battleship: {game}",
  "share.practice": "Battleship daily #{number} (practice)",
  "outbox.offline": "You're offline. We'll send your moves when you're back.",
  "outbox.retry": "Retry",
  "outbox.paused": "Updates are paused.",
  "outbox.resume": "Resume",

  // Names
  "ship.carrier": "carrier",
  "ship.battleship": "battleship",
  "ship.cruiser": "cruiser",
  "ship.submarine": "submarine",
  "ship.destroyer": "destroyer",
  "ship.minesweeper": "minesweeper",
  "ship.frigate": "frigate",
  "ship.boat": "boat",
  "letter.minesweeper": "M",
  "letter.frigate": "F",
  "letter.cruiser": "C",
  "letter.battleship": "B",
  "direction.across": "across",
  "direction.down": "down",
  "rules.classic": "Classic",
  "rules.classic.about":
    "10×10, five ships. You learn which ship it was when it sinks.",
  "rules.skirmish": "Skirmish",
  "rules.skirmish.about": "8×8, four ships. Every hit names its ship.",
  "rules.sea-battle": "Sea Battle",
  "rules.sea-battle.about":
    "10×10, ten ships that never touch, even at a corner.",
  "rules.little": "Little",
  "rules.little.about": "6×6, for small children",
  "rules.custom": "Custom",
  "rules.custom.about": "Your own board and ships",
  "custom.about": "{size}×{size}, ships of {lengths}.",
  "custom.mayTouch": "Ships may touch.",
  "custom.size": "Board",
  "custom.ships": "Lengths of the ships",
  "custom.touching": "May ships touch?",
  "custom.preview": "Preview the fleet",
  "custom.example": "One way to hide this fleet",
  "turns.alternate": "One shot each",
  "turns.alternate.about": "You take turns, hit or miss.",
  "turns.streak": "Hit again",
  "turns.streak.about": "A hit earns another shot.",
  "turns.salvo": "Salvo",
  "turns.salvo.about": "One shot for each ship you have left.",
  "turns.weapons": "Weapons",
  "turns.weapons.about": "Four misses charge a weapon.",
  "opponent.friend": "A friend",
  "opponent.custom": "Any, under custom rules",
  "opponent.anyone": "Anyone",
  "level.easy": "Cadet",
  "level.easy.about": "Fires at random, then follows a hit",
  "level.easy.play": "Play the Cadet",
  "level.medium": "Bosun",
  "level.medium.about": "Sweeps the sea in a pattern",
  "level.medium.play": "Play the Bosun",
  "level.hard": "Lieutenant",
  "level.hard.about": "Fires where most ships could fit",
  "level.hard.play": "Play the Lieutenant",
  "level.expert": "Commodore",
  "level.expert.about": "Counts the odds before every shot",
  "level.expert.play": "Play the Commodore",
  "level.admiral": "Admiral",
  "level.admiral.about": "Hides well, and learns how you hide",
  "level.admiral.play": "Play the Admiral",
  "game.ghost": "{rules:rules}, ghost fleet",
  "game.solo": "{rules:rules}, solo",
  "game.daily": "Daily #{number}, {date:date}",
  "game.challenge": "Challenge {code}",
  "game.draft": "{rules:rules}, a fleet for a challenge",
  "game.friend": "{rules:rules} vs a friend",
  "game.against": "{rules:rules} vs {name}",
  "game.anyone": "{rules:rules} vs anyone",
  "game.local": "{rules:rules}, two players",
  "game.room": "Room {code}, round {round}",
  "count.days": { one: "{count} day", other: "{count} days" },
  "cells.span": "{from:cell} to {to:cell}",
  "layouts.exact": { one: "{count} layout", other: "{count} layouts" },
  "layouts.estimated": {
    one: "about {count} layout",
    other: "about {count} layouts",
  },
  "layouts.millions": "about {amount} layouts",

  // A board and what stands beside it
  "waters.hidden": "The hidden fleet's waters",
  "waters.theirs": "Their waters",
  "waters.yours": "Your waters",
  "waters.enlarge": "Enlarge your waters",
  "waters.back": "Back to their waters",
  "cell.miss": "{cell:cell}, miss",
  "cell.hit": "{cell:cell}, hit",
  "cell.empty": "{cell:cell}, empty",
  "cell.ship": "{cell:cell}, {ship:ship}",
  "cell.hitShip": "{cell:cell}, hit, {ship:ship}",
  "cell.sunk": "{cell:cell}, sunk, {ship:ship}",
  "cell.chance": "{cell:cell}, {chance:percent}",
  "cell.likeliest": "{cell:cell}, {chance:percent}, likeliest",
  "cell.better": "{label}, the better shot",
  "cell.lastShot": "{label}, last shot",
  "cell.yourShot": "{label}, your shot",
  "cell.rock": "{cell:cell}, rock",
  "fleet.hidden": "The fleet",
  "fleet.theirs": "Their fleet",
  "fleet.yours": "Your fleet",
  "fleet.shipsLeft": "ships left",
  "fleet.afloat": "{ship:ship}, length {length}, afloat",
  "fleet.sunk": "{ship:ship}, length {length}, sunk",
  "legend.heading": "Legend",
  "legend.water": "Water",
  "legend.miss": "Miss",
  "legend.hit": "Hit",
  "legend.empty": "Empty",
  "legend.rock": "Rock",
  "log.yours": "Your shots",
  "log.theirs": "Their shots",
  "log.none": "None yet.",
  "log.title": "Log and legend",
  "log.miss": "{cell:cell} miss",
  "log.hit": "{cell:cell} hit",
  "log.hitShip": "{cell:cell} hit {ship:ship}",
  "log.sunk": "{cell:cell} sank {ship:ship}",
  "controls.skip": "Skip the board and type",
  "controls.cell": "Square",
  "controls.cells": "Squares",
  "controls.fire": "Fire",
  "controls.hint": "Hint",
  "controls.type": "Type a square",
  "controls.more": "More",
  "tally.shots": { one: "shot", other: "shots" },
  "waiting.check": "Check for their move",
  "waiting.refreshOn": "Turn automatic refresh on",
  "waiting.refreshOff": "Turn automatic refresh off",

  // The status line
  "opening.solo": {
    one: "{count} ship is hiding",
    other: "{count} ships are hiding",
  },
  "opening.solo.how": "Choose a square to fire.",
  "opening.daily": "Daily #{number}",
  "opening.daily.how": "{date:date}. One fleet for everybody, one try.",
  "opening.practice": "{date:date}, just for practice.",
  "opening.duel": "Battle stations!",
  "opening.solo.pair": "Type x, then y, such as 3, 4.",
  "incoming.miss": "They missed",
  "incoming.hit": "They hit you!",
  "incoming.hitShip": "Your {ship:ship} is hit!",
  "incoming.sunk": "You lost a ship!",
  "incoming.sunkShip": "Your {ship:ship} is sunk!",
  "turn.aiming": "Waiting for {name}.",
  "turn.isAiming": "{name} is aiming…",
  "lastShip.yours": "Your last ship!",
  "lastShip.theirs": "One ship to go!",
  "solo.miss": "Miss at {cell:cell}",
  "solo.hit": "Hit at {cell:cell}!",
  "solo.sunk": "Sunk at {cell:cell}!",
  "solo.afloat": "It is still afloat.",
  "solo.afloatShip": "The {ship:ship} is still afloat.",
  "solo.sankShip": "Down goes the {ship:ship}.",
  "solo.left": { one: "{count} ship left.", other: "{count} ships left." },
  "shot.miss": "{cell:cell}: miss.",
  "yours.missed": "You missed.",
  "yours.hit": "You hit {cells}.",
  "shot.hit": "{cell:cell}: hit.",
  "shot.hitShip": "{cell:cell}: hit the {ship:ship}.",
  "shot.sunk": "{cell:cell}: sank the {ship:ship}.",
  "reply.miss": "{name} missed at {cell:cell}.",
  "reply.hit": "{name} hit your {ship:ship} at {cell:cell}.",
  "reply.sunk": "{name} sank your {ship:ship} at {cell:cell}.",
  "reply.run": {
    one: "They fired at {cells}: {count} hit.",
    other: "They fired at {cells}: {count} hits.",
  },
  "reply.allMissed": "They missed.",
  "reply.hits": "They hit you at {cells}.",
  "reply.sankOne": "They sank your {ship:ship}.",
  "reply.sankSeveral": { other: "They sank {count} ships." },
  "salvo.choose": {
    one: "Choose {count} square.",
    other: "Choose {count} squares.",
  },
  "salvo.size": { one: "{count} shot", other: "{count} shots" },
  "salvo.allMissed": "No hit.",
  "salvo.hits": "Hit at {cells}.",
  "salvo.sankOne": "Down goes the {ship:ship}.",
  "salvo.sankSeveral": { other: "Down go {count} ships." },
  "salvo.miss": "No hit",
  "salvo.hit": "Hit!",
  "salvo.sunk": "Sunk!",
  "hint.headline": "Hint: try {cell:cell}",
  "hint.exact": "Its chance of a hit is {chance:percent}.",
  "hint.estimated": "Its chance of a hit is about {chance:percent}.",
  "hint.taken": "You used a hint in this game.",

  // Placing
  "placing.task": "Move your ships, or shuffle.",
  "placing.headline": "Hide your fleet",
  "placing.done": "Your fleet is ready",
  "placing.invite": "Send the link",
  "placing.joined": "{name} has joined.",
  "placing.theyAreReady": "{name} is ready.",
  "placing.awaitsGuest": "Waiting for your friend to open the link.",
  "placing.awaitsFleet": "{name} is still placing theirs.",
  "placing.shuffled": "Your fleet is shuffled.",
  "placing.moved": "Your {ship:ship} is at {span}.",
  "placing.ready": "Ready",
  "placing.shuffle": "Shuffle",
  "placing.rotate": "Rotate",
  "placing.youStart": "You fire first.",
  "placing.theyStart": "They fire first.",
  "placing.starts": "{name} fires first.",
  "placing.noTouching": "Ships may not touch.",
  "placing.turning": "Press the gold ship to turn it.",
  "mover.heading": "Move a ship",
  "mover.how": "Choose a ship, then press the square for its top or left end.",
  "mover.keys":
    "On the board: Enter on a ship chooses it, arrows and Enter move it, R rotates it.",
  "mover.ship": "{ship:ship}, {span}",
  "mover.direction": "Direction",
  "mover.asItIs": "as it is",
  "mover.to": "To square",
  "mover.move": "Move",
  "mover.open": "Move a ship without dragging",

  // The end of a game
  "ending.won.you": {
    one: "You won in {count} shot.",
    other: "You won in {count} shots.",
  },
  "outcome.cleared": "Fleet sunk",
  "verdict.cleared": {
    one: "Fleet sunk in {count} shot",
    other: "Fleet sunk in {count} shots",
  },
  "verdict.beatComputer": "You beat the {name}",
  "verdict.beat": "You beat {name}",
  "verdict.beatenByComputer": "The {name} wins",
  "verdict.beaten": "{name} wins",
  "outcome.escaped": "They got away",
  "outcome.won": "Victory",
  "outcome.lost": "Defeat",
  "outcome.cancelled": "Cancelled",
  "verdict.isBest": "Your best yet!",
  "verdict.youWereShort": {
    one: "So close: you were {count} hit short.",
    other: "You were {count} hits short.",
  },
  "verdict.narrowly": {
    one: "Only {count} square of yours was left.",
    other: "Only {count} squares of yours were left.",
  },
  "verdict.easily": { other: "They needed {count} more hits." },
  "ending.gaveUp.you": {
    one: "You gave up after {count} shot.",
    other: "You gave up after {count} shots.",
  },
  "ending.lost.you": "You lost.",
  "ending.resigned.you": "You resigned.",
  "ending.time.you": "You ran out of time.",
  "ending.roundEnded": "The host ended the round.",
  "ending.placingTimedOut":
    "The time for placing ran out, so the game is cancelled.",
  "ending.nobodyCame": "Nobody came, so the game is cancelled.",
  "ending.cancelled.resigned": "{name} cancelled the game.",
  "ending.cancelled.resigned.you": "You cancelled the game.",
  "ending.cancelled.time":
    "{name} ran out of time to place, so the game is cancelled.",
  "ending.cancelled.time.you":
    "You ran out of time to place, so the game is cancelled.",
  "ending.cancelled.firstShot":
    "{name} did not fire in time, so the game does not count.",
  "ending.cancelled.firstShot.you":
    "Time ran out before your first shot, so the game does not count.",
  "again.question": "Play again?",
  "again.no": "No",
  "again.yes": "Yes",
  "again.offered": "Offered",
  "again.go": "Go to the rematch",
  "again.newGame": "New game",
  "again.withdraw": "Withdraw",
  "again.item": "Play again",
  "again.rematch": "Rematch",
  "again.accept": "Accept the rematch",
  "again.next": "Take on the {name}",
  "rematch.offered": "You have offered a rematch.",
  "rematch.asked": "{name} offers a rematch.",
  "rematch.agreed": "You have both agreed to a rematch.",
  "rematch.declined": "You have said no to a rematch.",
  "rematch.left": "{name} has left, so there is no rematch.",
  "giveUp.link": "Give up",
  "giveUp.question": "Give up?",
  "giveUp.outcome": "The game ends and you see where the fleet was.",
  "giveUp.yes": "Yes, give up",
  "giveUp.once": "You get no second attempt.",
  "giveUp.sealed": "The game ends. You see the fleet when the round is over.",
  "cancel.link": "Cancel game",
  "cancel.question": "Cancel the game?",
  "cancel.outcome": "It ends before the first shot, and counts for nobody.",
  "cancel.yes": "Yes, cancel the game",
  "resign.link": "Resign",
  "resign.question": "Resign?",
  "resign.outcome": "You lose, and both fleets are shown.",
  "resign.yes": "Yes, resign",
  "resign.no": "Keep playing",
  "resign.local": "{name} loses, and both fleets are shown.",
  "goodbye.title": "Goodbye",
  "goodbye.heading": "Thanks for playing",
  "goodbye.text":
    "Goodbye, and fair winds. The sea will be here when you come back.",
  "goodbye.back": "Back to the board",
  "goodbye.record": "See your record",
  "aim.superb": "Superb aim",
  "aim.good": "Good aim",
  "aim.fair": "Fair aim",
  "aim.loose": "Room to improve",
  "aim.reached.none": "The Cadet still aims better",
  "aim.reached.easy": "You out-aimed the Cadet",
  "aim.reached.medium": "You out-aimed the Bosun",
  "aim.reached.hard": "You aim like the Lieutenant",
  "aim.better": "You had the better aim",
  "aim.outAimed": "They had the better aim",
  "aim.of": "{name}'s aim",
  "aim.inList": "{aim} aim.",
  "aim.theirs": "{aim} for {name}",
  "aim.what": "How well you chose your squares",
  "aim.officers": "Officers",
  "aim.shared": "Aim: {score} out of 100.",
  "aim.latest": {
    one: "How well you chose, in {count} game",
    other: "Your average over {count} games",
  },
  "aim.workOn": "Work on this next",
  "aim.trend.up": "↗ You are getting better: from {from} to {to}.",
  "aim.trend.down": "↘ It has dropped from {from} to {to}.",
  "aim.trend.steady": "→ It is staying about the same.",
  "little.won": "You found them all!",
  "little.cheer": "Hooray! Well done, Captain!",
  "little.lost": "Good try, Captain!",

  // Starting a game
  "form.opponent": "Opponent",
  "form.solo": "Solo",
  "form.solo.about": "Hunt a hidden fleet",
  "form.solo.heading": "Hunt a hidden fleet",
  "quick.computer": "Computer",
  "quick.anyone": "Anyone",
  "quick.waiting": { other: "{count} waiting" },
  "form.clock": "Time for each turn",
  "form.clock.none": "No clock",
  "form.clock.seconds": "30 seconds",
  "form.clock.day": "A day",
  "form.clock.days": "Three days",
  "form.rules": "Rules",
  "form.turns": "Turns",
  "form.start": "Start game",
  "form.friend": "Friend",
  "form.friend.about": "Now, over days, or on this device",
  "form.friend.heading": "Play a friend",
  "form.anyone.about": "Whoever is online, with a clock",
  "form.group": "Group",
  "form.group.about": "A class or a party",
  "form.group.heading": "Play in a group",
  "form.computer": "Computer",
  "form.computer.about": "Five opponents, Cadet to Admiral",
  "form.computer.heading": "Play the computer",
  "form.fleet": "Board and ships",
  "form.invite": "Invite a friend",
  "form.when": "When?",
  "form.when.now": "Now",
  "form.when.now.about": "You get a link to send.",
  "form.when.days": "Over days",
  "form.when.days.about":
    "Fire one shot for each ship you have left. Take up to three days.",
  "form.when.device": "On this device",
  "form.when.device.about": "Pass this device between you.",
  "form.room.about":
    "Show a code on a big screen. Everybody joins, and races to sink the same fleet.",
  "form.challenge": "Set a challenge",
  "form.challenge.about": "Hide a fleet for others to hunt at any time",
  "form.teachers.about": "Two lessons for a class",
  "invitation.link": "Invitation link",
  "invitation.title": "You are invited to a game",
  "invitation.description":
    "A friend challenges you to a game of Battleship. {about} No account needed.",
  "invitation.about":
    "You each hide a fleet and take turns to fire. The first to sink the other's wins. No account is needed.",
  "invitation.from": "{name} challenges you",
  "invitation.join": "Join the game",
  "invitation.host": "This is your invitation",
  "invitation.host.about":
    "This link is for your friend, who takes the other seat.",
  "invitation.guest": "You have joined",
  "invitation.go": "Go to the game",
  "invitation.how": "Your friend opens it, or scans the code.",

  // The five characters
  "ladder.heading": "The computer",
  "ladder.beaten": "beaten",
  "says.easy.sank": "I sank one! I really did!",
  "says.easy.sunk": "Oh no, my ship!",
  "says.easy.drought": "Don't worry, I miss a lot too!",
  "says.easy.comeback": "Hey, I was winning!",
  "says.easy.close": "I can't look!",
  "says.easy.won": "Did I just win?",
  "says.easy.lost": "Wow. Will you teach me?",
  "says.medium.sank": "Down she goes!",
  "says.medium.sunk": "I had just painted that.",
  "says.medium.drought": "The fish thank you for the bath.",
  "says.medium.comeback": "Where did you spring from?",
  "says.medium.close": "One ship each. Hold fast!",
  "says.medium.won": "Back to scrubbing decks!",
  "says.medium.lost": "Fair and square, sailor.",
  "says.hard.sank": "By the book.",
  "says.hard.sunk": "That goes in my report.",
  "says.hard.drought": "Six misses. I am counting.",
  "says.hard.comeback": "This was not in the plan.",
  "says.hard.close": "Last ships. Stay calm.",
  "says.hard.won": "Mission complete.",
  "says.hard.lost": "I salute you.",
  "says.expert.sank": "As calculated.",
  "says.expert.sunk": "How improbable.",
  "says.expert.drought": "You are due a hit. In theory.",
  "says.expert.comeback": "I must revise my forecast.",
  "says.expert.close": "Too close to calculate.",
  "says.expert.won": "The numbers never lie.",
  "says.expert.lost": "I must check my sums.",
  "says.admiral.sank": "I have seen that trick before.",
  "says.admiral.sunk": "Hm. You have promise.",
  "says.admiral.drought": "The sea is wide, is it not?",
  "says.admiral.comeback": "So you do not give up.",
  "says.admiral.close": "Now we shall see.",
  "says.admiral.won": "The sea is still mine.",
  "says.admiral.lost": "The fleet is yours, Admiral.",
  "says.easy.before": "It's my first day too. Let's go!",
  "says.easy.between": "I only hit that rock once. Or twice.",
  "says.easy.dare": "Can I have a go against you? Please?",
  "says.easy.after": "You did it!",
  "says.medium.before": "These are my waters. Mind the paint!",
  "says.medium.between": "Take my plane. Try it out on the Cadet.",
  "says.medium.dare": "Right, sailor. You and me.",
  "says.medium.after": "Shipshape, sailor.",
  "says.hard.before": "Rule one: look before you fire.",
  "says.hard.between": "Rule two: spread your shots. The Bosun is waiting.",
  "says.hard.dare": "This is your exam. You may begin.",
  "says.hard.after": "Noted. Well done.",
  "says.expert.before": "Every hit is a clue. Use it.",
  "says.expert.between": "Ghosts don't exist. And yet…",
  "says.expert.dare": "I have worked out your chances. They are small.",
  "says.expert.after": "The answer is correct.",
  "says.admiral.before": "So you have come. Find my ships, if you can.",
  "says.admiral.between": "First get past my Bosun. I will be watching.",
  "says.admiral.dare": "One sea. Two fleets. Let us see.",
  "says.admiral.after": "Hm. Not bad.",

  // Other people
  "alias.name": "Captain {creature} {number}",
  "alias.creatures":
    "Otter,Puffin,Narwhal,Marlin,Walrus,Pelican,Orca,Heron,Manta,Turtle,Dolphin,Albatross,Lobster,Seal,Octopus,Penguin",
  "name.opponent": "Your opponent",
  "name.erased": "Erased player",
  "name.label": "Your name",
  "name.save": "Save",
  "name.about":
    "Friends see the name that you choose, and so does anybody who opens a link of yours. Other strangers see only {alias}.",
  "name.saved": "Saved.",
  "presence.away": "not connected",
  "reaction.say": "Say",
  "reaction.hello": "Good luck!",
  "reaction.nice": "Nice shot!",
  "reaction.ouch": "Ouch!",
  "reaction.close": "So close!",
  "reaction.thanks": "Good game!",
  "reaction.said": "{name}: “{words}”",
  "reaction.mute": "Hide what they say",
  "reaction.unmute": "Show what they say",
  "series.local": "Games so far: Player 1 has {first}, Player 2 has {second}.",
  "series.wins": { one: "{count} win", other: "{count} wins" },
  "clock.seconds": {
    one: "{count} second left",
    other: "{count} seconds left",
  },
  "clock.minutes": { other: "{count} min left" },
  "clock.hours": { other: "{count} h left" },
  "clock.terms.none": "Take your time.",
  "clock.terms.seconds": { other: "You have {count} seconds for each turn." },
  "clock.terms.hours": {
    one: "You have {count} hour for each turn.",
    other: "You have {count} hours for each turn.",
  },
  "clock.terms.days": { other: "You have {count} days for each turn." },
  "clock.warning": {
    one: "Under {count} second left!",
    other: "Under {count} seconds left!",
  },
  "clock.held": "The clock starts when {name} is back.",
  "claim.win": "They have been away for three days: claim the win",
  "claim.warning": "After three days without a move, they can claim the win.",
  "claim.cancel": "They have been away for three days: end the game",
  "queue.looking": "Looking for an opponent.",
  "queue.nobodyYet": "Nobody yet. Play meanwhile, and we will call you.",
  "queue.another": "Meet another stranger",
  "queue.meanwhile": "While you wait:",
  "queue.kept": "Still looking for an opponent…",
  "queue.stop": "Stop",
  "queue.met": "An opponent is here!",
  "queue.go": "Go to the game",
  "queue.over": "You are no longer waiting for a game.",
  "queue.stopped": "You stopped looking for an opponent.",
  "queue.left":
    "You joined this game, so we stopped looking for another player.",
  "queue.noScript":
    "Without JavaScript, you stay in line for only a few seconds after each page loads.",
  "local.player": "Player {number}",
  "local.toPlace": "{name}, hide your fleet",
  "local.lookAway": "{name}, look away!",
  "local.uncover": "I am {name}",
  "local.turn": "{name}, fire!",
  "local.fired": "{name} fired. {shot}",
  "local.fireHere": "{name}, fire here",
  "local.shotsOf": "{name}'s shots",
  "local.fleetOf": "{name}'s fleet",
  "local.wins": "{name} wins!",
  "ending.won": {
    one: "{name} won in {count} shot.",
    other: "{name} won in {count} shots.",
  },
  "devices.heading": "Your devices",
  "devices.add": "Use on another device",
  "devices.how":
    "Scan this code, or open the link, on your other device. It works once, within {minutes} minutes. Whoever uses it becomes you, so send it to nobody else.",
  "devices.link": "Link for your other device",
  "devices.done": "Done",
  "devices.question": "Make this the same player?",
  "devices.outcome":
    "Both devices will share everything: your games, your record and your name. Either one can erase it all. What you have played here is kept. Only say yes if you made this link yourself.",
  "devices.yes": "Yes, share everything",
  "devices.no": "No, keep them apart",
  "devices.unknown": "A browser",
  "devices.thisOne": "This device.",
  "devices.added": "Added {date:date}.",
  "devices.signOut": "Sign out",
  "devices.signOut.this": "Sign this device out?",
  "devices.signOut.other": "Sign out {name}?",
  "devices.signOut.outcome":
    "It starts again with no games. Your other devices keep everything.",

  // Friends, notifications and recovery
  "friends.title": "Friends",
  "friends.all": "All your friends",
  "friends.add": "Play somebody new",
  "friends.about":
    "Everybody you play by link is listed here, up to {friends} people. You can send each of them {invitations} invitations at a time.",
  "friends.full": {
    other:
      "Your list is full, with {count} friends. Nobody new is added until you remove somebody.",
  },
  "friends.play": "Play",
  "friends.ahead": "You lead {won}–{lost}",
  "friends.behind": "They lead {lost}–{won}",
  "friends.level": "Tied {won}–{lost}",
  "friends.invited": "Waiting for {name} to accept.",
  "friends.invites": "{name} challenges you. Press Ready to accept.",
  "friends.decline": "Decline",
  "friends.name": "Your name, if you like",
  "friends.remove.question": "Remove {name}?",
  "friends.remove.outcome":
    "You leave each other's lists, and your score is forgotten. They are not told. Games under way go on. Any comparing of days ends, and a day's link cannot restart it.",
  "friends.noResult": "No result yet",
  "friends.compares": "You compare days",
  "friends.declined": "{name} has declined.",
  "friends.youDeclined": "You declined the invitation from {name}.",
  "friends.yourHours": { other: "You have {count} h left" },
  "friends.theirHours": { other: "They have {count} h left" },
  "friends.secondsATurn": { other: "{count} s a turn" },
  "friends.hoursATurn": { other: "{count} h a turn" },
  "notifications.whenTurn": "Tell me when it's my turn",
  "notifications.whenJoined": "Tell me when they join",
  "notifications.turnOn": "Turn on",
  "notifications.turnOff": "Turn off",
  "notifications.off": "On this device",
  "notifications.on": "Notifications are on.",
  "notifications.failed": "That did not work. Please try again.",
  "notifications.blocked":
    "Allow notifications for this site in your browser's settings.",
  "notifications.install":
    "Add this site to your Home Screen, and open it from there.",
  "notifications.insecure":
    "This only works when the site's address starts with https.",
  "notifications.absent":
    "This browser has no notifications. Chrome, Edge, Firefox and Safari do.",
  "notifications.noScript": "This needs JavaScript.",
  "notifications.nudge": "Tell them it's their turn",
  "notifications.nudge.text": "It's your turn in Battleship:",
  "notification.invitation": "{name} challenges you",
  "notification.rematch": "{name} wants to play again",
  "notification.joined": "{name} has joined your game",
  "notification.turn": "Your turn against {name}",
  "notification.warning": {
    one: "Under {count} hour left for your move",
    other: "Under {count} hours left for your move",
  },
  "notification.accepted": "{name} has accepted your game",
  "recovery.title": "Recovery code",
  "recovery.brief": "In case of cleared cookies or a lost phone",
  "recovery.offer": "Get a recovery code",
  "recovery.about":
    "Your games, friends and rating belong to this browser. A recovery code brings them back in any other.",
  "recovery.replaces":
    "You have one already, which stops working if you make another.",
  "recovery.make": "Make a code",
  "recovery.keep":
    "Write it down, and keep it to yourself: whoever types it at {address} becomes you.",
  "recovery.done": "I have written it down",
  "recovery.afterSignOut":
    "That device is signed out. If somebody has seen your recovery code, they can still use it. Make a new one, and the old one stops working.",
  "recover.title": "Get your record back",
  "recover.offer": "Played here before?",
  "recover.link": "Enter a recovery code",
  "recover.about":
    "Type the code that you wrote down. What you have played in this browser is kept, and joins that record. Use only a code of your own.",
  "recover.go": "Recover",
  "recover.done": "Welcome back. This browser has your record again.",

  // Watching and replays
  "watch.heading": "{rules:rules}, a shared game",
  "watch.invite": "Let others watch",
  "watch.liveAbout":
    "Anybody with the link can watch, and sees only what both sides already know. Afterwards it shows the replay.",
  "watch.replayAbout":
    "Anybody with the link can replay this game and read its review. A daily board or an open challenge shows only the score.",
  "watch.link": "Public link",
  "watch.make": "Make a link",
  "watch.withdraw": "Withdraw the link",
  "watch.live": "Live",
  "watch.replay": "Replay",
  "watch.placing": "The fleets are being hidden.",
  "watch.step": "Shot {step} of {total}",
  "watch.fired": "{name}: {entry}.",
  "ending.gaveUp": {
    one: "{name} gave up after {count} shot.",
    other: "{name} gave up after {count} shots.",
  },
  "ending.cleared": {
    one: "Fleet sunk in {count} shot.",
    other: "Fleet sunk in {count} shots.",
  },
  "ending.wins.you": "You won!",
  "ending.resigned": "{name} resigned.",
  "ending.time": "{name} ran out of time.",
  "ending.away": "{name} was away for three days.",
  "ending.away.you": "You were away for three days.",
  "watch.somebody": "A player",
  "watch.sealed": "Others can still hunt this fleet, so the shots stay secret.",
  "watch.fair": "You see only what both sides know.",
  "watch.play": "Play a game yourself",
  "watch.back": "Back",
  "watch.start": "Play",
  "watch.pause": "Pause",
  "watch.next": "Next",
  "watch.end": "End",
  "watch.reviewOf": "How {name} played",
  "watch.more": "Replay link or challenge",
  "proof.true": "✓ Your browser checked: it never moved.",
  "proof.unwitnessed":
    "It fits the fleet, but this browser did not see it before the end.",
  "proof.false":
    "The fleet does not fit the answers that your browser saw. The ⋯ menu has the proof.",
  "proof.command": "Check it yourself: this command prints the fingerprint",
  "proof.title": "Fleet fingerprint",
  "proof.about":
    "The fingerprint is made from the hidden fleet before your first shot. After the game, it proves that the fleet never moved.",

  // Challenges
  "challenge.title": "Challenge",
  "challenge.titles": "Rooms and challenges",
  "challenge.beat": { other: "Beat my {count} shots" },
  "challenge.sink": "Sink my fleet",
  "challenge.from": "From {name}.",
  "challenge.finished": {
    one: "{count} player has finished.",
    other: "{count} players have finished.",
  },
  "challenge.closed": "It is closed.",
  "challenge.about": "Everybody hunts the same fleet, once, with no hints.",
  "challenge.name": "Your name in the results",
  "challenge.start": "Take the challenge",
  "challenge.resume": "Go on with your attempt",
  "challenge.makeAbout":
    "Dare a friend or a whole class to sink this same fleet, and see how they do.",
  "challenge.make": { other: "Beat my {count} on this fleet" },
  "challenge.makePlain": "Dare others with this fleet",
  "challenge.see": "See the challenge's results",
  "challenge.draftTask": "Press Ready to get the challenge's code.",
  "challenge.yours": "Your challenges",
  "challenge.code": "Have a code?",
  "challenge.open": "Open",
  "challenge.typeAt": "Type this code at {address}",
  "challenge.link": "Challenge link",
  "challenge.results": "Results",
  "challenge.empty": "Results will appear here as people finish.",
  "challenge.more": "More results",
  "challenge.refresh": "Check for new results",
  "challenge.yourGame": "Your game",
  "challenge.close": "Close the challenge",
  "challenge.close.question": "Close the challenge?",
  "challenge.close.outcome":
    "Nobody else can start it, and it cannot be opened again. Attempts under way still count.",
  "challenge.close.yes": "Yes, close it",
  "challenge.remove": "Remove",
  "challenge.remove.question": "Remove this result?",
  "challenge.remove.outcome":
    "It leaves the table, the map and the download. Its player gets no second attempt.",
  "challenge.remove.yes": "Yes, remove it",
  "challenge.keep": "No, go back",
  "challenge.toBeat": { other: "To beat: {count}." },
  "challenge.won": "You beat {name}!",
  "challenge.tied": "A tie with {name}",
  "challenge.lost": "{name} wins",
  "challenge.theirScore": { other: "{name} took {count}." },
  "challenge.leads": { other: "{name} is winning, with {count}." },
  "challenge.level": { other: "It is a tie at {count}." },
  "challenge.setter": "{name} (score to beat)",
  "challenge.download": "Download for a spreadsheet",
  "challenge.enterCode": "Enter a code",
  "challenge.news": "Somebody has taken your challenge",
  "challenge.unfinished": "Not finished",
  "column.name": "Name",
  "archive.link": "Earlier hunts",
  "archive.title": "Earlier hunts",
  "archive.about":
    "These count in your record, but not for your streak or the day's chart.",
  "archive.empty":
    "There is no earlier hunt yet. Today's will be here tomorrow.",
  "archive.date": "{date:date}",
  "archive.today": "Today's hunt",

  // The daily board
  "daily.title": "Daily hunt",
  "daily.description":
    "One hidden fleet for everybody, every day. How few shots do you need?",
  "daily.you": "You",
  "daily.gaveUp": "Gave up",
  "daily.cleared": {
    one: "{count} player has cleared this board so far.",
    other: "{count} players have cleared this board so far.",
  },
  "daily.sealed":
    "You can see the ships when this day has ended all over the world.",
  "daily.tooLucky": {
    other: "Scores under {count} shots are too rare for the chart.",
  },
  "daily.chart": "Players by shots: {bands}.",
  "daily.band": "{players} in {least} to {most}",
  "daily.played": "Played",
  "daily.streakOf": { other: "{count}-day streak" },
  "daily.rank": "You are #{rank} of {players}",
  "daily.practice": "Practice",

  // The review
  "review.title": "Review",
  "review.titleAt": "Review, shot {step}",
  "review.back": "Back to the game",
  "review.empty": "You fired no shots, so there is nothing to review.",
  "review.luck": "Luck",
  "review.lucky": "+{hits} hits",
  "review.unlucky": "−{hits} hits",
  "review.figures.about":
    "Aim is how close your shots came to the best ones. Luck is how many more hits you got than you could expect. Par is what the Commodore usually needs in a game like this.",
  "review.estimates": "Under these rules the chances are estimates.",
  "review.par": "Par",
  "review.tooFew": "That is too few shots to judge your aim.",
  "review.hinted": "A game with hints gets no aim score.",
  "review.gaveUp": "Only a game played to its end gets an aim score.",
  "review.timeline": "Your shots in order",
  "review.showNumbers": "Show the numbers",
  "review.hideNumbers": "Hide the numbers",
  "review.theirShots": "How they hunted you",
  "review.theyFired": {
    one: "They fired {count} shot.",
    other: "They fired {count} shots.",
  },
  "review.hidden.well": {
    other:
      "Well hidden: your fleet kept further from the likeliest squares than {count} in 10 random fleets do.",
  },
  "review.hidden.usual":
    "Your fleet was about as easy to find as a random one.",
  "review.hidden.poorly": {
    other:
      "Your fleet lay nearer the likeliest squares than {count} in 10 random fleets do. Hunters look at the edges last.",
  },
  "review.step": "Shot {step} of {total}, {entry}.",
  "review.wasLikeliest": "It had a chance of {chance:percent}.",
  "review.wasLessLikely":
    "Your chance was {chance:percent}. At the star, {cell:cell}, it was {bestChance:percent}.",
  "review.inVolley": "It is judged by what you knew before that turn.",
  "review.previous": "Previous shot",
  "review.next": "Next shot",
  "review.failed": "That shot could not be loaded. Check your connection.",
  "review.board": "The board before shot {step}",
  "review.numbersNote":
    "Chances in percent before this shot. Your square is ringed, and the likeliest is underlined.",
  "review.chart": "Possible layouts, shot by shot",
  "review.chartSummary":
    "From {first} before your first shot to {last} before your last. Dots are hits.",
  "review.chartStart": "shot 1",
  "review.everyShot": "Every shot",
  "review.ask": "How did I aim?",
  "tapTwice.title": "Tap twice to fire",
  "tapTwice.about": "The first tap only aims",
  "tapTwice.again": "Press it again to fire.",
  "review.aim": "aim",
  "review.wasLucky": "You were lucky.",
  "review.wasUnlucky": "You were unlucky.",
  "review.line": "Your aim, shot by shot",
  "review.weapon": "Weapons don't count in your aim score.",
  // None says "best", because the likeliest cell is not always that.
  "verdict.likeliest": "Likeliest square",
  "verdict.close": "Nearly as likely",
  "verdict.fair": "Fair try",
  "verdict.long-shot": "Long shot",
  "verdict.impossible": "Could not hit",
  "verdict.equalsBest": "That equals your best.",
  "verdict.shots": { one: "{count} shot.", other: "{count} shots." },
  "verdict.par": "Par is {par}.",
  "verdict.weapon": "A weapon",
  "column.shot": "Shot",
  "column.shots": "Shots",
  "column.chance": "Chance",
  "column.likeliest": "Likeliest",
  "column.verdict": "Verdict",

  // The coach
  "coach.show": "Show me",
  "coach.retry": "Find a better shot",
  "coach.learn": "Learn to hunt",
  "coach.card": "{card} of {total}",
  "coach.again": "Try it again",
  "coach.previous": "Previous lesson",
  "coach.next": "Next lesson",
  "coach.shot": "Shot {step}",
  "lesson.no-fit": "Check that a ship can fit",
  "lesson.no-fit.text":
    "No ship could fit at {cell:cell}. The smallest one left was {length} squares long.",
  "lesson.left-wounded": "Finish the ship you have hit",
  "lesson.left-wounded.text":
    "You hit a ship at {near:cell}, then fired elsewhere. Stay until it sinks.",
  "lesson.misread-wounded": "Read your hits",
  "lesson.misread-wounded.line":
    "You had hits in a row, but fired beside them. Try the ends first.",
  "lesson.misread-wounded.corner":
    "You fired at the corner of a hit. Ships lie straight, so try beside it.",
  "lesson.misread-wounded.room":
    "You fired on the side of a hit with little room. Try the side with more.",
  "lesson.too-dense": "Spread your shots out",
  "lesson.too-dense.text":
    "You kept firing next to your misses. Leave gaps: every ship left was at least {length} squares long.",
  "lesson.open-water": "Search the open water",
  "lesson.open-water.text":
    "You searched a tight spot. Ships are more likely where they have room.",
  "praise.heading": "The best thing you did",
  "praise.sinking":
    "Once you had found the {ship:ship} at {cell:cell}, you sank it without a miss.",
  "praise.run": {
    other: "Starting at {cell:cell}, you made {count} great shots in a row.",
  },
  "praise.shot":
    "Your best aim was at {cell:cell}, where the chance of a hit was {chance:percent}.",
  "retry.task": "You fired at {cell:cell}. Choose a better square.",
  "retry.found": "Yes!",
  "retry.better": "Better, not best",
  "retry.worse": "Not that one",
  "retry.known": "Try another",
  "retry.knownAt": "You already knew what was at {cell:cell}.",
  "retry.chances":
    "{cell:cell} had a chance of {chance:percent}. Your own shot had {ownChance:percent}.",
  "learn.intro": "Five ways to win in fewer shots. Each has three puzzles.",
  "learn.no-fit":
    "A ship needs room. Before you fire into a gap, picture the smallest ship left in it, across and down.",
  "learn.left-wounded":
    "After a hit, the squares beside it are the best on the board. Stay until the ship sinks.",
  "learn.misread-wounded":
    "Two hits side by side show which way the ship lies. Try the ends of the line first.",
  "learn.too-dense":
    "A ship 3 long cannot slip between shots that are 3 squares apart. As the small ships sink, leave wider gaps.",
  "learn.open-water":
    "The more room round a square, the more ways a ship can lie on it. Go for the middle of the largest open patch.",
  "learn.practise": "Practise this",

  // Puzzles
  "puzzles.today": "Today's three",
  "puzzles.rating": "puzzle rating",
  "puzzles.solvedToday": "solved today",
  "puzzles.history": "Your puzzle rating went from {from} to {to}.",
  "puzzles.solvedOf": "Solved at the first try: {count} of {total}.",
  "puzzles.more": "More puzzles",
  "puzzles.tomorrow": "Everybody gets the same three. New ones come tomorrow.",
  "puzzle.title": "Puzzle {number}",
  "puzzle.sure": "Find the sure hit",
  "puzzle.sure.task": "Choose a square that must hold a ship.",
  "puzzle.sure.tip":
    "Picture every way that the ships left could fit. Find a square that they always cover.",
  "puzzle.best": "Find the best shot",
  "puzzle.best.task": "Choose the square most likely to hold a ship.",
  "puzzle.best.tip":
    "Picture every way that the ships left could fit. Find the square that they cover most often.",
  "puzzle.corner": "Corner the last ship",
  "puzzle.corner.misses": {
    one: "Sink it with at most {count} miss.",
    other: "Sink it with at most {count} misses.",
  },
  "puzzle.corner.none": "Now sink it without a miss.",
  "puzzle.corner.tip":
    "This ship dodges whenever it can. Fire where even a miss leaves it few places to hide.",
  "puzzle.corner.more": {
    one: "You can miss {count} more time.",
    other: "You can miss {count} more times.",
  },
  "puzzle.missAt": "{cell:cell}: miss",
  "puzzle.hitAt": "{cell:cell}: hit!",
  "puzzle.right": "{cell:cell} it is!",
  "puzzle.cornered": "Cornered!",
  "puzzle.wrong": "Not {cell:cell}",
  "puzzle.why.only":
    "The ship fits in only one way, and it covers {cell:cell}.",
  "puzzle.why.all": {
    other: "The ships fit in {count} ways. Every one covers {cell:cell}.",
  },
  "puzzle.why.some": {
    one: "Of the {total} ways to fit, {count} covers {cell:cell}.",
    other: "Of the {total} ways to fit, {count} cover {cell:cell}.",
  },
  "puzzle.why.nowhere": "No ship can be at {cell:cell}.",
  "puzzle.why.corner": {
    other: "A miss at {cell:cell} rules out {count} of the {total} places.",
  },
  "puzzle.why.forced": {
    one: "If you start at {cell:cell}, you could need {count} miss.",
    other: "If you start at {cell:cell}, you could need {count} misses.",
  },
  "puzzle.why.both": "The ships fit in 2 ways. Both cover {cell:cell}.",
  "puzzle.why.room": {
    one: "Ships fit over {cell:cell} in {count} way.",
    other: "Ships fit over {cell:cell} in {count} ways.",
  },
  "puzzle.why.fewer": {
    other: "A miss at {cell:cell} rules out only {count} of them.",
  },
  "puzzle.numbers":
    "Each number is how many ways the ships fit over that square. Gold is right.",
  "puzzle.numbers.misses":
    "Each number is the most misses that you could need if you fire there first. Gold is right.",
  "puzzle.cell": {
    one: "{cell:cell}, {count} hiding place",
    other: "{cell:cell}, {count} hiding places",
  },
  "puzzle.cell.right": "{label}, a right answer",
  "puzzle.cell.misses": {
    one: "{cell:cell}, {count} miss at worst",
    other: "{cell:cell}, {count} misses at worst",
  },
  "puzzle.unrated":
    "You have tried this one before, so your rating stays as it is.",
  "puzzle.rating": "rating",
  "puzzle.next": "Next puzzle",
  "puzzle.again": "Try again",
  "puzzle.result": "See how you did",
  "puzzle.toLessons": "Back to the lessons",
  "puzzle.solved": "solved",
  "puzzle.failed": "missed",
  "puzzle.open": "to do",
  "puzzle.step.easy": "Easy",
  "puzzle.step.middle": "Harder",
  "puzzle.step.hard": "Hardest",
  "puzzle.better": "{cell:cell} was right.",
  "puzzle.shown": "{cell:cell} was right",
  "puzzle.showCosts": "“Show me” counts as a wrong answer.",
  "puzzle.seeWhy": "See what each first shot would have cost",
  "puzzle.space": "Spread your shots out",
  "puzzle.space.task": "Choose a square with plenty of room round it.",
  "puzzle.space.tip":
    "Few ships fit beside a miss or an edge. Fire well away from both.",

  // The ghost fleet
  "ghost.name": "Ghost fleet",
  "ghost.about": "It slips away while it can",
  "ghost.opening": {
    other: "It slips away, but never lies. Beat {count} shots.",
  },
  "ghost.places": {
    one: "{count} place left to hide.",
    other: "{count} places left to hide.",
  },
  "ghost.manyPlaces": "{amount} places left to hide.",

  // The record
  "record.title": "Your record",
  "record.streak": { other: "day streak" },
  "record.longestStreak": "Longest streak",
  "record.solo": "Solo hunts (shots)",
  "record.assisted": "{rules:rules}, with hints",
  "record.progress": "Your progress",
  "record.trend": {
    other:
      "{line}: your last {count} wins took {recent} shots on average, and the {count} before them {earlier}.",
  },
  "record.duels": "Duels",
  "record.unreadable":
    "Your totals cannot be opened. They have been left as they are.",
  "record.best": "best Classic hunt",
  "record.custom": "Voyage and custom",
  "record.all": "All stats",
  "column.played": "Played",
  "column.won": "Won",
  "column.lost": "Lost",
  "column.best": "Best",
  "column.mean": "Average",
  "column.finished": "Finished",
  "column.place": "Place",
  "column.points": "Points",
  "column.hits": "Hits",
  "list.recent": "Recent games",
  "list.unfinished": "Your unfinished games",
  "list.none": "None.",
  "list.older": "Older",
  "list.newest": "Newest",
  "list.yourTurn": "Your turn.",
  "list.theirTurn": "Their turn.",
  "waits.heading": "Games waiting for you",
  "waits.count": {
    one: "{count} game is waiting for you",
    other: "{count} games are waiting for you",
  },
  "waits.turn": "Your turn",
  "waits.fleet": "Place your fleet",
  "waits.rematch": "Rematch offered",
  "waits.result": "See the result",
  "waits.invitation": "You are challenged",
  "waits.cancelled": "Cancelled",
  "waits.duel": "Go on with your duel",
  "list.unreadable": "A game that cannot be opened",
  "list.started": "Started {date:date}.",
  "list.soFar": { one: "{count} shot so far.", other: "{count} shots so far." },
  "list.notReady": "Your fleet is not ready.",
  "list.assisted": "With hints.",

  // Settings, and what is stored
  "settings.title": "Settings",
  "about.title": "About",
  "about.intro":
    "Battleship is free to play, with no account, no advertising and no tracking.",
  "about.owner": "Who runs it",
  "about.report":
    "Players choose their own names. If one is offensive, send the link of its page to:",
  "about.noContact":
    "The owner of this site has given no contact. Whoever made a room or a challenge can remove a name from it.",
  "stored.heading": "What is stored",
  "stored.download": "Download as JSON",
  "stored.yours": "Your data",
  "stored.cookies":
    "Cookies in your browser, for up to {days} days: a random number that ties it to your games, and your time zone, language, last choices, and the room or queue that you are in.",
  "stored.games":
    "Each game, for {days} days after its last move, or {unplayed} if it was barely begun.",
  "stored.player":
    "Your totals, aim, puzzles, stars, name and friends, the kind of browser on your linked devices, and where to send notifications if you asked for them: each for {days} days after it last changed. A Solitaire that you have begun is kept only in your browser.",
  "stored.groups":
    "Your name and result in a challenge, for {challenge} days from its making, and in a room for {room}. Others who have its code can see them. If you erase your data, the result stays without your name, and we remember that you have had your turn.",
  "stored.days":
    "Your results of the last fifteen days that you played. Friends with whom you compare days see them, and whoever has a link that you shared sees your name, shots and aim for that day, for seven days.",
  "stored.recovery":
    "A fingerprint of your recovery code, if you made one, until you replace or erase it.",
  "stored.counts":
    "Counts that name nobody, for good: how much is played each day, the daily board's scores, and how hard each puzzle is.",
  "stored.never":
    "Your network address is used to limit requests, and is not stored. Notifications travel, encrypted, through your browser's push service.",
  "erase.link": "Erase my data",
  "erase.question": "Erase your data?",
  "erase.outcome":
    "Your games, totals, puzzles, friends, links, recovery code, challenges and rooms are deleted on all your devices, and you cannot get them back. Your results in other people's rooms and challenges stay, without your name. Traces can stay on the server's disk and in its backups until those are overwritten. A friend keeps their side of a game with you, and you resign any that is unfinished. A daily board, a challenge or a round that you have begun cannot be played again.",
  "erase.yes": "Yes, erase everything",
  "erase.no": "Keep my data",
  "erase.done": "Your data has been erased.",

  // Help
  "help.basics":
    "A fleet is hidden on the board, each ship lying straight across or down. Fire by pressing a square, or by typing its row letter and column number, such as B7. Hit every square of a ship to sink it, and sink them all in as few shots as you can.",
  "help.hints": "Hints and reviews",
  "help.example": "Two misses, a hit and a sunk cruiser",
  "help.hints.text":
    "A hint shows each square's chance of a hit. Your aim says how close your shots came to the best ones. Luck matters far less to it than to your number of shots: one game is good evidence of your skill, and your average over a week is nearly proof. It is an estimate where ships never touch and for some custom fleets. A game with hints, or one that is given up, gets no aim score. Par is what the Commodore usually needs under the same rules, or on a daily board for that fleet.",
  "help.ghost": "The ghost fleet",
  "help.ghost.text":
    "The ghost moves its ships out of your way, but it never lies. You hit it only when it has nowhere left to hide, so there is no luck. Its fleet moves, so it has no fingerprint. Find it under Play, then Solo.",
  "help.salvo": "Salvo",
  "help.salvo.text":
    "In a Salvo duel you have one shot for each of your ships afloat. Press squares to choose them, and again to change your mind, or type them with spaces between. Fire sends them together, and you learn every result.",
  "help.daily": "Today",
  "help.daily.text":
    "Each day has a hunt, a Solitaire and three puzzles, which are the same for everybody. Sink the fleet, solve the Solitaire or try all three puzzles, and your streak goes on. The hunt gives one try and no hints. New games come at your own midnight, or at midnight UTC without JavaScript. A streak survives one missed day in any seven, which is shown as an anchor. Share your day, and whoever follows your link can compare days with you.",
  "help.keyboard": "By keyboard",
  "help.challenges": "Sharing and challenges",
  "help.challenges.text":
    "“Let others watch”, in the ⋯ menu, gives a link by which anybody can watch a game or replay it, until you withdraw it. After a solo hunt you can dare others to sink the same fleet, or you can place one yourself under Play. Each of them has one attempt.",
  "help.proof": "How do I know that the fleet never moved?",
  "help.proof.text":
    "After your first shot, the ⋯ menu shows the hidden fleet's fingerprint. At the end it also shows a command that lists the ships and prints that same fingerprint, which no other fleet could. With JavaScript your browser checks this, and warns you if it fails.",
  "help.people": "Playing other people",
  "help.people.text":
    "Send a friend a link, share this device, or meet anyone who is waiting. If your time runs out, you lose, unless you have not fired yet. With no clock, you can claim the win if the other player stays away for three days.",
  "help.keyboard.text":
    "Type a square, such as B7, and press Enter. Or Tab to the board, move with the arrow keys, and fire with Enter. Without JavaScript, choose “Type a square” in the ⋯ menu.",
  "help.puzzles": "Puzzles",
  "help.puzzles.text":
    "A puzzle is a position from a real game with a provably right shot. Only your first attempt changes your rating, and “Show me” counts as a wrong answer. Duels are not rated.",
  "help.rooms": "A class or a party",
  "help.rooms.text":
    "Choose Group under Play, and show the code. Everybody hunts the same fleet at once, and points add up over the rounds. These hunts stay out of your record.",
  "help.placing": "Hiding your fleet",
  "help.placing.text":
    "Before a duel, drag your ships where you want them, or press Shuffle. Tap the gold ship to turn it. Then press Ready.",
  "help.characters": "The five characters",
  "help.characters.text":
    "The Cadet fires at random, and the Bosun in a pattern. The Lieutenant and the Commodore fire where ships are most likely. The Admiral also hides well. None of them can see your ships.",
  "help.weapons": "Weapons",
  "help.weapons.text":
    "In a duel with weapons, four misses charge one. An airstrike fires at an X of nine squares. A torpedo runs along a row from the left until it hits a ship or a rock. Choose the weapon, tap a square to see what it covers, and tap it again to fire.",

  // Error pages
  "error.missing": "Page not found",
  "error.tooFast": "Slow down a little",
  "error.ours": "Something went wrong",
  "error.passing": "Please try again",
  "error.other": "That did not work",
  "error.retry": "Try again",
  "error.games": "Your games",

  // The results of a challenge or a round
  "finale.podium": "Podium",
  "finale.shots": { one: "{count} shot", other: "{count} shots" },
  "finale.hits": { one: "{count} hit", other: "{count} hits" },
  "finale.map": "The fleet, and where people searched",
  "finale.mapNote": "Each number is how many missed there.",
  "finale.cell": {
    one: "{cell:cell}, {count} player missed here",
    other: "{cell:cell}, {count} players missed here",
  },
  "finale.mean": {
    one: "Those who sank it averaged {count} shot.",
    other: "Those who sank it averaged {count} shots.",
  },

  // Rooms
  "room.title": "Room {code}",
  "room.about": "Everybody races to sink the same fleet. Fewest shots wins.",
  "room.name": "Your name, which the whole room sees",
  "room.nameGiven": "In this room you are given a name.",
  "room.join": "Join",
  "room.invite": "Join the game",
  "room.locked": "The room is locked",
  "room.empty": "Names appear here as people join.",
  "room.joined": {
    one: "{count} player has joined.",
    other: "{count} players have joined.",
  },
  "room.players": { one: "{count} player", other: "{count} players" },
  "room.share": "Send the link",
  "room.in": "You're in!",
  "room.wait": "Keep this page open. The host starts the round.",
  "room.start": "Start",
  "room.next": "Next round",
  "room.round": "Round {round}",
  "room.go": "Round {round}: go!",
  "room.finished": {
    one: "{count} of {total} has finished.",
    other: "{count} of {total} have finished.",
  },
  "room.fewest": "Fewest shots wins.",
  "room.race": "See the race",
  "room.back": "Back to the room",
  "room.yourHunt": "Go to your board",
  "room.playToo": "Play too",
  "room.end": "End the round",
  "room.end.question": "End the round now?",
  "room.end.outcome": "The others stop where they are, and are ranked by hits.",
  "room.wins": "{name} wins round {round}",
  "room.winner": "{name} wins overall!",
  "room.tie": "Round {round} is a tie",
  "room.over": "Nobody fired in round {round}.",
  "room.place": "You are in place {place} of {total}.",
  "room.after": {
    one: "Points after {count} round",
    other: "Points after {count} rounds",
  },
  "room.everybody": "Show everybody",
  "room.download": "Download results",
  "room.column": "{figure} in round {round}",
  "room.manage": "Manage",
  "room.lock": "Lock the room: nobody new can join",
  "room.generatedNames": "Generated names only",
  "room.removeAbout":
    "They are kept out, and get no points in a round that is running. You can let them back in. To stop them joining as somebody new, lock the room.",
  "room.limits":
    "A room holds {players} players and {rounds} rounds, and is kept for {days} days. Each round gives a player one point, and one more for each other player who did no better.",
  "room.yours": "Your rooms",
  "room.lock.state": "Nobody new can join.",
  "room.go.as": "You are {name}.",
  "room.removedPlayers": { other: "Removed: {count}" },
  "room.readmit": "Let back in",
  "room.axes": "Use (x, y) coordinates. Players type their shots.",
  "room.andMore": { other: "and {count} more" },
  "room.shotsNeeded": "Shots needed to sink the fleet",
  "room.mean": {
    one: "mean {mean} ({count} player)",
    other: "mean {mean} ({count} players)",
  },
  "room.nobodySank": "nobody sank it",
  "room.welcome": "Ready for the next round: {names}",
  "room.view.round": "This round",
  "room.view.overall": "Overall",
  "room.view.fleet": "The fleet",
  "room.pointsOf": { one: "{count} point", other: "{count} points" },
  "room.turned":
    "Each player's copy was turned or flipped, so it can look different here.",
  "room.tieOverall": "It's a tie overall!",
  "room.called": "The round has started. Join in!",
  "room.hasFinished": "The room has finished. See who won",
  "room.finish": "Finish",
  "room.finish.question": "End the contest?",
  "room.finish.outcome":
    "Everybody sees who has won overall, and there are no more rounds.",
  "room.finish.yes": "Show the winner",
  "room.meanOfSome": "mean {mean} (only {count} of {total} finished)",

  // For teachers
  "teachers.title": "For teachers",
  "teachers.intro":
    "Two lessons of about 40 minutes. Show a room on the big screen, and pupils join with its code. They need no account, and under Manage you can have names made up for them. Each sees the fleet turned or mirrored, so copying a neighbour helps little.",
  "teachers.coordinates": "Coordinates, from about age 7",
  "teachers.coordinates.first":
    "Show the 6×6 sea, where (1, 1) is at the bottom left. Pupils call out a pair, across and then up, and you type it. After each hit, ask for the coordinates of the squares next to it.",
  "teachers.coordinates.second":
    "Open a room and play a round in twos: one pupil points at a square, and the other types its pair.",
  "teachers.coordinates.third":
    "When the round has ended, show the fleet. Pupils write down the pairs at both ends of each ship.",
  "teachers.coordinates.fourth":
    "Swap jobs and press Next round. Then look at the points, and press Finish to show the winners.",
  "teachers.probability": "Probability, from about age 11",
  "teachers.probability.first":
    "Play a classic round with no advice, and note the room's mean. Firing blindly takes about 95 shots.",
  "teachers.probability.second":
    "One ship five long can lie in 120 ways. Have pupils count those that cover a corner (2) and a middle square (10). Then show the answers.",
  "teachers.probability.third":
    "A miss in the middle leaves 110 ways. Ask which squares' numbers fall, and where to fire next. Tap squares to add more misses.",
  "teachers.probability.fourth":
    "With all five ships there are too many ways to count by hand, so the squares show chances: 8% in a corner, and 21% in the middle.",
  "teachers.open": "Open a room",
  "teachers.board": "Show the board",
  "teachers.noRoom": "Open a room first, with the earlier step's button.",
  "teachers.probability.fifth":
    "Play a second round, and compare the two charts and their means. Did the class get better, or was this fleet easier? How could you tell?",
  "teachers.more": "More ideas",
  "teachers.more.hide":
    "Hide a fleet yourself, and give the class its code to hunt it at any time.",
  "teachers.more.print":
    "For a lesson with no screens, print a Solitaire from its ⋯ menu. It fits on one sheet.",
  "teachers.another": "Open another room",

  // Refusals. What follows "refused." is the JSON's code, and then any detail.
  "refused.malformed_request.form": "The form arrived incomplete.",
  "refused.malformed_request.address":
    "The address of the request cannot be read.",
  "refused.cross_site":
    "That form was sent from another site, so it was not used.",
  "refused.method_not_allowed": "This address answers only {allow} requests.",
  "refused.request_timeout":
    "The form took too long to arrive. Nothing was changed: try again.",
  "refused.body_too_large":
    "That form is larger than 4 KiB, far more than any move needs.",
  "refused.address_too_long":
    "That link is too long. No page here has an address of over 4 KiB.",
  "refused.unsupported_body":
    "Send the fields as a form: application/x-www-form-urlencoded.",
  "refused.rate_limited.requests":
    "Too many requests have come from your network. Try again in {seconds} s.",
  "refused.rate_limited.games":
    "Too many new games have come from your network. Try again in {seconds} s.",
  "refused.rate_limited.gamesToday":
    "Too many new games have come from your network today. Try again in {hours} h.",
  "refused.not_found.page":
    "There is no page at this address. Check the link for a missing piece.",
  "refused.not_found.game":
    "There is no such game in this browser. A game opens only where it was started, and is kept for {days} days after its last move.",
  "refused.not_found.elsewhere":
    "This game is not in this browser. If a friend sent you its address, ask them for an invitation link. If it is yours, open it where you started it, and allow cookies for this site.",
  "refused.not_found.no_cookie":
    "This browser sent no cookie. With no accounts, one cookie is how Battleship knows which game is yours: please allow cookies for this site.",
  "refused.not_found.invitation":
    "This invitation is mistyped, withdrawn or expired. Ask your friend for a new link.",
  "refused.not_found.events": "Only a game with a friend has events.",
  "refused.invalid_cell.empty": "No cell was given. Use A1 to {to:cell}.",
  "refused.invalid_cell.no_row":
    "{text:cell} needs a row letter. Use A1 to {to:cell}.",
  "refused.invalid_cell.no_column":
    "{text:cell} needs a column number. Use A1 to {to:cell}.",
  "refused.invalid_cell.row_off_board":
    "There is no row {text:cell}. Use A1 to {to:cell}.",
  "refused.invalid_cell.column_off_board":
    "There is no column {text:cell}. Use A1 to {to:cell}.",
  "refused.invalid_cell.several_cells":
    "That is more than one cell. Use A1 to {to:cell}.",
  "refused.invalid_cell.too_long":
    "That is too long to be a cell. Use A1 to {to:cell}.",
  "refused.invalid_cell.unreadable":
    "A cell is one letter and one number. Use A1 to {to:cell}.",
  "refused.invalid_cell.foreign_row":
    "There is no row {letter}. Use the letters beside the board.",
  "refused.invalid_cell.twice": "{cell:cell} is in the volley twice.",
  "refused.invalid_cell.volley": {
    one: "This volley takes {count} square, and you chose {given}.",
    other: "This volley takes {count} squares, and you chose {given}.",
  },
  "refused.invalid_field.choice": '"{field}" must be one of: {expected}.',
  "refused.invalid_field.ships":
    "Give the length of each ship as a number from 1 up, such as 5, 4, 3, 3, 2.",
  "refused.invalid_field.too_many_ships": {
    other: "A fleet can have at most {count} ships.",
  },
  "refused.invalid_field.ship_too_long":
    "A ship {length} long cannot fit on this board ({size}×{size}).",
  "refused.invalid_field.cannot_fit":
    "These ships cannot fit on this board ({size}×{size}). Use fewer or shorter ones, or a larger board.",
  "refused.invalid_field.crowded":
    "These ships are too crowded on this board ({size}×{size}) to be placed fairly. Use fewer or shorter ones, or a larger board.",
  "refused.invalid_field.number":
    '"{field}" must be a whole number in the range {expected}.',
  "refused.invalid_field.length":
    '"{field}" can have at most {expected} characters.',
  "refused.invalid_field.repeated": '"{field}" was sent more than once.',
  "refused.invalid_field.file": '"{field}" must be text, not a file.',
  "refused.invalid_field.cursor": '"before" is not a place in this list.',
  "refused.already_fired.hit": "{cell:cell} was already a hit.",
  "refused.already_fired.miss": "{cell:cell} was already a miss.",
  "refused.known_empty": "{cell:cell} is beside a sunk ship, so it is empty.",
  "refused.game_over": "The game is over.",
  "refused.game_over.round": "The round ended before that shot arrived.",
  "refused.game_over.time":
    "Time ran out before that shot arrived, so the game is over.",
  "refused.game_not_over.review": "The review comes after the game has ended.",
  "refused.game_not_over.rematch": "A rematch comes after the game has ended.",
  "refused.game_not_over.leave": "Leaving comes after the game has ended.",
  "refused.not_started": "Both fleets must be ready first.",
  "refused.not_started.round": "No round has been started yet.",
  "refused.not_your_turn": "It is not your turn yet.",
  "refused.no_hints.duel": "There are no hints in a duel.",
  "refused.no_hints.here": "There are no hints in this kind of game.",
  "refused.invalid_field.ghost":
    "The ghost fleet is a solo hunt, under Classic or Skirmish rules.",
  "refused.no_challenge.ghost":
    "The ghost has no fixed fleet to make a challenge of.",
  "refused.no_challenge.duel":
    "Only a solo hunt's fleet can be made into a challenge.",
  "refused.no_challenge.tooMany": {
    other:
      "You have {count} challenges already, which is the most that one player can have.",
  },
  "refused.no_challenge.own":
    "This is your own challenge, so you know the fleet.",
  "refused.no_challenge.closed": "This challenge is closed, or full.",
  "refused.game_not_over.challenge":
    "A challenge comes after the game has ended.",
  "refused.game_not_over.round": "A round is being played. End it first.",
  "refused.game_not_over.race":
    "You can make a challenge of this fleet when the round has ended.",
  "refused.not_found.challenge":
    "No room or challenge has that code. It has six letters and digits: please check them.",
  "refused.not_found.owner":
    "Only the challenge's owner can do that, in the browser that made it.",
  "refused.not_found.watch":
    "This link has been withdrawn, or is mistyped or expired.",
  "refused.not_found.daily": "That board is not out yet.",
  "refused.not_found.day":
    "This link has expired or been withdrawn. A day's link lasts seven days.",
  "refused.rate_limited.guesses":
    "Too many wrong codes have come from your network. Try again in {seconds} s.",
  "refused.rate_limited.stored":
    "Too many names and device links have come from your network today. Try again in {hours} h.",
  "refused.rate_limited.recoveries":
    "Too many recovery codes have come from your network. Try again in {seconds} s.",
  "refused.fleet_fixed.ready":
    "Your fleet is ready and can no longer be moved.",
  "refused.fleet_fixed.solo": "A solo game has no fleet of yours to arrange.",
  "refused.illegal_placement.off_board":
    "At {cell:cell} {direction:direction}, the {ship:ship} would run off the board.",
  "refused.illegal_placement.overlaps":
    "At {cell:cell} {direction:direction}, the {ship:ship} would overlap the {other:ship}.",
  "refused.illegal_placement.touches":
    "At {cell:cell} {direction:direction}, the {ship:ship} would touch the {other:ship}, and here ships may not.",
  "refused.own_invitation":
    "This is your own invitation. Send the link to your friend, who takes the other seat.",
  "refused.too_soon.claim":
    "You can claim a game with no clock once the other side has kept you waiting for {days} days.",
  "refused.too_soon.reaction": "Wait a few seconds before you say more.",
  "refused.too_many_devices": {
    other: "One player can have {count} devices at most. Sign some out first.",
  },
  "refused.invalid_field.name": {
    other: "A name can have at most {count} characters.",
  },
  "refused.invalid_field.ships_multiplied":
    "Write each ship on its own: for two ships of 3, write 3, 3.",
  "refused.invalid_field.ships_fraction":
    "A ship's length is a whole number. Put commas between ships, as in 4, 3, 2.",
  "refused.invalid_field.endpoint":
    'The field "endpoint" must be an https address at a browser\'s push service.',
  "refused.invalid_field.push_key":
    'The field "{field}" must be that key of a push subscription, in base64url.',
  "refused.invalid_field.recovery":
    "A recovery code has {count} letters and digits, with no vowels, 0 or 1. Please check it.",
  "refused.invalid_field.name_taken":
    "That name, or one that looks the same, is taken here. Add an initial, or choose another.",
  "refused.invalid_field.name_blank":
    "That name cannot be seen. Use at least one letter, number or symbol.",
  "refused.not_found.link":
    "This link is mistyped, used or replaced, or more than {minutes} minutes old. Make a new one on your other device.",
  "refused.not_found.puzzle":
    "There is no such puzzle. They are numbered from 1 to {last}.",
  "refused.not_found.friend":
    "That player is not among your friends. Send them a link to play.",
  "refused.not_found.recovery":
    "Nobody has that code. It may be mistyped, or a newer one may have replaced it.",
  "refused.not_found.room":
    "No room has that code. It may be mistyped, or the room may be gone: one is kept for {days} days.",
  "refused.not_found.host":
    "Only the room's host can do that, in the browser that opened it.",
  "refused.not_found.signedOut":
    "This browser was signed out, so it no longer has that game. Your other devices still do.",
  "refused.seat_taken":
    "Somebody else has already taken this seat. Ask your friend for a new link.",
  "refused.seat_taken.perhaps_yours":
    "Somebody has already taken this seat. If that was you, in another browser or inside a chat app, carry on there, or choose “Use on another device” in Settings there. If not, ask your friend for a new link.",
  "refused.seat_taken.locked":
    "The host has locked this room. Ask them to open it.",
  "refused.seat_taken.full": "This room is full: it holds {count} players.",
  "refused.seat_taken.day":
    "This link cannot make you friends, but you can still play.",
  "refused.seat_taken.dayFull":
    "This link or a list of friends is full, but you can still play.",
  "refused.seat_taken.removed":
    "The host has removed you from this room. Only they can let you back in.",
  "refused.no_rematch.solo": "A solo game has no rematch.",
  "refused.no_rematch.left": "Your friend has left this game.",
  "refused.no_rematch.expired":
    "That rematch is no longer kept. Start a new game.",
  "refused.game_changed.begun":
    "The battle has begun since you were asked, so it can no longer be cancelled.",
  "refused.game_changed.rematch":
    "Your friend has already accepted, and is waiting. Go to the rematch to play or cancel it.",
  "refused.game_changed.puzzle":
    "This puzzle had moved on, so that press was not counted.",
  "refused.game_changed.round":
    "The room has moved on to another round, so that press was not counted.",
  "refused.already_played":
    "You have already played today's board. A new one comes tomorrow.",
  "refused.already_played.challenge":
    "You have already had your one attempt at this challenge.",
  "refused.already_played.round":
    "You have already had your hunt in this round. You can join when it ends.",
  "refused.too_many_games": {
    other:
      "You have {count} unfinished games. Finish one or give it up, and then start another.",
  },
  "refused.too_many_games.invitations":
    "This friend has {count} invitations from you waiting, which is the most. Cancel one, or wait for an answer.",
  "refused.too_many_games.rooms":
    "You are in {count} rooms, which is the most for one player.",
  "refused.too_many_games.rounds":
    "A room has {count} rounds at most. Open a new one to play on.",
  "refused.cookie_needed":
    "This browser sent no cookie. With no accounts, one cookie is how Battleship knows which game is yours: please allow cookies for this site.",
  "refused.damaged_record":
    "A saved record is damaged and cannot be opened. It has been left as it is, and you can still start a new game.",
  "refused.newer_record":
    "A saved record comes from a newer version of Battleship, which this server cannot open. It has been left as it is, and you can still start a new game.",
  "refused.internal_error":
    "That was our fault. Your games are safe, so please try again.",
  "refused.store_unavailable.read":
    "The game store is not answering. Your game is safe: try again in a moment.",
  "refused.store_unavailable.write":
    "The game store is not answering. Your move may have been saved: try again in a moment, and it will count only once.",
  "refused.busy.queue":
    "Too many requests are waiting for this game. Try again in a moment.",
  "refused.busy.stopping":
    "The server is restarting. Nothing was changed: try again in a moment.",
  "refused.busy.solver":
    "The solver is busy with other games. Nothing is lost: try again in a few seconds.",
  "refused.busy.streams": "Too many live games are open. Try again.",
  "refused.busy.player":
    "This device has just been linked or signed out. Try again.",
  "refused.no_challenge.takenDown":
    "The owner of this site has taken that challenge down.",
  "refused.no_challenge.daily":
    "You cannot enter this challenge. It uses a daily board, and you have entered two others with that board.",
  "refused.no_challenge.sealed":
    "You gave this board up, so its fleet stays secret until its day is over everywhere.",
  "refused.not_found.solitaire":
    "This is not a Solitaire with one solution. Check the link for a missing piece.",
  "refused.not_charged": {
    one: "Your weapon needs {count} more miss to charge.",
    other: "Your weapon needs {count} more misses to charge.",
  },
  "refused.not_charged.no_weapon": "This game does not have that weapon.",
  "refused.already_fired.weapon":
    "Nothing is left to hit there. Try another square.",
  "refused.known_empty.rock": "{cell:cell} is a rock.",
  "refused.illegal_placement.rock":
    "At {cell:cell} {direction:direction}, the {ship:ship} would lie on a rock.",
  "refused.not_found.mission":
    "There is no such mission. They are numbered from 1 to {last}.",
  "refused.not_started.mission":
    "Mission {number} is locked. Finish the one before it first.",
  "refused.invalid_cell.pair":
    "Type two numbers, across and then up, such as 3, 4.",
  "refused.invalid_cell.pair_off_board":
    "({x}, {y}) is off the sea. Use numbers from 1 to {size}, such as 3, 4.",
  "refused.invalid_cell.mark":
    "“{mark}” is not on this board, so it was left out.",
  "refused.invalid_field.bent_wreck":
    "The wreck {mark} is bent, so it was left out. Ships are straight.",
  "refused.invalid_field.marked_twice":
    "{mark} already has another mark, so it was left out.",
  "refused.invalid_field.no_such_ship":
    "{mark} has length {length}, and no ship left does. Mark all of a ship's hits before Sunk, or type its two ends below.",
  "refused.game_over.room": "This room has finished.",

  // Today
  "today.title": "Today",
  "today.description":
    "A hunt, a Solitaire and three puzzles, new every day and the same for everybody.",
  "today.brief": "Hunt, Solitaire, puzzles",
  "today.keep": { other: "Keep your {count}-day streak" },
  "today.hunt": "Hunt",
  "today.hunt.about": "One fleet for everybody, one try",
  "today.hunt.play": "Play the hunt",
  "today.solitaire": "Solitaire",
  "today.solitaire.play": "Play Solitaire",
  "today.puzzles": "Three puzzles",
  "today.puzzles.about": "A minute each",
  "today.puzzles.play": "Play the puzzles",
  "today.solved": "{count} of {total} right.",
  "today.gotAway": "The fleet got away.",
  "today.allDone": "That's all for today. See you tomorrow!",
  "day.title": "Battleship #{number}",
  "day.figures": "{shots}, {aim} aim",
  "day.share": "Share your day",
  "day.invite":
    "Share your day with family or friends, and see each other's results here.",
  "day.friends": "Friends today",
  "day.played": { one: "{names} has played", other: "{names} have played" },
  "day.others": { other: "{count} more" },
  "day.nobody": "None of your friends has played yet.",
  "day.finishToSee": "Finish one of today's games to see how they did.",
  "day.best": "The best among your friends so far!",
  "day.place": "Number {rank} among your friends so far.",
  "day.withdraw": "Withdraw my links",
  "day.withdrawn":
    "The links that you have shared no longer work. Your friends stay.",
  "week.heading": "This week's best aim",
  "week.leads": "Best aim this week: {names}",
  "week.how": "Sink three of this week's daily fleets to be ranked.",
  "week.last": "Last week's winner: {names}.",
  "week.days": "Days",
  "streak.anchor": "Missed, but your streak held",
  "dayLink.sank": {
    one: "{name} sank the day's fleet in {count} shot",
    other: "{name} sank the day's fleet in {count} shots",
  },
  "dayLink.plays": "{name} invites you to the day's games",
  "dayLink.sameFleet": "You get the same fleet, and one try.",
  "dayLink.otherDay":
    "This link is for {date:date}. Today you get another fleet.",
  "dayLink.thatDay": "Practise on that day's fleet",
  "dayLink.compare": "Play and compare",
  "dayLink.shares":
    "You and {name} become friends, and see each other's name and daily results. Either of you can end it.",
  "dayLink.justPlay": "Just play",
  "dayLink.own":
    "This is your own link. Whoever follows it can choose to compare days with you.",

  // Solitaire
  "solitaire.title": "Solitaire",
  "solitaire.total": "Solitaire wins",
  "solitaire.task":
    "Each number counts the ship squares in its line. Ships never touch.",
  "solitaire.rules":
    "Find the fleet. Each number counts the ship squares in its row or column. Ships are straight and never touch, not even at a corner. You never need to guess.",
  "solitaire.key":
    "Waves are water. The marks that are there at the start are clues.",
  "solitaire.taps":
    "Tap once for water and twice for a ship, or drag along a line. Tap a number to fill its line with water.",
  "solitaire.hold": "A long press or a right click marks a ship at once.",
  "solitaire.ticks": "Tick the ships' squares, then press Check.",
  "solitaire.level.easy": "Easy",
  "solitaire.level.medium": "Medium",
  "solitaire.level.hard": "Hard",
  "solitaire.level.expert": "Expert",
  "solitaire.new": "New puzzle: {level}",
  "solitaire.more": "More Solitaire",
  "solitaire.another": "Another one",
  "solitaire.harder": "A harder one",
  "solitaire.undo": "Undo",
  "solitaire.redo": "Redo",
  "solitaire.easyFirst": "New to this? Try an easy one",
  "solitaire.carryOn": "Back to your unfinished one",
  "solitaire.check": "Check",
  "solitaire.fill": "Fill it in",
  "solitaire.rubOut": "Rub it out",
  "solitaire.clear": "Clear the sea",
  "solitaire.print": "Print",
  "solitaire.solved": "Solved!",
  "solitaire.time": "Time {time}.",
  "solitaire.noHints": "No hints.",
  "solitaire.hints": { one: "{count} hint.", other: "{count} hints." },
  "solitaire.notYet": "Not solved yet",
  "solitaire.wrongFleet":
    "The numbers add up, but ships touch or don't match the fleet.",
  "solitaire.cell": "{cell:cell}, {piece}",
  "solitaire.cell.given": "{cell:cell}, {piece}, given",
  "solitaire.piece.blank": "blank",
  "solitaire.piece.water": "water",
  "solitaire.piece.ship": "ship",
  "solitaire.piece.boat": "boat",
  "solitaire.piece.middle": "middle",
  "solitaire.piece.top": "top end",
  "solitaire.piece.bottom": "bottom end",
  "solitaire.piece.left": "left end",
  "solitaire.piece.right": "right end",
  "solitaire.row": "Row {row}",
  "solitaire.column": "Column {column}",
  "solitaire.line.open": "{line}: {found} of {count} found",
  "solitaire.line.met": "{line}: {found} of {count}, complete",
  "solitaire.line.over": "{line}: {found} of {count}, too many",
  "solitaire.look.row": "Look at this row",
  "solitaire.look.column": "Look at this column",
  "solitaire.look.squares": "Look here",
  "solitaire.look.ship": "Think of the {ship:ship}",
  "solitaire.look.mistake": "There's a mistake",
  "solitaire.why.mistake": "What you put in the gold squares is wrong.",
  "solitaire.why.full-line":
    "It needs no more ship squares, so the rest is water.",
  "solitaire.why.needed-line":
    "It needs every square that is left, so they are ships.",
  "solitaire.why.end-piece":
    "This is a ship's end. The ship goes on from its flat side.",
  "solitaire.why.middle-piece":
    "This is a ship's middle, and it can lie only one way.",
  "solitaire.why.around":
    "Ships never touch, so there is water round this one.",
  "solitaire.why.longest-run":
    "No missing ship is longer than {length}, so this one ends here.",
  "solitaire.why.only-place":
    "Length {length} fits nowhere else, so the gold squares are ship.",
  "solitaire.why.shared-square":
    "It must go in the gold. Find a square that it always covers.",
  "solitaire.why.touched-square":
    "This ship must lie in the gold squares. A square that it would always touch is water.",
  "solitaire.why.no-room": "None of the ships left fits here, so it is water.",
  "solitaire.why.crowded-line":
    "A ship on the gold square would leave this line too little room. So it is water.",
  "solitaire.why.if-ship":
    "If the gold square were a ship, this line would have the wrong number of ship squares.",
  "solitaire.why.if-water":
    "If the gold square were water, this line would have the wrong number of ship squares.",
  "solitaire.why.if-ship-fleet":
    "If the gold square were a ship, the fleet would not fit.",
  "solitaire.why.if-water-fleet":
    "If the gold square were water, the fleet would not fit.",
  "solitaire.why.given-away":
    "There is no short reason, but the gold square is a ship.",
  "solitaire.teach.full-line": "Numbers count ship squares",
  "solitaire.teach.full-line.how":
    "This line needs no more. Tap its gold number to fill it with water.",
  "solitaire.teach.around": "Ships never touch",
  "solitaire.teach.around.how":
    "Not even at a corner. Tap each gold square once for water.",
  "solitaire.teach.end-piece": "This is a ship's end",
  "solitaire.teach.end-piece.how":
    "The ship goes on from its flat side. Tap the gold square twice.",
  "solitaire.teach.needed-line": "Tap twice for a ship",
  "solitaire.teach.needed-line.how":
    "This line needs every square that is left. Tap each gold one twice.",
  "solitaire.found": "{ship:ship}, length {length}, found",
  "solitaire.missing": "{ship:ship}, length {length}, missing",
  "solitaire.line.short": "{line}: {found} of {count}, too much water",

  // With no connection
  "offline.title": "No connection",
  "offline.about":
    "We can't reach the site, but you can still play these. Your other games are safe.",
  "offline.today": "Today's Solitaire",
  "offline.today.about": "It counts for your streak when you're back",
  "offline.more.about": "As many as you like, at four levels",
  "offline.hunt": "Solo hunt",
  "offline.hunt.about": "Just for fun: it is not recorded",

  // Weapons
  "weapon.airstrike": "Airstrike",
  "weapon.torpedo": "Torpedo",
  "weapon.none": "Single shot",
  "weapon.charge": "Charge",
  "weapon.charged": "Charge: {charge} of {full}",
  "weapon.ready": "Weapon ready!",
  "weapon.airstrike.at": "Airstrike on {cell:cell}",
  "weapon.torpedo.at": "Torpedo in row {row:cell}",
  "weapon.missed": "{strike}, no hit",
  "weapon.airstrike.missed": "The airstrike missed",
  "weapon.torpedo.missed": "The torpedo missed",
  "weapon.hit": {
    one: "{strike}, {count} hit",
    other: "{strike}, {count} hits",
  },
  "weapon.yours": "{entry}.",
  "weapon.airstrike.how":
    "Choose a square. The airstrike hits nine squares in an X.",
  "weapon.airstrike.brief": "Nine squares",
  "weapon.torpedo.how":
    "Choose a row. The torpedo goes from the left until it hits.",
  "weapon.torpedo.brief": "Along a row",

  // The voyage
  "voyage.title": "Voyage",
  "voyage.chart": "Voyage map",
  "meter.name": "A win now would earn: {stars}",
  "meter.start": "Aim well, win stars",
  "meter.likeliest": "Great choice!",
  "meter.close": "Good choice",
  "meter.fair": "Fair try",
  "meter.long-shot": "Unlikely spot",
  "meter.impossible": "No room for a ship",
  "region.shallows": "The Shallows",
  "region.reef": "Reef Waters",
  "region.ice": "The Ice",
  "region.strait": "The Long Strait",
  "region.cape": "Storm Cape",
  "voyage.mission": "Mission {number} of {total}",
  "voyage.setSail": "Set sail",
  "voyage.sailOn": "Sail on",
  "voyage.continue": "Continue the voyage",
  "voyage.locked": "locked",
  "voyage.stars": { one: "{count} star", other: "{count} stars" },
  "voyage.starsOf": "Stars: {count} of {total}.",
  "voyage.nextStar": "Aim of {aim:percent} or more earns another star.",
  "voyage.allStars": "Three stars!",
  "voyage.best": {
    one: "Your best is still {count} star.",
    other: "Your best is still {count} stars.",
  },
  "voyage.moreStars": "Go for more stars",
  "voyage.newWeapon": "New weapon: {weapon}",
  "voyage.tryAgain": "Try again?",
  "voyage.tip": "Tip: {tip}.",
  "voyage.unlucky": "You aimed well. Keep playing the same way.",
  "voyage.finished": "The sea is yours!",
  "voyage.salute":
    "You have finished the voyage, and the whole crew salutes you.",
  "voyage.play": "Play",
  "mission.harbour": "The Harbour",
  "mission.harbour.about":
    "Choose squares until you have sunk all three ships.",
  "mission.reef": "The Reef",
  "mission.reef.about": "No ship can lie on a rock, so look for the gaps.",
  "mission.cadet": "First Duel",
  "mission.cadet.about": "Now you hide a fleet too, and the Cadet fires back.",
  "mission.apart": "Wet Paint",
  "mission.apart.about": "These ships never touch, not even at a corner.",
  "mission.airstrike": "Air Cover",
  "mission.airstrike.about":
    "Four misses charge an airstrike, which fires at nine squares.",
  "mission.bosun": "The Bosun's Bay",
  "mission.bosun.about": "Every hit earns another shot, for both of you.",
  "mission.narrows": "The Narrows",
  "mission.narrows.about": "Islands leave few places for a long ship.",
  "mission.salvo": "Broadside",
  "mission.salvo.about":
    "Each turn, choose one square for each ship you have left, then Fire.",
  "mission.lieutenant": "The Exam",
  "mission.lieutenant.about":
    "A torpedo runs along a row from the left until it hits.",
  "mission.colours": "True Colours",
  "mission.colours.about": "Every hit tells you which ship it was.",
  "mission.ghost": "The Ghost",
  "mission.ghost.about":
    "These ships slip away until they have nowhere left to hide.",
  "mission.commodore": "Rocky Waters",
  "mission.commodore.about":
    "Rocks stop torpedoes, so hide to the right of one.",
  "mission.edges": "Hide and Seek",
  "mission.edges.about": "The Admiral hid this fleet where hunters look last.",
  "mission.ocean": "The Open Sea",
  "mission.ocean.about": "This is the full-sized sea, with five ships each.",
  "mission.admiral": "The Last Battle",
  "mission.admiral.about":
    "The Admiral learns how you hide, so put some ships at the edge and some in the middle.",

  // The odds of any position
  "odds.title": "The odds",
  "odds.description":
    "Mark misses, hits and wrecks on a Battleship board, and see every square's chance of a hit.",
  "odds.ways": { one: "{count} way to hide", other: "{count} ways to hide" },
  "odds.counts": "Each number shows how many hiding places use that square.",
  "odds.chances": "Chance of a hit, in %",
  "odds.exact": "Counted exactly, from {layouts}.",
  "odds.estimated": "These are estimates, from {layouts}.",
  "odds.none": "No fleet fits",
  "odds.none.exact": "These marks cannot all be right. Clear one of them.",
  "odds.none.estimated":
    "We tried many ways to hide, and none fits these marks.",
  "odds.tool": "What a tap marks",
  "odds.tool.miss": "Miss",
  "odds.tool.hit": "Hit",
  "odds.tool.sunk": "Sunk",
  "odds.tool.clear": "Clear",
  "odds.wrecks": "Sunk ships: first and last square",
  "odds.show": "Show the odds",
  "odds.explore": "Explore this position",
  "odds.how": "Tap a square to mark it.",
  "odds.which": "Which ship sank?",
  "odds.which.how": "More than one fits these hits. Choose its squares.",
  "odds.squares": { one: "{count} square", other: "{count} squares" },
  "odds.allSunk": "The whole fleet is sunk",
} as const;

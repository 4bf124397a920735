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

  // The site
  "site.name": "Battleship",
  "site.title": "Battleship: hunt the hidden fleet",
  "site.titled": "{title} · Battleship",
  "site.description":
    "Hunt a hidden fleet, or duel the computer or a friend, then see how well you played. No account needed.",
  "site.picture": "A blue sea with hits, misses and sunk ships",
  "title.error": "Error: {problem}",
  "nav.label": "Site",
  "nav.daily": "Daily",
  "nav.play": "Play",
  "nav.you": "You",
  "sound.label": "Sound",
  "title.status": "{headline} · {detail}",
  "nav.newGame": "New game",
  "nav.help": "How to play",
  "nav.unfinished": "Unfinished games",
  "nav.toBoard": "Go to the board",
  "share.copy": "Copy",
  "share.copied": "Copied",
  "share.qr": "QR code of the link",
  "share.showQr": "Show a QR code",
  "share.share": "Share",
  "share.result": "Your result",
  "share.daily": "Battleship daily #{number}",
  "share.game": "Battleship: {game}",
  "share.par": "Par {par}.",
  "share.streak": {
    one: "🔥 {count} day running.",
    other: "🔥 {count} days running.",
  },
  "share.practice": "Battleship daily #{number} (practice)",
  "outbox.offline":
    "No connection. Keep this page open, and your moves will be sent by themselves.",
  "outbox.retry": "Retry",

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
  "custom.example": "One way in which this fleet could lie",
  "turns.alternate": "Alternate",
  "turns.alternate.about": "One shot each, hit or miss.",
  "turns.streak": "Streak",
  "turns.streak.about": "A hit earns another shot.",
  "turns.salvo": "Salvo",
  "turns.salvo.about": "One shot for each ship you have left.",
  "opponent.easy": "Easy computer",
  "opponent.medium": "Medium computer",
  "opponent.hard": "Hard computer",
  "opponent.expert": "Expert computer",
  "opponent.admiral": "Admiral computer",
  "opponent.friend": "A friend",
  "opponent.custom": "Any, under custom rules",
  "opponent.anyone": "Anyone",
  "level.easy": "Easy",
  "level.medium": "Medium",
  "level.hard": "Hard",
  "level.expert": "Expert",
  "level.admiral": "Admiral",
  "game.ghost": "{rules:rules}, ghost fleet",
  "game.solo": "{rules:rules}, solo",
  "game.daily": "Daily #{number}, {date:date}",
  "game.challenge": "Challenge {code}",
  "game.draft": "{rules:rules}, a fleet for a challenge",
  "game.friend": "{rules:rules} vs a friend",
  "game.against": "{rules:rules} vs {name}",
  "game.anyone": "{rules:rules} vs anyone",
  "game.local": "{rules:rules}, two players",
  "game.easy": "{rules:rules} vs easy computer",
  "game.medium": "{rules:rules} vs medium computer",
  "game.hard": "{rules:rules} vs hard computer",
  "game.expert": "{rules:rules} vs expert computer",
  "game.admiral": "{rules:rules} vs admiral computer",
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
  "fleet.hidden": "The fleet",
  "fleet.theirs": "Their fleet",
  "fleet.yours": "Your fleet",
  "fleet.afloat": "{ship:ship}, length {length}, afloat",
  "fleet.sunk": "{ship:ship}, length {length}, sunk",
  "legend.heading": "Legend",
  "legend.water": "Water",
  "legend.miss": "Miss",
  "legend.hit": "Hit",
  "legend.empty": "Empty",
  "log.yours": "Your shots",
  "log.theirs": "Their shots",
  "log.none": "None yet.",
  "log.title": "Log and legend",
  "log.miss": "{cell:cell} miss",
  "log.hit": "{cell:cell} hit",
  "log.hitShip": "{cell:cell} hit {ship:ship}",
  "log.sunk": "{cell:cell} sank {ship:ship}",
  "controls.skip": "Skip the board and type",
  "controls.cell": "Cell",
  "controls.cells": "Cells",
  "controls.fire": "Fire",
  "controls.hint": "Hint",
  "controls.type": "Type",
  "controls.more": "More",
  "tally.shots": { one: "shot", other: "shots" },
  "tally.sunk": "sunk",
  "waiting.check": "Check for their move",
  "waiting.refreshOn": "Turn automatic refresh on",
  "waiting.refreshOff": "Turn automatic refresh off",

  // The status line
  "opening.solo": {
    one: "{count} ship is hiding",
    other: "{count} ships are hiding",
  },
  "opening.solo.how": "Press the sea to fire.",
  "opening.daily": "Daily #{number}",
  "opening.daily.how": "{date:date}: one fleet for all, one attempt.",
  "opening.practice": "{date:date}, just for practice.",
  "opening.duel": "Both fleets are ready.",
  "turn.yours": "Your turn",
  "turn.theirs": "Their turn",
  "solo.miss": "Miss at {cell:cell}",
  "solo.hit": "Hit at {cell:cell}!",
  "solo.sunk": "Sunk at {cell:cell}!",
  "solo.afloat": "It is still afloat.",
  "solo.afloatShip": "The {ship:ship} is still afloat.",
  "solo.sankShip": "Down goes the {ship:ship}.",
  "solo.left": { one: "{count} ship left.", other: "{count} ships left." },
  "shot.miss": "{cell:cell}: miss.",
  "shot.hit": "{cell:cell}: hit.",
  "shot.hitShip": "{cell:cell}: hit the {ship:ship}.",
  "shot.sunk": "{cell:cell}: sank the {ship:ship}.",
  "reply.miss": "They missed at {cell:cell}.",
  "reply.hit": "They hit your {ship:ship} at {cell:cell}.",
  "reply.sunk": "They sank your {ship:ship} at {cell:cell}.",
  "reply.run": {
    one: "They fired at {cells}: {count} hit.",
    other: "They fired at {cells}: {count} hits.",
  },
  "reply.allMissed": "They missed.",
  "reply.hits": "They hit you at {cells}.",
  "reply.sankOne": "They sank your {ship:ship}.",
  "reply.sankSeveral": { other: "They sank {count} ships." },
  "salvo.choose": { one: "Choose {count} cell", other: "Choose {count} cells" },
  "salvo.size": { one: "{count} shot", other: "{count} shots" },
  "salvo.allMissed": "No hit.",
  "salvo.hits": "Hit at {cells}.",
  "salvo.sankOne": "Down goes the {ship:ship}.",
  "salvo.sankSeveral": { other: "Down go {count} ships." },
  "hint.headline": "Hint: try {cell:cell}",
  "hint.exact": "Its chance is {chance:percent}, over {layouts}.",
  "hint.estimated": "Its estimated chance is {chance:percent}, over {layouts}.",
  "hint.taken": "You took a hint, so this game is assisted.",

  // Placing
  "placing.task": "Press Ready when you like it.",
  "placing.headline": "Hide your fleet",
  "placing.done": "Your fleet is ready",
  "placing.invite": "Send your friend the link.",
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
  "placing.noTouching": "Ships may not touch.",
  "mover.heading": "Move a ship",
  "mover.how": "Choose a ship, then press the cell for its top or left end.",
  "mover.gestures":
    "Drag a ship to move it. Tap it to choose it, and again to rotate it.",
  "mover.byKeys": "Move by typing",
  "mover.keys":
    "On the board: Enter on a ship chooses it, arrows and Enter move it, R rotates it.",
  "mover.ship": "{ship:ship}, {span}",
  "mover.direction": "Direction",
  "mover.asItIs": "as it is",
  "mover.to": "To cell",
  "mover.move": "Move",

  // The end of a game
  "ending.won.you": {
    one: "You won in {count} shot.",
    other: "You won in {count} shots.",
  },
  "outcome.cleared": "Fleet sunk",
  "outcome.escaped": "They got away",
  "outcome.won": "Victory",
  "outcome.lost": "Defeat",
  "outcome.cancelled": "Cancelled",
  "verdict.cancelled": "No shot was fired, and it counts for nobody.",
  "verdict.onPar": "Exactly par.",
  "verdict.underPar": { other: "{count} under par, which is {par}." },
  "verdict.overPar": { other: "{count} over par, which is {par}." },
  "verdict.onUsualPar": "Exactly the usual par.",
  "verdict.underUsualPar": { other: "{count} under the usual par of {par}." },
  "verdict.overUsualPar": { other: "{count} over the usual par of {par}." },
  "verdict.seeReview": "The review has the par for this fleet.",
  "verdict.isBest": "Your best yet!",
  "verdict.best": "Your best is {best}.",
  "verdict.youWereShort": {
    one: "So close: you were {count} hit short.",
    other: "You were {count} hits short.",
  },
  "verdict.theyWereShort": {
    one: "That was close: they were {count} hit short.",
    other: "They were {count} hits short.",
  },
  "scale.par": "Par {par}",
  "scale.you": "You {shots}",
  "ending.gaveUp.you": {
    one: "You gave up after {count} shot.",
    other: "You gave up after {count} shots.",
  },
  "ending.lost.you": "You lost.",
  "ending.resigned.you": "You resigned.",
  "ending.time.you": "You ran out of time.",
  "ending.placingTimedOut":
    "The time for placing ran out, so the game is cancelled.",
  "ending.nobodyCame": "Nobody came, so the game is cancelled.",
  "ending.cancelled.resigned": "{name} cancelled the game.",
  "ending.cancelled.resigned.you": "You cancelled the game.",
  "ending.cancelled.time":
    "{name} ran out of time to place, so the game is cancelled.",
  "ending.cancelled.time.you":
    "You ran out of time to place, so the game is cancelled.",
  "again.question": "Play again?",
  "again.no": "No",
  "again.yes": "Yes",
  "again.nextLevel": "Take on {level} next",
  "again.offered": "Offered",
  "again.go": "Go to the rematch",
  "again.newGame": "New game",
  "again.withdraw": "Withdraw",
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
  "giveUp.streak": "Your streak goes back to 0.",
  "cancel.link": "Cancel game",
  "cancel.question": "Cancel the game?",
  "cancel.outcome": "It ends before the first shot, and counts for nobody.",
  "cancel.yes": "Yes, cancel the game",
  "resign.link": "Resign",
  "resign.question": "Resign?",
  "resign.outcome": "You lose, and both fleets are shown.",
  "resign.yes": "Yes, resign",
  "resign.no": "Keep playing",
  "goodbye.title": "Goodbye",
  "goodbye.heading": "Thanks for playing",
  "goodbye.text":
    "Goodbye, and fair winds. The sea will be here when you come back.",
  "goodbye.back": "Back to the board",
  "goodbye.record": "See your record",

  // Starting a game
  "form.opponent": "Opponent",
  "form.solo": "Solo",
  "form.solo.about": "Just hunt",
  "quick.computer": "Computer",
  "quick.friend": "Friend",
  "quick.byLink": "By link",
  "quick.anyone": "Anyone",
  "quick.online": "Online",
  "quick.waiting": { other: "{count} waiting" },
  "form.local": "Two players",
  "form.local.about": "This device",
  "form.streakTradition": "Sea Battle is traditionally played with Streak.",
  "form.clock": "Time for each turn",
  "form.clock.none": "No clock",
  "form.clock.seconds": "30 seconds",
  "form.clock.day": "A day",
  "form.anyoneClock":
    "A game with anyone always has a clock: 30 seconds, unless you choose a day.",
  "form.rules.about": {
    one: "{size}×{size}, {count} ship",
    other: "{size}×{size}, {count} ships",
  },
  "form.level.about": { other: "About {count} shots" },
  "form.admiral.about": "Hides well, and learns",
  "form.rules": "Rules",
  "form.turns": "Turns, if you have an opponent",
  "form.start": "Start game",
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

  // Other people
  "alias.name": "Captain {creature} {number}",
  "alias.creatures":
    "Otter,Puffin,Narwhal,Marlin,Walrus,Pelican,Orca,Heron,Manta,Turtle,Dolphin,Albatross,Lobster,Seal,Octopus,Penguin",
  "name.opponent": "Your opponent",
  "name.label": "Your name",
  "name.save": "Save",
  "name.about":
    "Friends see the name that you choose. Strangers see only {alias}.",
  "presence.here": "here",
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
  "series.score": "Games so far: you {own}, they {theirs}.",
  "series.local": "Games so far: Player 1 has {first}, Player 2 has {second}.",
  "clock.seconds": {
    one: "{count} second left",
    other: "{count} seconds left",
  },
  "clock.minutes": { other: "{count} min left" },
  "clock.hours": { other: "{count} h left" },
  "clock.terms.none": "There is no clock.",
  "clock.terms.seconds": { other: "You have {count} seconds for each turn." },
  "clock.terms.hours": {
    one: "You have {count} hour for each turn.",
    other: "You have {count} hours for each turn.",
  },
  "clock.warning": {
    one: "{count} second left!",
    other: "{count} seconds left!",
  },
  "claim.win": "Silent for three days: claim the win",
  "claim.cancel": "Silent for three days: end the game",
  "queue.looking": "Looking for an opponent.",
  "queue.nobodyYet": "Nobody has come yet. Keep waiting, or play the computer.",
  "queue.computer": "Play the computer instead ({level})",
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
  "local.short": {
    one: "{name} was {count} hit short.",
    other: "{name} was {count} hits short.",
  },
  "devices.heading": "Your devices",
  "devices.add": "Use on another device",
  "devices.how":
    "Scan this code, or open the link, on your other device. It works once, within {minutes} minutes. Whoever uses it becomes you, so send it to nobody else.",
  "devices.link": "Link for your other device",
  "devices.done": "Done",
  "devices.question": "Make this the same player?",
  "devices.outcome":
    "Both devices will share everything: games in play and their fleets, the record, the name, and the power to erase it all. What this device has played is kept and joins that record, and any device that it already shares with comes along. Go on only if you made this link yourself.",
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
  "watch.somebody": "A player",
  "watch.sealed": "Others can still hunt this fleet, so the shots stay secret.",
  "watch.fair": "You see only what both sides know.",
  "watch.play": "Play a game yourself",
  "watch.back": "Back",
  "watch.start": "Play",
  "watch.pause": "Pause",
  "watch.next": "Next",
  "watch.end": "End",
  "watch.reviewOf": "As it was written for {name}",
  "proof.line": "Fleet fingerprint {fingerprint}.",
  "proof.true": "✓ Your browser checked: it never moved.",
  "proof.unwitnessed":
    "It fits the fleet, but this browser did not see it before the end.",
  "proof.false": "It does not fit what your browser saw!",
  "proof.command": "Check it yourself: this command prints the fingerprint",

  // Challenges
  "challenge.title": "Challenge",
  "challenge.titles": "Challenges",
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
  "challenge.set": "Set a challenge",
  "challenge.draftAbout":
    "Place a fleet yourself, and get a code that others can play. Choose its rules:",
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
  "challenge.heat": "Where people searched",
  "challenge.heatNote":
    "The share of players, in percent, who fired at each cell.",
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
  "challenge.setter": "{name}, to beat",
  "challenge.download": "Download for a spreadsheet",
  "column.name": "Name",
  "archive.link": "Past boards",
  "archive.title": "Past daily boards",
  "archive.about":
    "Play any of them for practice, outside your streak and the chart.",
  "archive.empty": "There is no past board yet. Today's will be here tomorrow.",
  "archive.date": "{date:date}",
  "archive.today": "Today's board",

  // The daily board
  "daily.title": "Daily board",
  "daily.description":
    "One hidden fleet for everybody, every day. How few shots do you need?",
  "daily.compare": "How you compare",
  "daily.you": "You",
  "daily.gaveUp": "Gave up",
  "daily.par": "Par",
  "daily.busy": "Busy",
  "daily.streak": "Streak",
  "daily.cleared": {
    one: "{count} player cleared this board so far.",
    other: "{count} players cleared this board so far.",
  },
  "daily.next": "Next board in {hours} h {minutes} min.",
  "daily.newBoard": "A new board is out.",
  "daily.betterThan": "Better than {chance:percent} of the others.",
  "daily.tooLucky": {
    other: "Scores under {count} shots are too rare for the chart.",
  },
  "daily.chart": "Players by shots: {bands}.",
  "daily.chartCaption": "How many shots everybody needed",
  "daily.band": "{players} in {least} to {most}",

  // The review
  "review.title": "Review",
  "review.titleAt": "Review, shot {step}",
  "review.back": "Back to the game",
  "review.empty": "You fired no shots, so there is nothing to review.",
  "review.accuracy": "Accuracy",
  "review.luck": "Luck",
  "review.lucky": "+{hits} hits",
  "review.unlucky": "−{hits} hits",
  "review.figures.about":
    "Accuracy is how near your shots came, on average, to the likeliest cell's chance. Luck is how many more hits you made than your shots' chances add up to. Par is the expert computer's mean on this same fleet.",
  "review.estimates": "Under these rules the chances are estimates.",
  "review.sunkIn": {
    one: "Fleet sunk in {count} shot",
    other: "Fleet sunk in {count} shots",
  },
  "review.par": "Par",
  "review.onPar": "That is exactly par for this fleet.",
  "review.underPar": {
    other: "That is {count} under this fleet's par of {par}.",
  },
  "review.overPar": {
    other: "That is {count} over this fleet's par of {par}.",
  },
  "review.aimed.lucky": "You aimed well, and you were lucky too.",
  "review.aimed.even": "You aimed well, and your luck was ordinary.",
  "review.bySkill": "You aimed well: that was skill, not luck.",
  "review.byLuck":
    "That was more luck than skill. With better aim you can do it again.",
  "review.aimed.unlucky": "You aimed well, but you were unlucky.",
  "review.loose.lucky":
    "Luck was on your side, but better aim would save you shots.",
  "review.loose.even": "Luck was fair to you. Better aim would save you shots.",
  "review.loose.unlucky":
    "You were unlucky, and better aim would have helped too.",
  "review.ghost": "Against the ghost there is no luck, only aim.",
  "review.tooFew": "That is too few shots to tell skill from luck.",
  "review.overview": "Whole game",
  "review.timeline": "Your shots in order",
  "review.timelineNote":
    "Green was well aimed, yellow fair, and red poor. Round ones hit.",
  "review.showNumbers": "Show numbers",
  "review.hideNumbers": "Hide numbers",
  "review.theirShots": "How they hunted you",
  "review.theyFired": {
    one: "They fired {count} shot.",
    other: "They fired {count} shots.",
  },
  "review.hidden.well": {
    other:
      "Well hidden: your fleet kept further from the likeliest cells than {count} in 10 random fleets do.",
  },
  "review.hidden.usual":
    "Your fleet was about as easy to find as a random one.",
  "review.hidden.poorly": {
    other:
      "Your fleet lay nearer the likeliest cells than {count} in 10 random fleets do. Hunters look at the edges last.",
  },
  "review.entry": "{step}. {entry}. {verdict}",
  "review.step": "Shot {step} of {total}, {entry}. {verdict}.",
  "review.wasLikeliest":
    "Its chance of a hit was {chance:percent}, as good as any.",
  "review.wasLessLikely":
    "Its chance of a hit was {chance:percent}; the likeliest cell, {cell:cell}, had {bestChance:percent}.",
  "review.inVolley": "It is judged by what you knew before its volley.",
  "review.possible": "Possible before it: {layouts}.",
  "review.previous": "Previous shot",
  "review.next": "Next shot",
  "review.failed": "That shot could not be loaded. Check your connection.",
  "review.board": "The board before shot {step}",
  "review.boardNote":
    "Your shot is ringed, and the likeliest cell has a star. Brighter water was likelier.",
  "review.numbersNote":
    "Chances in percent before this shot. Your cell is ringed, and the likeliest is underlined.",
  "review.chart": "Possible layouts, shot by shot",
  "review.chartSummary":
    "From {first} before your first shot to {last} before your last. Dots are hits.",
  "review.chartStart": "shot 1",
  "review.everyShot": "Every shot",
  // None says "best", because the likeliest cell is not always that.
  "verdict.likeliest": "Likeliest cell",
  "verdict.close": "Nearly as likely",
  "verdict.fair": "Fair try",
  "verdict.long-shot": "Long shot",
  "verdict.impossible": "Could not hit",
  "verdict.equalsBest": "That equals your best.",
  "column.shot": "Shot",
  "column.shots": "Shots",
  "column.chance": "Chance",
  "column.likeliest": "Likeliest",
  "column.verdict": "Verdict",

  // The coach
  "coach.heading": "What to learn from it",
  "coach.none":
    "No lesson this time: none of your misses was a poor choice worth naming.",
  "coach.show": "Show me",
  "coach.retry": "Find the better shot",
  "coach.learn": "Learn to hunt",
  "coach.atShot": "Shot {step}.",
  "coach.star": "The star, {cell:cell}, was better.",
  "coach.times": { other: "{count} of your shots were like that." },
  "coach.drought": { other: "Around then you missed {count} times running." },
  "coach.ignored": {
    other:
      "For {count} of those shots the same cell was the likeliest, and you passed it by.",
  },
  "lesson.no-fit": "Check that a ship can fit",
  "lesson.no-fit.only":
    "Only a {length}-long ship was left, and it cannot fit at {cell:cell}.",
  "lesson.no-fit.smallest":
    "The smallest ship left was {length} long, and it cannot fit at {cell:cell}.",
  "lesson.left-wounded": "Finish the ship you have hit",
  "lesson.left-wounded.text":
    "You had hit a ship at {near:cell}, but went off to {cell:cell}. The rest of it was right beside your hits.",
  "lesson.misread-wounded": "Read your hits",
  "lesson.misread-wounded.line":
    "Your hits lay in a line, so the ship most likely ran along it. {cell:cell} is off that line.",
  "lesson.misread-wounded.corner":
    "{cell:cell} only touches the corner of your hit at {near:cell}. Ships lie straight, so try beside a hit.",
  "lesson.misread-wounded.room":
    "Few ships could lie on both {near:cell} and {cell:cell}. Another way had much more room.",
  "lesson.too-dense": "Spread your shots out",
  "lesson.too-dense.text": {
    one:
      "The smallest ship left was {length} long. So near your miss at {near:cell}, it could lie on {cell:cell} in only {count} way.",
    other:
      "The smallest ship left was {length} long. So near your miss at {near:cell}, it could lie on {cell:cell} in only {count} ways.",
  },
  "lesson.open-water": "Search the open water",
  "lesson.open-water.text":
    "A ship was much less likely at {cell:cell} than in the open water, where there was more room for one.",
  "praise.heading": "The best thing you did",
  "praise.sinking":
    "Once you had found the {ship:ship} at {cell:cell}, you sank it without a miss.",
  "praise.run": {
    other:
      "From {cell:cell} on, {count} shots running went to the likeliest cell, or one nearly as good.",
  },
  "praise.shot":
    "Your best aim was at {cell:cell}, where the chance of a hit was {chance:percent}.",
  "retry.task":
    "You fired at {cell:cell}. Press a cell where a ship was likelier. This changes no score.",
  "retry.found":
    "Yes! {cell:cell} had a chance of {chance:percent}. Your own shot had {ownChance:percent}.",
  "retry.better":
    "Better: {cell:cell} had a chance of {chance:percent}. Can you find one that is better still?",
  "retry.worse":
    "Not that one: {cell:cell} had a chance of {chance:percent}. Try again.",
  "retry.known": "You already knew what was at {cell:cell}. Try again.",
  "learn.intro":
    "Five habits save most of the shots that there are to save. On each board the ring is a poor shot, and the star a better one.",
  "learn.no-fit":
    "Before you fire into a gap, picture the smallest ship left in it, across and down.",
  "learn.left-wounded":
    "After a hit, the cells beside it are the best on the board. Stay until the ship sinks.",
  "learn.misread-wounded":
    "Two hits side by side show which way the ship lies. Try the ends of the line first.",
  "learn.too-dense":
    "A ship 3 long cannot slip between shots that are 3 cells apart. As the small ships sink, leave wider gaps.",
  "learn.open-water":
    "The more room round a cell, the more ways a ship can lie on it. Go for the middle of the largest open patch.",

  // The ghost fleet
  "ghost.name": "Ghost fleet",
  "ghost.about": "It slips away while it can. No luck, only skill.",
  "ghost.opening": {
    other: "It slips away, but never lies. Beat {count} shots.",
  },
  "ghost.places": {
    one: "{count} hiding place left.",
    other: "{count} hiding places left.",
  },
  "ghost.beaten": { other: "You beat {count}, the expert computer's mean!" },
  "ghost.toBeat": {
    other: "The score to beat is {count}, the expert computer's mean.",
  },

  // The record
  "record.title": "Your record",
  "record.played": "Games played",
  "record.streak": "Daily streak",
  "record.longestStreak": "Longest streak",
  "record.solo": "Solo hunts, in shots",
  "record.assisted": "{rules:rules}, assisted",
  "record.progress": "Your progress",
  "record.trend": {
    other:
      "{line}: your last {count} wins took {recent} shots on average, and the {count} before them {earlier}.",
  },
  "record.commonest": {
    one: "Your commonest lesson, in {count} recent review:",
    other: "Your commonest lesson, in {count} recent reviews:",
  },
  "record.duels": "Duels",
  "record.unreadable":
    "Your totals cannot be opened. They have been left as they are.",
  "column.played": "Played",
  "column.won": "Won",
  "column.lost": "Lost",
  "column.best": "Best",
  "column.mean": "Mean",
  "column.finished": "Finished",
  "list.recent": "Recent games",
  "list.unfinished": "Your unfinished games",
  "list.none": "None.",
  "list.older": "Older games",
  "list.newest": "Newest games",
  "list.yourTurn": "Your turn.",
  "list.theirTurn": "Their turn.",
  "waits.heading": "Games that wait for you",
  "waits.count": {
    one: "{count} game waits for you",
    other: "{count} games wait for you",
  },
  "waits.turn": "Your turn",
  "waits.fleet": "Place your fleet",
  "waits.rematch": "Rematch offered",
  "waits.result": "See the result",
  "list.unreadable": "A game that cannot be opened",
  "list.started": "Started {date:date}.",
  "list.soFar": { one: "{count} shot so far.", other: "{count} shots so far." },
  "list.notReady": "Your fleet is not ready.",
  "list.assisted": "Assisted.",
  "list.resume": "Resume",
  "list.open": "Open",
  "stored.heading": "What is stored",
  "stored.text":
    "A cookie holds a random number, which ties this browser to its games, and others hold your time zone, your language and your last choices. A game is kept for {gameDays} days after its last move, or {unplayedDays} if it was barely begun, and your totals for {playerDays} days after your last finished game. No address is stored, only the name that you choose and the kind of browser on devices that you link. A daily score also adds one to a count that is not linked to you.",
  "stored.download": "Download as JSON",
  "erase.link": "Erase my data",
  "erase.question": "Erase your data?",
  "erase.outcome":
    "Your games, totals, streak, links, challenges and results in challenges are deleted on all your devices, and you cannot get them back. Traces can stay on the server's disk and in its backups until those are overwritten. A friend keeps their side of a game with you, and you resign any that is unfinished. If you have begun today's daily board, it stays played.",
  "erase.yes": "Yes, erase everything",
  "erase.no": "Keep my data",
  "erase.done": "Your data has been erased.",

  // Help
  "help.basics":
    "A fleet is hidden on the board, each ship lying straight across or down. Fire by pressing a cell, or by typing its row letter and column number, such as B7. Hit every cell of a ship to sink it, and sink them all in as few shots as you can.",
  "help.hints": "Hints and reviews",
  "help.example": "Two misses, a hit and a sunk cruiser",
  "help.hints.text":
    "A hint shows each cell's chance of a hit, from your answers so far and never from the fleet itself. It marks the game as assisted. When any game ends, its review weighs every shot that you fired and names up to three lessons. Par is what the expert computer needs: the review works it out for that very fleet.",
  "help.ghost": "The ghost fleet",
  "help.ghost.text":
    "The ghost moves its ships out of your way for as long as every answer so far stays true. You hit it only when it has nowhere left to hide. The same shots always get the same answers, so there is no luck in it. It is in the menu of rules under the board.",
  "help.salvo": "Salvo",
  "help.salvo.text":
    "In a Salvo duel you have one shot for each of your ships afloat. Press cells to choose them, and again to change your mind, or type them with spaces between. Fire sends them together, and you learn every result.",
  "help.daily": "The daily board",
  "help.daily.text":
    "Everybody hunts the same fleet, once, with no hints. A new board comes at your own midnight, or at midnight UTC until this site has run JavaScript in your browser. A board adds to your streak if you clear it on its day or the next; giving up ends the streak.",
  "help.keyboard": "By keyboard",
  "help.challenges": "Sharing and challenges",
  "help.challenges.text":
    "Share gives a link by which anybody can watch a game or replay it, until you withdraw it. After a solo hunt you can dare others to sink the same fleet, or you can place one yourself under Play. Each of them has one attempt.",
  "help.proof": "How do I know that the fleet never moved?",
  "help.proof.text":
    "From your first answer on, More shows the hidden fleet's fingerprint. At the end it also shows a command that lists the ships and prints that same fingerprint, which no other fleet could. With JavaScript your browser checks this, and warns you if it fails.",
  "help.people": "Playing other people",
  "help.people.text":
    "Send a friend a link, meet anyone who is waiting, or choose Two players under Play and share this device. With a clock, running out of time loses, or cancels the game if the fleets are not placed yet. With no clock, you can claim a game after three days of silence.",
  "help.keyboard.text":
    "Tab to the board, move with the arrow keys, and fire with Enter or Space. Without JavaScript, Tab goes from cell to cell, and typing is quicker.",

  // Error pages
  "error.missing": "Not on the chart",
  "error.tooFast": "Slow down a little",
  "error.ours": "Something went wrong",
  "error.passing": "Please try again",
  "error.other": "That did not work",
  "error.retry": "Try again",
  "error.games": "Your games",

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
    one: "This volley takes {count} cell, and you chose {given}.",
    other: "This volley takes {count} cells, and you chose {given}.",
  },
  "refused.invalid_field.choice": '"{field}" must be one of: {expected}.',
  "refused.invalid_field.ships":
    "Give the length of each ship as a number from 1 up, such as 5, 4, 3, 3, 2.",
  "refused.invalid_field.too_many_ships": {
    other: "A fleet can have at most {count} ships.",
  },
  "refused.invalid_field.ship_too_long":
    "A ship {length} long cannot fit on a {size}×{size} board.",
  "refused.invalid_field.cannot_fit":
    "These ships cannot fit on a {size}×{size} board. Use fewer or shorter ones, or a larger board.",
  "refused.invalid_field.crowded":
    "These ships are too crowded on a {size}×{size} board to be placed fairly. Use fewer or shorter ones, or a larger board.",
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
  "refused.game_not_over.review": "The review comes after the game has ended.",
  "refused.game_not_over.rematch": "A rematch comes after the game has ended.",
  "refused.game_not_over.leave": "Leaving comes after the game has ended.",
  "refused.not_started": "Both fleets must be ready first.",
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
  "refused.not_found.challenge":
    "No challenge has that code. It has six letters and digits: please check them.",
  "refused.not_found.owner":
    "Only the challenge's owner can do that, in the browser that made it.",
  "refused.not_found.watch":
    "This link has been withdrawn, or is mistyped or expired.",
  "refused.not_found.daily": "That board is not out yet.",
  "refused.rate_limited.guesses":
    "Too many wrong codes have come from your network. Try again in {seconds} s.",
  "refused.rate_limited.stored":
    "Too many names and device links have come from your network today. Try again in {hours} h.",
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
  "refused.not_found.link":
    "This link is mistyped, used or replaced, or more than {minutes} minutes old. Make a new one on your other device.",
  "refused.seat_taken":
    "Somebody else has already taken this seat. Ask your friend for a new link.",
  "refused.seat_taken.perhaps_yours":
    "Somebody has already taken this seat. If that was you, in another browser or inside a chat app, carry on there, or choose “Use on another device” under You there. If not, ask your friend for a new link.",
  "refused.no_rematch.solo": "A solo game has no rematch.",
  "refused.no_rematch.left": "Your friend has left this game.",
  "refused.no_rematch.expired":
    "That rematch is no longer kept. Start a new game.",
  "refused.game_changed.begun":
    "The battle has begun since you were asked, so it can no longer be cancelled.",
  "refused.game_changed.rematch":
    "Your friend has already accepted, and is waiting. Go to the rematch to play or cancel it.",
  "refused.already_played":
    "You have already played today's board. A new one comes tomorrow.",
  "refused.too_many_games": {
    other:
      "You have {count} unfinished games. Finish one or give it up, and then start another.",
  },
  "refused.cookie_needed":
    "This browser sent no cookie. With no accounts, one cookie is how Battleship knows which game is yours: please allow cookies for this site.",
  "refused.outdated_page":
    "Battleship has been updated. Reload this page to carry on: your game is safe.",
  "refused.damaged_record":
    "A saved record is damaged and cannot be opened. It has been left as it is, and you can still start a new game.",
  "refused.newer_record":
    "A saved record comes from a newer version of Battleship, which this server cannot open. It has been left as it is, and you can still start a new game.",
  "refused.internal_error":
    "The fault is ours, and it has been logged. Your games are safe: try again.",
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
} as const;

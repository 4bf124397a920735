// German, model-translated from en.ts. Ships stand without an article, because
// their genders differ.

import { translation } from "@/messages/types.ts";

/** Every sentence that a player reads, in this language. */
export const de = translation({
  // The language
  "language.name": "Deutsch",
  "language.title": "Sprache",
  "language.about":
    "Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt.",
  "board.rows": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "sentence.gap": " ",
  "sentence.whole": "{words}.",

  // The site
  "site.name": "Seeschlacht",
  "site.title": "Schiffe versenken online: kostenlos, allein oder mit Freunden",
  "site.titled": "{title} · Seeschlacht",
  "site.description":
    "Schiffe versenken: allein, gegen den Computer oder gegen Freunde. Danach siehst du, wie gut du warst. Ohne Konto.",
  "site.picture": "Ein blaues Meer mit Treffern, Fehlschüssen und Wracks",
  "title.error": "Fehler: {problem}",
  "nav.label": "Website",
  "nav.play": "Spiel",
  "nav.you": "Du",
  "sound.label": "Ton",
  "call.waiting": "Wir rufen dich, wenn dein Gegner zurück ist.",
  "title.status": "{headline} · {detail}",
  "nav.help": "Anleitung",
  "nav.toBoard": "Zum Spielfeld",
  "nav.puzzles": "Rätsel",
  "share.copy": "Kopieren",
  "share.copied": "Kopiert",
  "share.qr": "QR-Code des Links",
  "share.share": "Teilen",
  "share.result": "Dein Ergebnis",
  "share.daily": "Seeschlacht des Tages Nr. {number}",
  "share.game": "Seeschlacht: {game}",
  "share.practice": "Seeschlacht des Tages Nr. {number} (Übung)",
  "outbox.offline": "Du bist offline. Deine Züge folgen später.",
  "outbox.retry": "Nochmal",
  "outbox.paused": "Die Aktualisierung pausiert.",
  "outbox.resume": "Fortsetzen",

  // Names
  "ship.carrier": "Träger",
  "ship.battleship": "Schlachtschiff",
  "ship.cruiser": "Kreuzer",
  "ship.submarine": "U-Boot",
  "ship.destroyer": "Zerstörer",
  "ship.minesweeper": "Minensucher",
  "ship.frigate": "Fregatte",
  "ship.boat": "Boot",
  "letter.minesweeper": "M",
  "letter.frigate": "F",
  "letter.cruiser": "K",
  "letter.battleship": "S",
  "direction.across": "waagerecht",
  "direction.down": "senkrecht",
  "rules.classic": "Klassisch",
  "rules.classic.about":
    "10×10, fünf Schiffe. Welches es war, erfährst du beim Versenken.",
  "rules.skirmish": "Gefecht",
  "rules.skirmish.about": "8×8, vier Schiffe. Jeder Treffer nennt sein Schiff.",
  "rules.sea-battle": "Zehn Schiffe",
  "rules.sea-battle.about":
    "10×10, zehn Schiffe, die sich nie berühren, auch nicht über Eck.",
  "rules.little": "Mini",
  "rules.little.about": "6×6, für kleine Kinder",
  "rules.custom": "Eigene",
  "rules.custom.about": "Dein Feld, deine Schiffe",
  "custom.about": "{size}×{size}, Schiffe der Länge {lengths}.",
  "custom.mayTouch": "Schiffe dürfen sich berühren.",
  "custom.size": "Spielfeld",
  "custom.ships": "Längen der Schiffe",
  "custom.touching": "Dürfen sich Schiffe berühren?",
  "custom.preview": "Flotte ansehen",
  "custom.example": "So könnte diese Flotte liegen",
  "turns.alternate": "Abwechselnd",
  "turns.alternate.about": "Ihr wechselt euch ab, ob Treffer oder nicht.",
  "turns.streak": "Serie",
  "turns.streak.about": "Wer trifft, schießt noch einmal.",
  "turns.salvo": "Salve",
  "turns.salvo.about": "Ein Schuss für jedes Schiff, das du noch hast.",
  "turns.weapons": "Waffen",
  "turns.weapons.about": "Vier Fehlschüsse laden eine Waffe.",
  "opponent.friend": "Freunde",
  "opponent.custom": "Alle, mit eigenen Regeln",
  "opponent.anyone": "Irgendwer",
  "level.easy": "Kadett",
  "level.easy.about": "Feuert wahllos und folgt dann Treffern",
  "level.easy.play": "Gegen den Kadetten",
  "level.medium": "Maat",
  "level.medium.about": "Sucht das Meer nach Muster ab",
  "level.medium.play": "Gegen den Maat",
  "level.hard": "Leutnant",
  "level.hard.about": "Feuert, wo die meisten Schiffe passen",
  "level.hard.play": "Gegen den Leutnant",
  "level.expert": "Kommodore",
  "level.expert.about": "Rechnet vor jedem Schuss",
  "level.expert.play": "Gegen den Kommodore",
  "level.admiral": "Admiral",
  "level.admiral.about": "Versteckt sich gut und durchschaut dich",
  "level.admiral.play": "Gegen den Admiral",
  "game.ghost": "{rules}, Geisterflotte",
  "game.solo": "{rules}, solo",
  "game.daily": "Tagesfeld Nr. {number}, {date}",
  "game.challenge": "Challenge {code}",
  "game.draft": "{rules}, eine Flotte für eine Challenge",
  "game.friend": "{rules} unter Freunden",
  "game.against": "{rules} gegen {name}",
  "game.anyone": "{rules} gegen irgendwen",
  "game.local": "{rules}, zu zweit",
  "game.room": "Raum {code}, Runde {round}",
  "count.days": { one: "{count} Tag", other: "{count} Tage" },
  "cells.span": "{from} bis {to}",
  "layouts.exact": {
    one: "{count} Aufstellung",
    other: "{count} Aufstellungen",
  },
  "layouts.estimated": {
    one: "etwa {count} Aufstellung",
    other: "etwa {count} Aufstellungen",
  },
  "layouts.millions": "etwa {amount} Aufstellungen",

  // A board and what stands beside it
  "waters.hidden": "Die Gewässer der versteckten Flotte",
  "waters.theirs": "Gegnerische Gewässer",
  "waters.yours": "Deine Gewässer",
  "waters.enlarge": "Deine Gewässer vergrößern",
  "waters.back": "Zurück zum Gegner",
  "cell.miss": "{cell}, Wasser",
  "cell.hit": "{cell}, Treffer",
  "cell.empty": "{cell}, leer",
  "cell.ship": "{cell}, {ship}",
  "cell.hitShip": "{cell}, Treffer, {ship}",
  "cell.sunk": "{cell}, versenkt, {ship}",
  "cell.chance": "{cell}, {chance}",
  "cell.likeliest": "{cell}, {chance}, am wahrscheinlichsten",
  "cell.better": "{label}, der bessere Schuss",
  "cell.lastShot": "{label}, letzter Schuss",
  "cell.yourShot": "{label}, dein Schuss",
  "cell.rock": "{cell}, Fels",
  "fleet.hidden": "Die Flotte",
  "fleet.theirs": "Gegnerflotte",
  "fleet.yours": "Deine Flotte",
  "fleet.shipsLeft": "Schiffe übrig",
  "fleet.afloat": "{ship}, Länge {length}, schwimmt",
  "fleet.sunk": "{ship}, Länge {length}, versenkt",
  "legend.heading": "Legende",
  "legend.water": "Meer",
  "legend.miss": "Wasser",
  "legend.hit": "Treffer",
  "legend.empty": "Leer",
  "legend.rock": "Felsen",
  "log.yours": "Deine Schüsse",
  "log.theirs": "Schüsse des Gegners",
  "log.none": "Noch keine.",
  "log.title": "Logbuch und Legende",
  "log.miss": "{cell} Wasser",
  "log.hit": "{cell} Treffer",
  "log.hitShip": "{cell} {ship} getroffen",
  "log.sunk": "{cell} {ship} versenkt",
  "controls.skip": "Spielfeld überspringen und tippen",
  "controls.cell": "Feld",
  "controls.cells": "Felder",
  "controls.fire": "Feuer",
  "controls.hint": "Tipp",
  "controls.type": "Feld eintippen",
  "controls.more": "Mehr",
  "tally.shots": { one: "Schuss", other: "Schüsse" },
  "waiting.check": "Nach dem Zug sehen",
  "waiting.refreshOn": "Automatisch neu laden",
  "waiting.refreshOff": "Nicht mehr automatisch neu laden",

  // The status line
  "opening.solo": {
    one: "{count} Schiff versteckt",
    other: "{count} Schiffe versteckt",
  },
  "opening.solo.how": "Wähle ein Feld und feuere.",
  "opening.daily": "Tagesfeld Nr. {number}",
  "opening.daily.how": "{date}: eine Flotte, ein Versuch.",
  "opening.practice": "{date}, nur zur Übung.",
  "opening.duel": "Auf Station!",
  "opening.solo.pair": "Tipp erst x, dann y, etwa 3, 4.",
  "incoming.miss": "Gegner verfehlt",
  "incoming.hit": "Du bist getroffen!",
  "incoming.hitShip": "Bei dir: {ship} getroffen!",
  "incoming.sunk": "Schiff verloren!",
  "incoming.sunkShip": "Bei dir: {ship} versenkt!",
  "turn.aiming": "Warten auf {name}.",
  "turn.isAiming": "{name} zielt…",
  "lastShip.yours": "Dein letztes Schiff!",
  "lastShip.theirs": "Nur noch ein Schiff!",
  "solo.miss": "Wasser auf {cell}",
  "solo.hit": "Treffer auf {cell}!",
  "solo.sunk": "Versenkt auf {cell}!",
  "solo.afloat": "Es schwimmt noch.",
  "solo.afloatShip": "Schwimmt noch: {ship}.",
  "solo.sankShip": "{ship} sinkt.",
  "solo.left": { one: "Noch {count} Schiff.", other: "Noch {count} Schiffe." },
  "shot.miss": "{cell}: Wasser.",
  "yours.missed": "Du hast verfehlt.",
  "yours.hit": "Du hast {cells} getroffen.",
  "shot.hit": "{cell}: Treffer.",
  "shot.hitShip": "{cell}: {ship} getroffen.",
  "shot.sunk": "{cell}: {ship} versenkt.",
  "reply.miss": "{name}, {cell}: Wasser.",
  "reply.hit": "{name}, {cell}: {ship} getroffen.",
  "reply.sunk": "{name}, {cell}: {ship} versenkt.",
  "reply.run": "Gegner auf {cells}: {count} Treffer.",
  "reply.allMissed": "Der Gegner trifft nicht.",
  "reply.hits": "Der Gegner trifft {cells}.",
  "reply.sankOne": "Verloren: {ship}.",
  "reply.sankSeveral": "Du verlierst {count} Schiffe.",
  "salvo.choose": { one: "Wähl {count} Feld.", other: "Wähl {count} Felder." },
  "salvo.size": { one: "{count} Schuss", other: "{count} Schüsse" },
  "salvo.allMissed": "Kein Treffer.",
  "salvo.hits": "Treffer auf {cells}.",
  "salvo.sankOne": "{ship} sinkt.",
  "salvo.sankSeveral": "{count} Schiffe sinken.",
  "salvo.miss": "Kein Treffer",
  "salvo.hit": "Treffer!",
  "salvo.sunk": "Versenkt!",
  "hint.headline": "Tipp: Versuch {cell}",
  "hint.exact": "Die Trefferchance ist {chance}.",
  "hint.estimated": "Die Trefferchance ist etwa {chance}.",
  "hint.taken": "Du hast einen Tipp genommen: Das Spiel zählt als unterstützt.",

  // Placing
  "placing.task": "Verschieb deine Schiffe oder misch.",
  "placing.headline": "Versteck deine Flotte",
  "placing.done": "Deine Flotte ist bereit",
  "placing.invite": "Schick den Link",
  "placing.joined": "{name} ist beigetreten.",
  "placing.theyAreReady": "{name} ist bereit.",
  "placing.awaitsGuest": "Der Link wurde noch nicht geöffnet.",
  "placing.awaitsFleet": "{name} stellt noch auf.",
  "placing.shuffled": "Deine Flotte ist neu gemischt.",
  "placing.moved": "{ship} liegt auf {span}.",
  "placing.ready": "Fertig",
  "placing.shuffle": "Mischen",
  "placing.rotate": "Drehen",
  "placing.youStart": "Du fängst an.",
  "placing.theyStart": "Der Gegner fängt an.",
  "placing.starts": "{name} fängt an.",
  "placing.noTouching": "Schiffe dürfen sich nicht berühren.",
  "placing.turning": "Drück auf das goldene Schiff, um es zu drehen.",
  "mover.heading": "Ein Schiff bewegen",
  "mover.how":
    "Wähle ein Schiff, dann das Feld für sein oberes oder linkes Ende.",
  "mover.keys":
    "Im Spielfeld: Enter wählt ein Schiff, Pfeile und Enter bewegen es, R dreht es.",
  "mover.ship": "{ship}, {span}",
  "mover.direction": "Richtung",
  "mover.asItIs": "unverändert",
  "mover.to": "Auf Feld",
  "mover.move": "Bewegen",
  "mover.open": "Ein Schiff ohne Ziehen bewegen",

  // The end of a game
  "ending.won.you": {
    one: "Du hast mit {count} Schuss gewonnen.",
    other: "Du hast mit {count} Schüssen gewonnen.",
  },
  "outcome.cleared": "Flotte versenkt",
  "verdict.cleared": {
    one: "Flotte mit {count} Schuss versenkt",
    other: "Flotte mit {count} Schüssen versenkt",
  },
  "verdict.beatComputer": "{name} geschlagen!",
  "verdict.beat": "Sieg gegen {name}",
  "verdict.beatenByComputer": "{name} gewinnt",
  "verdict.beaten": "{name} gewinnt",
  "outcome.escaped": "Entkommen",
  "outcome.won": "Sieg",
  "outcome.lost": "Niederlage",
  "outcome.cancelled": "Abgebrochen",
  "verdict.isBest": "Deine Bestleistung!",
  "verdict.youWereShort": {
    one: "Knapp: Dir fehlte {count} Treffer.",
    other: "Dir fehlten {count} Treffer.",
  },
  "verdict.narrowly": {
    one: "Dir blieb nur {count} Feld.",
    other: "Dir blieben nur {count} Felder.",
  },
  "verdict.easily": { other: "Dem Gegner fehlten {count} Treffer." },
  "ending.gaveUp.you": {
    one: "Du hast nach {count} Schuss aufgegeben.",
    other: "Du hast nach {count} Schüssen aufgegeben.",
  },
  "ending.lost.you": "Du hast verloren.",
  "ending.resigned.you": "Du hast aufgegeben.",
  "ending.time.you": "Deine Zeit ist abgelaufen.",
  "ending.roundEnded": "Der Gastgeber hat die Runde beendet.",
  "ending.placingTimedOut":
    "Die Zeit zum Aufstellen ist um: Spiel abgebrochen.",
  "ending.nobodyCame": "Niemand ist gekommen: Spiel abgebrochen.",
  "ending.cancelled.resigned": "{name} hat das Spiel abgebrochen.",
  "ending.cancelled.resigned.you": "Du hast das Spiel abgebrochen.",
  "ending.cancelled.time":
    "{name} hat nicht rechtzeitig aufgestellt: Spiel abgebrochen.",
  "ending.cancelled.time.you":
    "Du hast nicht rechtzeitig aufgestellt: Spiel abgebrochen.",
  "ending.cancelled.firstShot":
    "{name} hat nicht rechtzeitig gefeuert: Das Spiel zählt nicht.",
  "ending.cancelled.firstShot.you":
    "Die Zeit war vor deinem ersten Schuss um: Das Spiel zählt nicht.",
  "again.question": "Noch einmal?",
  "again.no": "Nein",
  "again.yes": "Ja",
  "again.offered": "Angeboten",
  "again.go": "Zur Revanche",
  "again.newGame": "Neues Spiel",
  "again.withdraw": "Zurückziehen",
  "again.item": "Noch mal spielen",
  "again.rematch": "Revanche",
  "again.accept": "Revanche annehmen",
  "again.next": "Weiter: {name}",
  "rematch.offered": "Du hast eine Revanche angeboten.",
  "rematch.asked": "{name} bietet eine Revanche an.",
  "rematch.agreed": "Ihr wollt beide eine Revanche.",
  "rematch.declined": "Du hast die Revanche abgelehnt.",
  "rematch.left": "{name} ist gegangen: keine Revanche.",
  "giveUp.link": "Aufgeben",
  "giveUp.question": "Aufgeben?",
  "giveUp.outcome": "Das Spiel endet, und du siehst, wo die Flotte lag.",
  "giveUp.yes": "Ja, aufgeben",
  "giveUp.once": "Es gibt keinen zweiten Versuch.",
  "giveUp.sealed": "Das Spiel endet. Die Flotte siehst du nach der Runde.",
  "cancel.link": "Spiel abbrechen",
  "cancel.question": "Das Spiel abbrechen?",
  "cancel.outcome": "Es endet vor dem ersten Schuss und zählt für niemanden.",
  "cancel.yes": "Ja, Spiel abbrechen",
  "resign.link": "Aufgeben",
  "resign.question": "Aufgeben?",
  "resign.outcome": "Du verlierst, und beide Flotten werden gezeigt.",
  "resign.yes": "Ja, aufgeben",
  "resign.no": "Weiterspielen",
  "resign.local": "{name} verliert, und beide Flotten werden gezeigt.",
  "goodbye.title": "Tschüss",
  "goodbye.heading": "Danke fürs Spielen",
  "goodbye.text":
    "Tschüss, und Mast- und Schotbruch. Das Meer wartet auf dich.",
  "goodbye.back": "Zurück zum Spielfeld",
  "goodbye.record": "Deine Bilanz ansehen",
  "aim.superb": "Glänzend gezielt",
  "aim.good": "Gut gezielt",
  "aim.fair": "Ordentlich gezielt",
  "aim.loose": "Da geht noch was",
  "aim.reached.none": "Der Kadett zielt noch besser",
  "aim.reached.easy": "Besser als der Kadett",
  "aim.reached.medium": "Besser als der Maat",
  "aim.reached.hard": "Du zielst wie der Leutnant",
  "aim.better": "Du hast besser gezielt",
  "aim.outAimed": "Der Gegner zielte besser",
  "aim.of": "Zielen: {name}",
  "aim.inList": "Zielen: {aim}.",
  "aim.theirs": "{aim} bei {name}",
  "aim.what": "Wie gut du Felder gewählt hast",
  "aim.officers": "Offiziere",
  "aim.shared": "Zielen: {score} von 100.",
  "aim.latest": {
    one: "Deine Wahl in {count} Spiel",
    other: "Dein Schnitt aus {count} Spielen",
  },
  "aim.workOn": "Übe als Nächstes das",
  "aim.trend.up": "↗ Du wirst besser: von {from} auf {to}.",
  "aim.trend.down": "↘ Gesunken von {from} auf {to}.",
  "aim.trend.steady": "→ Es bleibt etwa gleich.",
  "little.won": "Alle gefunden!",
  "little.cheer": "Hurra! Gut gemacht, Käpt’n!",
  "little.lost": "Guter Versuch, Käpt’n!",

  // Starting a game
  "form.opponent": "Gegner",
  "form.solo": "Allein",
  "form.solo.about": "Jag eine versteckte Flotte",
  "form.solo.heading": "Jage eine versteckte Flotte",
  "quick.computer": "Computer",
  "quick.anyone": "Irgendwer",
  "quick.waiting": { one: "{count} wartet", other: "{count} warten" },
  "form.clock": "Zeit pro Zug",
  "form.clock.none": "Ohne Uhr",
  "form.clock.seconds": "30 Sekunden",
  "form.clock.day": "Ein Tag",
  "form.clock.days": "Drei Tage",
  "form.rules": "Regeln",
  "form.turns": "Zugfolge",
  "form.start": "Spiel starten",
  "form.friend": "Freund",
  "form.friend.about": "Jetzt, über Tage oder an diesem Gerät",
  "form.friend.heading": "Gegen einen Freund",
  "form.anyone.about": "Wer gerade online ist, mit Uhr",
  "form.group": "Gruppe",
  "form.group.about": "Eine Klasse oder eine Party",
  "form.group.heading": "In der Gruppe spielen",
  "form.computer": "Computer",
  "form.computer.about": "Fünf Gegner, vom Kadett zum Admiral",
  "form.computer.heading": "Gegen den Computer",
  "form.fleet": "Brett und Schiffe",
  "form.invite": "Freund einladen",
  "form.when": "Wann?",
  "form.when.now": "Jetzt",
  "form.when.now.about": "Du bekommst einen Link zum Verschicken.",
  "form.when.days": "Über Tage",
  "form.when.days.about":
    "Ein Schuss pro eigenem Schiff und drei Tage pro Zug.",
  "form.when.device": "An diesem Gerät",
  "form.when.device.about": "Gebt das Gerät hin und her.",
  "form.room.about":
    "Zeig einen Code auf einem großen Bildschirm. Alle machen mit und jagen um die Wette dieselbe Flotte.",
  "form.challenge": "Challenge erstellen",
  "form.challenge.about": "Verstecke eine Flotte, die andere jederzeit jagen",
  "form.teachers.about": "Zwei Stunden für eine Klasse",
  "invitation.link": "Einladungslink",
  "invitation.title": "Du bist zu einem Spiel eingeladen",
  "invitation.description":
    "Jemand fordert dich zum Schiffeversenken heraus. {about} Ohne Konto.",
  "invitation.about":
    "Ihr versteckt je eine Flotte und feuert abwechselnd. Wer zuerst die andere versenkt, gewinnt. Ein Konto ist nicht nötig.",
  "invitation.from": "{name} fordert dich heraus",
  "invitation.join": "Mitspielen",
  "invitation.host": "Das ist deine Einladung",
  "invitation.host.about":
    "Dieser Link ist für die Person, die gegen dich spielt.",
  "invitation.guest": "Du bist dabei",
  "invitation.go": "Zum Spiel",
  "invitation.how": "Dein Freund öffnet ihn oder scannt den Code.",

  // The five characters
  "ladder.heading": "Der Computer",
  "ladder.beaten": "besiegt",
  "says.easy.sank": "Ich hab eins! Wirklich!",
  "says.easy.sunk": "Oh nein, mein Schiff!",
  "says.easy.drought": "Keine Sorge, ich schieße auch oft daneben!",
  "says.easy.comeback": "He, ich lag doch vorn!",
  "says.easy.close": "Ich kann nicht hinsehen!",
  "says.easy.won": "Hab ich gewonnen?",
  "says.easy.lost": "Wow. Bringst du's mir bei?",
  "says.medium.sank": "Und abwärts!",
  "says.medium.sunk": "Frisch gestrichen war das.",
  "says.medium.drought": "Die Fische danken fürs Bad.",
  "says.medium.comeback": "Wo kommst du denn her?",
  "says.medium.close": "Je ein Schiff. Festhalten!",
  "says.medium.won": "Ab zum Deckschrubben!",
  "says.medium.lost": "Sauber gemacht, Matrose.",
  "says.hard.sank": "Nach Lehrbuch.",
  "says.hard.sunk": "Das kommt in den Bericht.",
  "says.hard.drought": "Sechs daneben. Ich zähle mit.",
  "says.hard.comeback": "Das stand nicht im Plan.",
  "says.hard.close": "Letzte Schiffe. Ruhe bewahren.",
  "says.hard.won": "Auftrag erfüllt.",
  "says.hard.lost": "Ich salutiere.",
  "says.expert.sank": "Wie berechnet.",
  "says.expert.sunk": "Wie unwahrscheinlich.",
  "says.expert.drought": "Ein Treffer wäre fällig. Theoretisch.",
  "says.expert.comeback": "Ich muss meine Prognose ändern.",
  "says.expert.close": "Zu knapp zum Ausrechnen.",
  "says.expert.won": "Zahlen lügen nicht.",
  "says.expert.lost": "Ich muss nachrechnen.",
  "says.admiral.sank": "Den Trick kenne ich.",
  "says.admiral.sunk": "Hm. Du hast Talent.",
  "says.admiral.drought": "Das Meer ist weit, nicht wahr?",
  "says.admiral.comeback": "Du gibst also nicht auf.",
  "says.admiral.close": "Jetzt zeigt es sich.",
  "says.admiral.won": "Das Meer bleibt meins.",
  "says.admiral.lost": "Die Flotte gehört dir, Admiral.",
  "says.easy.before": "Ist auch mein erster Tag. Los geht’s!",
  "says.easy.between": "Den Fels hab ich nur einmal gerammt. Oder zweimal.",
  "says.easy.dare": "Darf ich mal gegen dich? Bitte?",
  "says.easy.after": "Geschafft!",
  "says.medium.before": "Das sind meine Gewässer. Vorsicht, frisch gestrichen!",
  "says.medium.between": "Nimm mein Flugzeug. Probier’s am Kadetten aus.",
  "says.medium.dare": "So, Matrose. Du und ich.",
  "says.medium.after": "Klar Schiff, Matrose.",
  "says.hard.before": "Regel eins: erst schauen, dann feuern.",
  "says.hard.between": "Regel zwei: Schüsse verteilen. Der Maat wartet.",
  "says.hard.dare": "Das ist deine Prüfung. Du darfst beginnen.",
  "says.hard.after": "Notiert. Gut gemacht.",
  "says.expert.before": "Jeder Treffer ist ein Hinweis. Nutze ihn.",
  "says.expert.between": "Geister gibt es nicht. Und doch …",
  "says.expert.dare": "Ich habe deine Chancen berechnet. Sie sind klein.",
  "says.expert.after": "Die Lösung stimmt.",
  "says.admiral.before":
    "Da bist du also. Finde meine Schiffe, wenn du kannst.",
  "says.admiral.between": "Komm erst an meinem Maat vorbei. Ich sehe zu.",
  "says.admiral.dare": "Ein Meer. Zwei Flotten. Wir werden sehen.",
  "says.admiral.after": "Hm. Nicht übel.",

  // Other people
  "alias.name": "Käpt’n {creature} {number}",
  "alias.creatures":
    "Otter,Lund,Narwal,Marlin,Walross,Pelikan,Orca,Reiher,Manta,Schildkröte,Delfin,Albatros,Hummer,Robbe,Krake,Pinguin",
  "name.opponent": "Dein Gegner",
  "name.erased": "Gelöschter Spieler",
  "name.label": "Dein Name",
  "name.save": "Speichern",
  "name.about":
    "Freunde sehen den Namen, den du wählst, und alle, die einen Link von dir öffnen. Andere sehen nur {alias}.",
  "name.saved": "Gespeichert.",
  "presence.away": "nicht verbunden",
  "reaction.say": "Sagen",
  "reaction.hello": "Viel Glück!",
  "reaction.nice": "Guter Schuss!",
  "reaction.ouch": "Autsch!",
  "reaction.close": "Knapp!",
  "reaction.thanks": "Gutes Spiel!",
  "reaction.said": "{name}: „{words}“",
  "reaction.mute": "Zurufe ausblenden",
  "reaction.unmute": "Zurufe einblenden",
  "series.local": "Spielstand: Spieler 1 hat {first}, Spieler 2 hat {second}.",
  "series.wins": { one: "{count} Sieg", other: "{count} Siege" },
  "clock.seconds": "Noch {count} s",
  "clock.minutes": "Noch {count} Min.",
  "clock.hours": "Noch {count} Std.",
  "clock.terms.none": "Lass dir Zeit.",
  "clock.terms.seconds": "Du hast {count} Sekunden pro Zug.",
  "clock.terms.hours": {
    one: "Du hast {count} Stunde pro Zug.",
    other: "Du hast {count} Stunden pro Zug.",
  },
  "clock.terms.days": { other: "Du hast {count} Tage pro Zug." },
  "clock.warning": {
    one: "Weniger als {count} Sekunde!",
    other: "Weniger als {count} Sekunden!",
  },
  "clock.held": "Die Uhr startet, wenn {name} zurück ist.",
  "claim.win": "Drei Tage Funkstille: Sieg beanspruchen",
  "claim.warning":
    "Nach drei Tagen ohne Zug kann der Gegner den Sieg beanspruchen.",
  "claim.cancel": "Drei Tage Funkstille: Spiel beenden",
  "queue.looking": "Ein Gegner wird gesucht.",
  "queue.nobodyYet": "Noch niemand. Spiel solange, wir rufen dich.",
  "queue.another": "Jemand anderen finden",
  "queue.meanwhile": "Solange:",
  "queue.kept": "Wir suchen weiter…",
  "queue.stop": "Aufhören",
  "queue.met": "Ein Gegner ist da!",
  "queue.go": "Zum Spiel",
  "queue.over": "Du wartest nicht mehr auf ein Spiel.",
  "queue.stopped": "Du hast die Gegnersuche beendet.",
  "queue.left": "Für dieses Spiel hast du die Suche nach Fremden beendet.",
  "queue.noScript":
    "Ohne JavaScript wirst du nur kurz nach dem Laden einer Seite gefunden.",
  "local.player": "Spieler {number}",
  "local.toPlace": "{name}, versteck dich",
  "local.lookAway": "{name}, schau weg!",
  "local.uncover": "Ich bin {name}",
  "local.turn": "{name}, Feuer!",
  "local.fired": "{name} hat gefeuert. {shot}",
  "local.fireHere": "{name}, feuere hier",
  "local.shotsOf": "Schüsse von {name}",
  "local.fleetOf": "Flotte von {name}",
  "local.wins": "{name} gewinnt!",
  "ending.won": {
    one: "{name} hat mit {count} Schuss gewonnen.",
    other: "{name} hat mit {count} Schüssen gewonnen.",
  },
  "devices.heading": "Deine Geräte",
  "devices.add": "Auf einem anderen Gerät nutzen",
  "devices.how":
    "Scanne diesen Code oder öffne den Link auf deinem anderen Gerät. Er gilt einmal, {minutes} Minuten lang. Wer ihn nutzt, wird zu dir, also schick ihn niemandem.",
  "devices.link": "Link für dein anderes Gerät",
  "devices.done": "Fertig",
  "devices.question": "Zum selben Spieler machen?",
  "devices.outcome":
    "Beide Geräte teilen dann alles: laufende Spiele samt Flotten, die Bilanz, den Namen und das Recht, alles zu löschen. Was hier gespielt wurde, bleibt erhalten und geht in diese Bilanz ein, und schon verbundene Geräte kommen mit. Mach nur weiter, wenn du diesen Link selbst erstellt hast.",
  "devices.yes": "Ja, alles teilen",
  "devices.no": "Nein, getrennt lassen",
  "devices.unknown": "Ein Browser",
  "devices.thisOne": "Dieses Gerät.",
  "devices.added": "Hinzugefügt am {date}.",
  "devices.signOut": "Abmelden",
  "devices.signOut.this": "Dieses Gerät abmelden?",
  "devices.signOut.other": "{name} abmelden?",
  "devices.signOut.outcome":
    "Es fängt ohne Spiele neu an. Deine anderen Geräte behalten alles.",

  // Friends, notifications and recovery
  "friends.title": "Freunde",
  "friends.all": "Alle deine Freunde",
  "friends.add": "Mit jemand Neuem spielen",
  "friends.about":
    "Hier steht, mit wem du per Link spielst, bis zu {friends}. Bei jedem können {invitations} Einladungen von dir warten.",
  "friends.full": {
    other:
      "Deine Liste ist mit {count} Freunden voll. Neue kommen erst dazu, wenn du jemanden entfernst.",
  },
  "friends.play": "Spielen",
  "friends.ahead": "Du führst {won}:{lost}",
  "friends.behind": "Dein Gegner führt {lost}:{won}",
  "friends.level": "Gleichstand {won}:{lost}",
  "friends.invited": "Deine Einladung wartet auf {name}.",
  "friends.invites":
    "{name} fordert dich heraus. Bestätige deine Flotte, um anzunehmen.",
  "friends.decline": "Ablehnen",
  "friends.name": "Dein Name, wenn du magst",
  "friends.remove.question": "{name} entfernen?",
  "friends.remove.outcome":
    "Ihr verschwindet aus beiden Listen, und euer Spielstand wird vergessen. Niemand wird benachrichtigt. Laufende Spiele gehen weiter. Ihr vergleicht keine Tage mehr, auch nicht über den Link eines Tages.",
  "friends.noResult": "Noch kein Ergebnis",
  "friends.compares": "Ihr vergleicht Tage",
  "friends.declined": "{name} hat abgelehnt.",
  "friends.youDeclined": "Du hast die Einladung von {name} abgelehnt.",
  "friends.yourHours": { other: "Du hast noch {count} Std." },
  "friends.theirHours": { other: "Gegner hat noch {count} Std." },
  "friends.secondsATurn": { other: "{count} s pro Zug" },
  "friends.hoursATurn": { other: "{count} Std. pro Zug" },
  "notifications.whenTurn": "Sag mir, wenn ich dran bin",
  "notifications.whenJoined": "Sag mir, wenn jemand kommt",
  "notifications.turnOn": "An",
  "notifications.turnOff": "Aus",
  "notifications.off": "Auf diesem Gerät",
  "notifications.on": "Mitteilungen sind an.",
  "notifications.failed": "Das hat nicht geklappt. Versuch es noch mal.",
  "notifications.blocked":
    "Erlaube dieser Seite Mitteilungen in den Browser-Einstellungen.",
  "notifications.install":
    "Füg diese Seite zum Home-Bildschirm hinzu und öffne sie von dort.",
  "notifications.insecure": "Dafür muss die Seite über https laufen.",
  "notifications.absent":
    "Dieser Browser kann keine Mitteilungen. Chrome, Edge, Firefox und Safari schon.",
  "notifications.noScript": "Dafür braucht es JavaScript.",
  "notifications.nudge": "Ans Ziehen erinnern",
  "notifications.nudge.text": "Du bist dran bei Schiffe versenken:",
  "notification.invitation": "{name} fordert dich heraus",
  "notification.rematch": "{name} will noch mal spielen",
  "notification.joined": "{name} ist deinem Spiel beigetreten",
  "notification.turn": "Du bist dran gegen {name}",
  "notification.warning": {
    one: "Weniger als {count} Stunde für deinen Zug",
    other: "Weniger als {count} Stunden für deinen Zug",
  },
  "notification.accepted": "{name} hat dein Spiel angenommen",
  "recovery.title": "Rettungscode",
  "recovery.brief": "Falls Cookies gelöscht werden oder das Handy weg ist",
  "recovery.offer": "Rettungscode holen",
  "recovery.about":
    "Deine Spiele, Freunde und deine Wertung gehören zu diesem Browser. Ein Rettungscode holt sie in jeden anderen.",
  "recovery.replaces":
    "Du hast schon einen. Er verfällt, wenn du einen neuen machst.",
  "recovery.make": "Code erstellen",
  "recovery.keep":
    "Schreib ihn auf und behalt ihn für dich: Wer ihn auf {address} eingibt, wird zu dir.",
  "recovery.done": "Ich habe ihn notiert",
  "recovery.afterSignOut":
    "Das Gerät ist abgemeldet. Wer deinen Rettungscode gesehen hat, kann ihn noch nutzen. Erstelle einen neuen, dann gilt der alte nicht mehr.",
  "recover.title": "Deinen Stand zurückholen",
  "recover.offer": "Schon mal hier gespielt?",
  "recover.link": "Rettungscode eingeben",
  "recover.about":
    "Gib den Code ein, den du notiert hast. Was du in diesem Browser gespielt hast, bleibt erhalten und kommt dazu. Nimm nur deinen eigenen Code.",
  "recover.go": "Zurückholen",
  "recover.done": "Willkommen zurück. Dieser Browser hat deine Bilanz wieder.",

  // Watching and replays
  "watch.heading": "{rules}, ein geteiltes Spiel",
  "watch.invite": "Andere zuschauen lassen",
  "watch.liveAbout":
    "Wer den Link hat, kann zuschauen und sieht nur, was beide Seiten schon wissen. Danach zeigt er die Wiederholung.",
  "watch.replayAbout":
    "Wer den Link hat, kann das Spiel nachspielen und die Analyse lesen. Ein Tagesfeld oder eine offene Challenge zeigt nur das Ergebnis.",
  "watch.link": "Öffentlicher Link",
  "watch.make": "Link erstellen",
  "watch.withdraw": "Link zurückziehen",
  "watch.live": "Live",
  "watch.replay": "Wiederholung",
  "watch.placing": "Die Flotten werden versteckt.",
  "watch.step": "Schuss {step} von {total}",
  "watch.fired": "{name}: {entry}.",
  "ending.gaveUp": {
    one: "{name} hat nach {count} Schuss aufgegeben.",
    other: "{name} hat nach {count} Schüssen aufgegeben.",
  },
  "ending.cleared": {
    one: "Flotte mit {count} Schuss versenkt.",
    other: "Flotte mit {count} Schüssen versenkt.",
  },
  "ending.wins.you": "Du hast gewonnen!",
  "ending.resigned": "{name} hat aufgegeben.",
  "ending.time": "{name} hat keine Zeit mehr.",
  "ending.away": "{name} war drei Tage weg.",
  "ending.away.you": "Du warst drei Tage weg.",
  "watch.somebody": "Jemand",
  "watch.sealed":
    "Andere können diese Flotte noch jagen, darum bleiben die Schüsse geheim.",
  "watch.fair": "Du siehst nur, was beide Seiten wissen.",
  "watch.play": "Selbst spielen",
  "watch.back": "Zurück",
  "watch.start": "Start",
  "watch.pause": "Pause",
  "watch.next": "Weiter",
  "watch.end": "Ende",
  "watch.reviewOf": "So, wie sie für {name} geschrieben wurde",
  "watch.more": "Wiederholung oder Challenge",
  "proof.true": "✓ Dein Browser hat geprüft: Die Flotte lag still.",
  "proof.unwitnessed":
    "Er passt zur Flotte, aber dieser Browser hat ihn vor dem Ende nicht gesehen.",
  "proof.false":
    "Die Flotte passt nicht zu den Antworten, die dein Browser gesehen hat. Siehe Menü ⋯.",
  "proof.command": "Prüf es selbst: Dieser Befehl gibt den Fingerabdruck aus",
  "proof.title": "Fingerabdruck der Flotte",
  "proof.about":
    "Der Fingerabdruck entsteht vor deinem ersten Schuss aus der versteckten Flotte. Nach dem Spiel beweist er, dass sie sich nie bewegt hat.",

  // Challenges
  "challenge.title": "Challenge",
  "challenge.titles": "Räume und Challenges",
  "challenge.beat": "Schlag meine {count} Schüsse",
  "challenge.sink": "Versenk meine Flotte",
  "challenge.from": "Von {name}.",
  "challenge.finished": {
    one: "{count} Spieler ist fertig.",
    other: "{count} Spieler sind fertig.",
  },
  "challenge.closed": "Sie ist geschlossen.",
  "challenge.about": "Alle jagen dieselbe Flotte, einmal und ohne Tipps.",
  "challenge.name": "Dein Name in den Ergebnissen",
  "challenge.start": "Challenge annehmen",
  "challenge.resume": "Versuch fortsetzen",
  "challenge.makeAbout":
    "Lass Freunde oder eine ganze Klasse dieselbe Flotte versenken und sieh, wie sie abschneiden.",
  "challenge.make": "Schlag meine {count} bei dieser Flotte",
  "challenge.makePlain": "Andere mit dieser Flotte fordern",
  "challenge.see": "Ergebnisse der Challenge",
  "challenge.draftTask": "Drück Fertig, um den Code zu bekommen.",
  "challenge.yours": "Deine Challenges",
  "challenge.code": "Hast du einen Code?",
  "challenge.open": "Öffnen",
  "challenge.typeAt": "Gib diesen Code auf {address} ein",
  "challenge.link": "Link zur Challenge",
  "challenge.results": "Ergebnisse",
  "challenge.empty":
    "Hier erscheinen die Ergebnisse, sobald jemand fertig ist.",
  "challenge.more": "Mehr Ergebnisse",
  "challenge.refresh": "Nach neuen Ergebnissen sehen",
  "challenge.yourGame": "Dein Spiel",
  "challenge.close": "Challenge schließen",
  "challenge.close.question": "Die Challenge schließen?",
  "challenge.close.outcome":
    "Niemand kann sie mehr beginnen, und sie lässt sich nicht wieder öffnen. Laufende Versuche zählen noch.",
  "challenge.close.yes": "Ja, schließen",
  "challenge.remove": "Entfernen",
  "challenge.remove.question": "Dieses Ergebnis entfernen?",
  "challenge.remove.outcome":
    "Es verschwindet aus Tabelle, Karte und Datei. Einen zweiten Versuch gibt es nicht.",
  "challenge.remove.yes": "Ja, entfernen",
  "challenge.keep": "Nein, zurück",
  "challenge.toBeat": { other: "Zu schlagen: {count}." },
  "challenge.won": "Du schlägst {name}!",
  "challenge.tied": "Gleichstand mit {name}",
  "challenge.lost": "{name} gewinnt",
  "challenge.theirScore": { other: "{name} brauchte {count}." },
  "challenge.leads": { other: "{name} führt mit {count}." },
  "challenge.level": { other: "Gleichstand bei {count}." },
  "challenge.setter": "{name} (Vorgabe)",
  "challenge.download": "Als Tabelle laden",
  "challenge.enterCode": "Code eingeben",
  "challenge.news": "Jemand hat deine Challenge gespielt",
  "challenge.unfinished": "Nicht fertig",
  "column.name": "Name",
  "archive.link": "Frühere Jagden",
  "archive.title": "Frühere Jagden",
  "archive.about":
    "Sie zählen in deiner Bilanz, aber nicht für deine Serie oder das Tagesdiagramm.",
  "archive.empty":
    "Noch gibt es keine frühere Jagd. Die heutige ist morgen hier.",
  "archive.date": "{date}",
  "archive.today": "Heutige Jagd",

  // The daily board
  "daily.title": "Jagd des Tages",
  "daily.description":
    "Jeden Tag eine versteckte Flotte für alle. Wie wenige Schüsse brauchst du?",
  "daily.you": "Du",
  "daily.gaveUp": "Aufgegeben",
  "daily.cleared": {
    one: "{count} Spieler hat dieses Feld bisher geschafft.",
    other: "{count} Spieler haben dieses Feld bisher geschafft.",
  },
  "daily.sealed": "Die Flotte siehst du, wenn dieser Tag überall vorbei ist.",
  "daily.tooLucky":
    "Ergebnisse unter {count} Schüssen sind zu selten für das Diagramm.",
  "daily.chart": "Spieler nach Schüssen: {bands}.",
  "daily.band": "{players} mit {least} bis {most}",
  "daily.played": "Gespielt",
  "daily.streakOf": {
    one: "{count} Tag in Folge",
    other: "{count} Tage in Folge",
  },
  "daily.rank": "Platz {rank} von {players}",
  "daily.practice": "Übung",

  // The review
  "review.title": "Analyse",
  "review.titleAt": "Analyse, Schuss {step}",
  "review.back": "Zurück zum Spiel",
  "review.empty":
    "Du hast nicht geschossen, also gibt es nichts zu analysieren.",
  "review.luck": "Glück",
  "review.lucky": "+{hits} Treffer",
  "review.unlucky": "−{hits} Treffer",
  "review.figures.about":
    "Zielen sagt, wie nah deine Schüsse an die Chance des besten Feldes kamen. Glück sind die Treffer über der Summe deiner Chancen. Par ist der Schnitt des Kommodore in so einem Spiel.",
  "review.estimates": "Bei diesen Regeln sind die Chancen geschätzt.",
  "review.par": "Par",
  "review.tooFew": "Zu wenige für ein Urteil.",
  "review.hinted": "Ein Spiel mit Tipps wird nicht bewertet.",
  "review.gaveUp": "Nur ein zu Ende gespieltes Spiel wird bewertet.",
  "review.timeline": "Deine Schüsse der Reihe nach",
  "review.showNumbers": "Zahlen zeigen",
  "review.hideNumbers": "Zahlen ausblenden",
  "review.theirShots": "Wie du gejagt wurdest",
  "review.theyFired": {
    one: "Der Gegner hat {count} Schuss abgegeben.",
    other: "Der Gegner hat {count} Schüsse abgegeben.",
  },
  "review.hidden.well":
    "Gut versteckt: Deine Flotte lag weiter von den wahrscheinlichsten Feldern als {count} von 10 zufälligen Flotten.",
  "review.hidden.usual":
    "Deine Flotte war etwa so leicht zu finden wie eine zufällige.",
  "review.hidden.poorly":
    "Deine Flotte lag näher an den wahrscheinlichsten Feldern als {count} von 10 zufälligen Flotten. Am Rand wird zuletzt gesucht.",
  "review.step": "Schuss {step} von {total}, {entry}.",
  "review.wasLikeliest": "Chance: {chance}.",
  "review.wasLessLikely": "Chance: {chance}; der Stern, {cell}: {bestChance}.",
  "review.inVolley": "Bewertet wird nach dem, was du vor der Salve wusstest.",
  "review.previous": "Schuss zurück",
  "review.next": "Nächster Schuss",
  "review.failed":
    "Dieser Schuss ließ sich nicht laden. Prüf deine Verbindung.",
  "review.board": "Das Spielfeld vor Schuss {step}",
  "review.numbersNote":
    "Chancen in Prozent vor diesem Schuss. Dein Feld ist umrandet, das wahrscheinlichste unterstrichen.",
  "review.chart": "Mögliche Aufstellungen, Schuss für Schuss",
  "review.chartSummary":
    "Vor deinem ersten Schuss: {first}; vor dem letzten: {last}. Punkte sind Treffer.",
  "review.chartStart": "Schuss 1",
  "review.everyShot": "Jeder Schuss",
  "review.ask": "Gut gezielt?",
  "tapTwice.title": "Zweimal tippen zum Feuern",
  "tapTwice.about": "Das erste Tippen zielt nur",
  "tapTwice.again": "Drück noch mal, um zu feuern.",
  "review.aim": "Zielen",
  "review.wasLucky": "Du hattest Glück.",
  "review.wasUnlucky": "Du hattest Pech.",
  "review.line": "Dein Zielen, Schuss für Schuss",
  "review.weapon": "Waffen zählen nicht fürs Zielen.",
  "verdict.likeliest": "Beste Chance",
  "verdict.close": "Fast so gut",
  "verdict.fair": "Brauchbar",
  "verdict.long-shot": "Gewagt",
  "verdict.impossible": "Konnte nicht treffen",
  "verdict.equalsBest": "Bestwert eingestellt.",
  "verdict.shots": { one: "{count} Schuss.", other: "{count} Schüsse." },
  "verdict.par": "Par ist {par}.",
  "verdict.weapon": "Eine Waffe",
  "column.shot": "Schuss",
  "column.shots": "Schüsse",
  "column.chance": "Chance",
  "column.likeliest": "Beste Chance",
  "column.verdict": "Urteil",

  // The coach
  "coach.show": "Zeig es mir",
  "coach.retry": "Finde Besseres",
  "coach.learn": "Jagen lernen",
  "coach.card": "{card} von {total}",
  "coach.again": "Noch mal probieren",
  "coach.previous": "Vorige Lektion",
  "coach.next": "Nächste Lektion",
  "coach.shot": "Schuss {step}",
  "lesson.no-fit": "Prüf, ob ein Schiff hineinpasst",
  "lesson.no-fit.text":
    "Auf {cell} passte kein Schiff. Das kleinste übrige war {length} lang.",
  "lesson.left-wounded": "Versenk das getroffene Schiff",
  "lesson.left-wounded.text":
    "Du hast auf {near} getroffen und dann woanders gefeuert. Bleib dran, bis es sinkt.",
  "lesson.misread-wounded": "Lies deine Treffer",
  "lesson.misread-wounded.line":
    "Deine Treffer lagen in einer Reihe, dein Schuss daneben. Probier erst die Enden.",
  "lesson.misread-wounded.corner":
    "Du hast schräg neben einen Treffer gefeuert. Schiffe liegen gerade.",
  "lesson.misread-wounded.room":
    "Du hast auf die enge Seite eines Treffers gefeuert. Nimm die mit mehr Platz.",
  "lesson.too-dense": "Verteil deine Schüsse",
  "lesson.too-dense.text":
    "Du hast dicht neben Fehlschüsse gefeuert. Lass Lücken: Jedes Schiff war mindestens {length} lang.",
  "lesson.open-water": "Such im offenen Wasser",
  "lesson.open-water.text":
    "Du hast in der Enge gesucht. Schiffe liegen eher, wo Platz ist.",
  "praise.heading": "Dein bester Moment",
  "praise.sinking": "{ship} auf {cell} gefunden und ohne Fehlschuss versenkt.",
  "praise.run":
    "Ab {cell} gingen {count} Schüsse in Folge auf das wahrscheinlichste oder ein fast so gutes Feld.",
  "praise.shot":
    "Am besten gezielt hast du auf {cell}, mit einer Trefferchance von {chance}.",
  "retry.task": "Du hast auf {cell} gefeuert. Wähle ein besseres Feld.",
  "retry.found": "Ja!",
  "retry.better": "Besser, nicht ideal",
  "retry.worse": "Das nicht",
  "retry.known": "Probier ein anderes",
  "retry.knownAt": "Was auf {cell} liegt, wusstest du schon.",
  "retry.chances": "{cell} hatte {chance}, dein Schuss {ownChance}.",
  "learn.intro":
    "Fünf Wege, mit weniger Schüssen zu gewinnen. Zu jedem gibt es drei Rätsel.",
  "learn.no-fit":
    "Ein Schiff braucht Platz. Bevor du in eine Lücke schießt, stell dir das kleinste übrige darin vor, quer und längs.",
  "learn.left-wounded":
    "Nach einem Treffer sind die Nachbarfelder die besten überhaupt. Bleib dran, bis das Schiff sinkt.",
  "learn.misread-wounded":
    "Zwei Treffer nebeneinander zeigen, wie das Schiff liegt. Versuch zuerst die Enden der Linie.",
  "learn.too-dense":
    "Ein Schiff der Länge 3 passt nicht zwischen Schüsse auf jedes dritte Feld. Sind die kleinen versenkt, lass größere Lücken.",
  "learn.open-water":
    "Je mehr Platz um ein Feld ist, desto mehr Lagen hat ein Schiff dort. Ziel auf die Mitte der größten freien Fläche.",
  "learn.practise": "Üben",

  // Puzzles
  "puzzles.today": "Drei für heute",
  "puzzles.rating": "Rätselwertung",
  "puzzles.solvedToday": "heute gelöst",
  "puzzles.history": "Deine Rätselwertung ging von {from} auf {to}.",
  "puzzles.solvedOf": "Auf Anhieb gelöst: {count} von {total}.",
  "puzzles.more": "Mehr Rätsel",
  "puzzles.tomorrow": "Alle bekommen dieselben drei. Morgen gibt es neue.",
  "puzzle.title": "Rätsel {number}",
  "puzzle.sure": "Der sichere Treffer",
  "puzzle.sure.task": "Wähle ein Feld, auf dem ein Schiff liegen muss.",
  "puzzle.sure.tip":
    "Sieh nach, welche Schiffe übrig sind, und wo sie noch hinpassen. Such das Feld, um das sie nicht herumkommen.",
  "puzzle.best": "Der beste Schuss",
  "puzzle.best.task": "Wähle das wahrscheinlichste Feld.",
  "puzzle.best.tip":
    "Stell dir vor, wo die übrigen Schiffe noch hinpassen. Am besten ist das Feld, das die meisten Verstecke kreuzen.",
  "puzzle.corner": "Treib es in die Enge",
  "puzzle.corner.misses": {
    one: "Versenk es mit höchstens {count} Fehlschuss.",
    other: "Versenk es mit höchstens {count} Fehlschüssen.",
  },
  "puzzle.corner.none": "Versenk es jetzt ohne Fehlschuss.",
  "puzzle.corner.tip":
    "Dieses Schiff weicht aus: Es antwortet immer so schlecht wie möglich für dich. Schieß dahin, wo auch Wasser genug Verstecke ausschließt.",
  "puzzle.corner.more": {
    one: "Du hast noch {count} Fehlschuss frei.",
    other: "Du hast noch {count} Fehlschüsse frei.",
  },
  "puzzle.missAt": "{cell}: Wasser",
  "puzzle.hitAt": "{cell}: Treffer!",
  "puzzle.right": "Genau, {cell}!",
  "puzzle.cornered": "Erwischt!",
  "puzzle.wrong": "Nicht {cell}",
  "puzzle.why.only": "Es gibt nur ein Versteck, und es kreuzt {cell}.",
  "puzzle.why.all": { other: "Alle {count} Verstecke kreuzen {cell}." },
  "puzzle.why.some": {
    one: "{count} von {total} Verstecken kreuzt {cell}.",
    other: "{count} von {total} Verstecken kreuzen {cell}.",
  },
  "puzzle.why.nowhere": "Kein Versteck kreuzt {cell}.",
  "puzzle.why.corner": {
    other: "Ein Fehlschuss auf {cell} streicht {count} von {total} Verstecken.",
  },
  "puzzle.why.forced": {
    one: "Mit {cell} kann das Schiff hier {count} Fehlschuss erzwingen.",
    other: "Mit {cell} kann das Schiff hier {count} Fehlschüsse erzwingen.",
  },
  "puzzle.why.both": "Beide Verstecke kreuzen {cell}.",
  "puzzle.why.room": { other: "Mögliche Lagen über {cell}: {count}." },
  "puzzle.why.fewer": { other: "{cell} streicht nur {count}." },
  "puzzle.numbers":
    "Jede Zahl sagt, auf wie viele Arten die Schiffe über das Feld passen. Gold ist richtig.",
  "puzzle.numbers.misses":
    "Das Schiff kann auf jedem Feld mit Zahl liegen. So viele Fehlschüsse kann es erzwingen, wenn du dorthin schießt. Gold ist richtig.",
  "puzzle.cell": {
    one: "{cell}, {count} Versteck",
    other: "{cell}, {count} Verstecke",
  },
  "puzzle.cell.right": "{label}, richtig",
  "puzzle.cell.misses": {
    one: "{cell}, höchstens {count} Fehlschuss",
    other: "{cell}, höchstens {count} Fehlschüsse",
  },
  "puzzle.unrated":
    "Das kennst du schon, also bleibt deine Wertung, wie sie ist.",
  "puzzle.rating": "Wertung",
  "puzzle.next": "Nächstes Rätsel",
  "puzzle.again": "Noch mal",
  "puzzle.result": "Zum Ergebnis",
  "puzzle.toLessons": "Zu den Lektionen",
  "puzzle.solved": "gelöst",
  "puzzle.failed": "verfehlt",
  "puzzle.open": "offen",
  "puzzle.step.easy": "Leicht",
  "puzzle.step.middle": "Mittel",
  "puzzle.step.hard": "Schwer",
  "puzzle.better": "Richtig war {cell}.",
  "puzzle.shown": "{cell} war richtig",
  "puzzle.showCosts": "Die Lösung anzusehen zählt als Fehler.",
  "puzzle.seeWhy": "Sehen, was jeder erste Schuss gekostet hätte",
  "puzzle.space": "Verteile deine Schüsse",
  "puzzle.space.task": "Wähle ein Feld mit viel Platz ringsum.",
  "puzzle.space.tip":
    "Neben Fehlschüssen und am Rand passen wenige Schiffe. Halte von beidem Abstand.",

  // The ghost fleet
  "ghost.name": "Geisterflotte",
  "ghost.about": "Sie weicht aus, solange sie kann",
  "ghost.opening": "Sie flieht, lügt aber nie. Schlag {count} Schüsse.",
  "ghost.places": {
    one: "Noch {count} Versteck.",
    other: "Noch {count} Verstecke.",
  },
  "ghost.manyPlaces": "Noch {amount} Verstecke.",

  // The record
  "record.title": "Deine Bilanz",
  "record.streak": { one: "Tag in Folge", other: "Tage in Folge" },
  "record.longestStreak": "Längste Serie",
  "record.solo": "Solo-Jagden, in Schüssen",
  "record.assisted": "{rules}, unterstützt",
  "record.progress": "Dein Fortschritt",
  "record.trend":
    "{line}: Deine letzten {count} Siege brauchten im Schnitt {recent} Schüsse, die {count} davor {earlier}.",
  "record.duels": "Duelle",
  "record.unreadable":
    "Deine Summen lassen sich nicht öffnen. Sie bleiben unverändert.",
  "record.best": "Bestwert klassisch",
  "record.custom": "Seereise und eigene",
  "record.all": "Alle Zahlen",
  "column.played": "Gespielt",
  "column.won": "Siege",
  "column.lost": "Verloren",
  "column.best": "Bestwert",
  "column.mean": "Schnitt",
  "column.finished": "Beendet",
  "column.place": "Platz",
  "column.points": "Punkte",
  "column.hits": "Treffer",
  "list.recent": "Letzte Spiele",
  "list.unfinished": "Deine offenen Spiele",
  "list.none": "Keine.",
  "list.older": "Ältere",
  "list.newest": "Neueste",
  "list.yourTurn": "Du bist dran.",
  "list.theirTurn": "Der Gegner ist dran.",
  "waits.heading": "Spiele, die auf dich warten",
  "waits.count": {
    one: "{count} Spiel wartet auf dich",
    other: "{count} Spiele warten auf dich",
  },
  "waits.turn": "Du bist dran",
  "waits.fleet": "Flotte aufstellen",
  "waits.rematch": "Revanche angeboten",
  "waits.result": "Ergebnis ansehen",
  "waits.invitation": "Du wirst herausgefordert",
  "waits.cancelled": "Abgebrochen",
  "waits.duel": "Duell fortsetzen",
  "list.unreadable": "Ein Spiel, das sich nicht öffnen lässt",
  "list.started": "Begonnen am {date}.",
  "list.soFar": {
    one: "Bisher {count} Schuss.",
    other: "Bisher {count} Schüsse.",
  },
  "list.notReady": "Deine Flotte ist nicht bereit.",
  "list.assisted": "Unterstützt.",

  // Settings, and what is stored
  "settings.title": "Einstellungen",
  "about.title": "Über diese Seite",
  "about.intro":
    "Hier spielst du kostenlos, ohne Konto, ohne Werbung und ohne Tracking.",
  "about.owner": "Wer sie betreibt",
  "about.report":
    "Alle wählen ihren Namen selbst. Ist einer beleidigend, schicke den Link zu seiner Seite an:",
  "about.noContact":
    "Für diese Seite ist kein Kontakt angegeben. Wer einen Raum oder eine Challenge erstellt hat, kann dort Namen entfernen.",
  "stored.heading": "Was gespeichert wird",
  "stored.download": "Als JSON herunterladen",
  "stored.yours": "Deine Daten",
  "stored.cookies":
    "Cookies in deinem Browser, bis zu {days} Tage: eine Zufallszahl, die ihn mit deinen Spielen verbindet, dazu Zeitzone, Sprache, deine letzte Auswahl und dein Raum oder Warteplatz.",
  "stored.games":
    "Jedes Spiel, {days} Tage nach dem letzten Zug, oder {unplayed}, wenn es kaum begonnen war.",
  "stored.player":
    "Deine Zahlen, dein Zielen, Rätsel, Sterne, Name und Freunde, die Browserart deiner verbundenen Geräte und, falls gewünscht, wohin Mitteilungen gehen: je {days} Tage nach der letzten Änderung. Ein begonnenes Solitär liegt nur in deinem Browser.",
  "stored.groups":
    "Dein Name und Ergebnis in einer Challenge, {challenge} Tage ab ihrer Erstellung, in einem Raum {room}. Wer den Code hat, kann sie sehen. Löschst du deine Daten, bleibt das Ergebnis ohne deinen Namen, dazu ein Vermerk, dass dein Browser seinen Versuch hatte.",
  "stored.days":
    "Deine Ergebnisse der letzten fünfzehn Spieltage. Freunde, mit denen du Tage vergleichst, sehen sie, und wer einen deiner Links hat, sieht sieben Tage lang Namen, Schüsse und Zielen dieses Tages.",
  "stored.recovery":
    "Ein Fingerabdruck deines Wiederherstellungscodes, falls du einen hast, bis du ihn ersetzt oder löschst.",
  "stored.counts":
    "Zählungen ohne Bezug zu Personen, dauerhaft: wie viel täglich gespielt wird, die Ergebnisse des Tagesfelds und wie schwer jedes Rätsel ist.",
  "stored.never":
    "Deine Netzwerkadresse dient dazu, Anfragen zu begrenzen, und wird nicht gespeichert. Mitteilungen laufen verschlüsselt über den Push-Dienst deines Browsers.",
  "erase.link": "Meine Daten löschen",
  "erase.question": "Deine Daten löschen?",
  "erase.outcome":
    "Deine Spiele, Summen, Rätsel, Freunde, Links, Challenges und Räume und dein Wiederherstellungscode werden auf all deinen Geräten unwiederbringlich gelöscht. Deine Ergebnisse in Räumen und Challenges anderer bleiben, ohne deinen Namen. Spuren können auf der Platte des Servers und in seinen Sicherungen bleiben, bis sie überschrieben werden. Freunde behalten ihre Seite eines Spiels mit dir, und offene Spiele gibst du auf. Ein begonnenes Tagesfeld, eine Challenge oder eine Runde gilt weiter als gespielt.",
  "erase.yes": "Ja, alles löschen",
  "erase.no": "Daten behalten",
  "erase.done": "Deine Daten wurden gelöscht.",

  // Help
  "help.basics":
    "Auf dem Spielfeld ist eine Flotte versteckt, jedes Schiff waagerecht oder senkrecht. Feuere, indem du ein Feld drückst oder Zeilenbuchstabe und Spaltennummer eingibst, etwa B7. Triff alle Felder eines Schiffs, um es zu versenken, und versenk alle mit möglichst wenigen Schüssen.",
  "help.hints": "Tipps und Analysen",
  "help.example": "Zweimal Wasser, ein Treffer und ein versenkter Kreuzer",
  "help.hints.text":
    "Ein Tipp zeigt die Trefferchance jedes Felds. Dein Zielen sagt, wie nah deine Schüsse an den besten waren. Glück zählt dabei viel weniger als bei der Zahl der Schüsse: Ein Spiel ist ein guter Hinweis, der Schnitt einer Woche fast ein Beweis. Wo sich Schiffe nie berühren und bei manchen eigenen Flotten ist es geschätzt. Ein Spiel mit Tipps oder ein aufgegebenes wird nicht bewertet. Par braucht der Kommodore im Schnitt bei denselben Regeln, beim Tagesfeld für diese Flotte.",
  "help.ghost": "Die Geisterflotte",
  "help.ghost.text":
    "Der Geist zieht seine Schiffe weg, lügt aber nie. Du triffst erst, wenn er kein Versteck mehr hat: Glück gibt es nicht. Weil seine Flotte wandert, hat sie keinen Fingerabdruck. Du findest ihn unter Spielen, Allein.",
  "help.salvo": "Salve",
  "help.salvo.text":
    "In einem Salven-Duell hast du einen Schuss für jedes deiner Schiffe, das noch schwimmt. Drück Felder, um sie zu wählen oder abzuwählen, oder gib sie mit Leerzeichen ein. Feuer schickt alle zusammen ab, und du erfährst jedes Ergebnis.",
  "help.daily": "Heute",
  "help.daily.text":
    "Jeder Tag hat eine Jagd, ein Solitär und drei Rätsel, für alle gleich. Versenke die Flotte, löse das Solitär oder versuche alle drei Rätsel, dann geht deine Serie weiter. Die Jagd hat einen Versuch und keine Tipps. Neue Spiele kommen um Mitternacht deiner Zeit, ohne JavaScript um Mitternacht UTC. Eine Serie übersteht einen verpassten Tag in sieben; er wird als Anker gezeigt. Teile deinen Tag: Wer deinem Link folgt, kann seine Tage mit dir vergleichen.",
  "help.keyboard": "Mit der Tastatur",
  "help.challenges": "Teilen und Challenges",
  "help.challenges.text":
    "Teilen erzeugt einen Link, über den alle ein Spiel verfolgen oder nachspielen können, bis du ihn zurückziehst. Nach einer Solo-Jagd kannst du andere mit derselben Flotte fordern oder unter „Spiel“ selbst eine aufstellen. Alle haben einen Versuch.",
  "help.proof": "Woher weiß ich, dass die Flotte nie bewegt wurde?",
  "help.proof.text":
    "Ab der ersten Antwort steht im Menü ⋯ der Fingerabdruck der versteckten Flotte. Am Ende steht dort auch ein Befehl, der die Schiffe auflistet und genau diesen Abdruck ausgibt. Das könnte keine andere Flotte. Mit JavaScript prüft das dein Browser und warnt dich, wenn es nicht stimmt.",
  "help.people": "Gegen Menschen spielen",
  "help.people.text":
    "Schick einem Freund einen Link, teilt euch dieses Gerät oder triff jemanden, der wartet. Läuft deine Zeit ab, verlierst du, außer du hast noch nicht gefeuert. Ohne Uhr kannst du nach drei Tagen Stille den Sieg fordern.",
  "help.keyboard.text":
    "Tipp ein Feld wie B7 ein und drück Enter. Oder geh mit Tab zum Spielfeld, beweg dich mit den Pfeilen und feuere mit Enter. Ohne JavaScript wähl „Feld eintippen“ im Menü ⋯.",
  "help.puzzles": "Rätsel",
  "help.puzzles.text":
    "Ein Rätsel ist eine Stellung aus einer echten Partie mit einem beweisbar richtigen Schuss. Nur der erste Versuch ändert deine Wertung, und die Lösung anzusehen zählt als Fehler. Duelle werden nicht gewertet.",
  "help.rooms": "Klasse oder Party",
  "help.rooms.text":
    "Wähle „Eine Gruppe“ unter Spiel und zeig den Code. Alle jagen zugleich dieselbe Flotte, und die Punkte der Runden addieren sich. In deine Bilanz gehen diese Spiele nicht ein.",
  "help.placing": "Deine Flotte verstecken",
  "help.placing.text":
    "Ziehe vor einem Duell deine Schiffe an ihren Platz oder mische sie. Tippe auf das goldene Schiff, um es zu drehen. Melde dich dann bereit.",
  "help.characters": "Die fünf Figuren",
  "help.characters.text":
    "Der Kadett feuert wahllos, der Maat nach Muster. Leutnant und Kommodore feuern dorthin, wo Schiffe am wahrscheinlichsten sind. Der Admiral versteckt sich auch gut. Keiner sieht deine Schiffe.",
  "help.weapons": "Waffen",
  "help.weapons.text":
    "In einem Duell mit Waffen laden vier Fehlschüsse eine Waffe. Ein Luftschlag trifft ein X aus neun Feldern. Ein Torpedo läuft von links durch eine Zeile, bis er ein Schiff oder einen Fels trifft. Wähl die Waffe, tipp ein Feld an, um zu sehen, was sie abdeckt, und tipp es noch einmal an, um zu feuern.",

  // Error pages
  "error.missing": "Nicht auf der Seekarte",
  "error.tooFast": "Etwas langsamer",
  "error.ours": "Etwas ist schiefgegangen",
  "error.passing": "Bitte versuch es noch einmal",
  "error.other": "Das hat nicht geklappt",
  "error.retry": "Noch einmal",
  "error.games": "Deine Spiele",

  // The results of a challenge or a round
  "finale.podium": "Siegertreppchen",
  "finale.shots": { one: "{count} Schuss", other: "{count} Schüsse" },
  "finale.hits": { other: "{count} Treffer" },
  "finale.map": "Die Flotte, und wo gesucht wurde",
  "finale.mapNote": "Jede Zahl sagt, wie viele dort danebenschossen.",
  "finale.cell": {
    one: "{cell}, hier {count} Fehlschuss",
    other: "{cell}, hier {count} Fehlschüsse",
  },
  "finale.mean": {
    one: "Wer sie versenkte, brauchte im Schnitt {count} Schuss.",
    other: "Wer sie versenkte, brauchte im Schnitt {count} Schüsse.",
  },

  // Rooms
  "room.title": "Raum {code}",
  "room.about": "Alle jagen dieselbe Flotte. Die wenigsten Schüsse gewinnen.",
  "room.name": "Dein Name, den der ganze Raum sieht",
  "room.nameGiven": "In diesem Raum bekommst du einen Namen.",
  "room.join": "Mitmachen",
  "room.invite": "Macht mit",
  "room.locked": "Der Raum ist gesperrt",
  "room.empty": "Wer mitmacht, erscheint hier.",
  "room.joined": {
    one: "{count} Spieler ist dabei.",
    other: "{count} Spieler sind dabei.",
  },
  "room.players": { other: "{count} Spieler" },
  "room.share": "Link senden",
  "room.in": "Du bist dabei!",
  "room.wait": "Lass diese Seite offen. Der Gastgeber startet die Runde.",
  "room.start": "Starten",
  "room.next": "Nächste Runde",
  "room.round": "Runde {round}",
  "room.go": "Runde {round}: los!",
  "room.finished": {
    one: "{count} von {total} ist fertig.",
    other: "{count} von {total} sind fertig.",
  },
  "room.fewest": "Die wenigsten Schüsse gewinnen.",
  "room.race": "Zum Zwischenstand",
  "room.back": "Zurück zum Raum",
  "room.yourHunt": "Zu deinem Spielfeld",
  "room.playToo": "Mitspielen",
  "room.end": "Runde beenden",
  "room.end.question": "Runde jetzt beenden?",
  "room.end.outcome": "Die anderen hören auf und werden nach Treffern gereiht.",
  "room.wins": "{name} gewinnt Runde {round}",
  "room.winner": "{name} gewinnt insgesamt!",
  "room.tie": "Runde {round} endet unentschieden",
  "room.over": "In Runde {round} hat niemand geschossen.",
  "room.place": "Du bist auf Platz {place} von {total}.",
  "room.after": {
    one: "Punkte nach {count} Runde",
    other: "Punkte nach {count} Runden",
  },
  "room.everybody": "Alle zeigen",
  "room.download": "Ergebnisse herunterladen",
  "room.column": "{figure} in Runde {round}",
  "room.manage": "Verwalten",
  "room.lock": "Raum sperren: niemand kommt mehr dazu",
  "room.generatedNames": "Nur vergebene Namen",
  "room.removeAbout":
    "Die Person bleibt draußen und bekommt in einer laufenden Runde keine Punkte. Du kannst sie wieder zulassen. Sperre den Raum, damit sie nicht als jemand Neues kommt.",
  "room.limits":
    "Ein Raum fasst {players} Spieler und {rounds} Runden und bleibt {days} Tage. Jede Runde bringt einen Punkt, und einen weiteren für jeden, der nicht besser war.",
  "room.yours": "Deine Räume",
  "room.lock.state": "Niemand kann mehr beitreten.",
  "room.go.as": "Du bist {name}.",
  "room.removedPlayers": { other: "Entfernt: {count}" },
  "room.readmit": "Wieder zulassen",
  "room.axes": "Felder als (x, y) benennen und durch Tippen feuern",
  "room.andMore": { other: "und {count} weitere" },
  "room.shotsNeeded": "Schüsse bis zur Versenkung",
  "room.mean": { other: "Mittel {mean} ({count} Spieler)" },
  "room.nobodySank": "niemand hat sie versenkt",
  "room.welcome": "Bereit für die nächste Runde: {names}",
  "room.view.round": "Diese Runde",
  "room.view.overall": "Gesamt",
  "room.view.fleet": "Die Flotte",
  "room.pointsOf": { one: "{count} Punkt", other: "{count} Punkte" },
  "room.turned": "Jeder hatte sie anders gedreht oder gespiegelt.",
  "room.tieOverall": "Insgesamt unentschieden!",
  "room.called": "Die Runde läuft. Mach mit!",
  "room.hasFinished": "Der Raum ist beendet. Wer hat gewonnen?",
  "room.finish": "Beenden",
  "room.finish.question": "Den Raum beenden?",
  "room.finish.outcome":
    "Alle sehen, wer insgesamt gewonnen hat, und es gibt keine Runde mehr.",
  "room.finish.yes": "Sieger zeigen",
  "room.meanOfSome": "Mittel {mean} (nur {count} von {total} fertig)",

  // For teachers
  "teachers.title": "Für Lehrkräfte",
  "teachers.intro":
    "Zwei Stunden von etwa 40 Minuten. Zeig einen Raum auf der Leinwand, und die Klasse tritt mit dem Code bei: ohne Konten und, unter Verwalten, ohne echte Namen. Alle sehen die Flotte gedreht oder gespiegelt, Abschauen hilft also wenig.",
  "teachers.coordinates": "Koordinaten, ab etwa 7 Jahren",
  "teachers.coordinates.first":
    "Zeig das 6×6-Meer, in dem (1, 1) unten links liegt. Die Kinder nennen ein Paar, erst nach rechts, dann nach oben, und du tippst es ein. Frag nach jedem Treffer nach den Paaren daneben.",
  "teachers.coordinates.second":
    "Öffne einen Raum und spielt eine Runde zu zweit: Ein Kind zeigt auf ein Feld, das andere tippt sein Paar.",
  "teachers.coordinates.third":
    "Zeig nach der Runde die Flotte. Die Kinder schreiben die Paare an beiden Enden jedes Schiffs auf.",
  "teachers.coordinates.fourth":
    "Tauscht die Rollen und drück „Nächste Runde“. Schaut dann die Punkte an und drück „Beenden“, um die Sieger zu zeigen.",
  "teachers.probability": "Wahrscheinlichkeit, ab etwa 11 Jahren",
  "teachers.probability.first":
    "Spielt eine klassische Runde ohne Rat und notiert den Schnitt. Blindes Feuern braucht etwa 95 Schüsse.",
  "teachers.probability.second":
    "Ein Schiff der Länge fünf kann auf 120 Arten liegen. Lass die Kinder zählen, wie viele eine Ecke (2) und ein Mittelfeld (10) bedecken. Zeig es dann.",
  "teachers.probability.third":
    "Ein Fehlschuss in der Mitte lässt 110 Arten übrig. Frag, welche Zahlen sinken und wohin man jetzt feuert. Tipp Felder an für weitere Fehlschüsse.",
  "teachers.probability.fourth":
    "Mit allen fünf Schiffen sind es zu viele Arten zum Zählen von Hand. Die Felder zeigen daher Chancen: 8 % in der Ecke, 21 % in der Mitte.",
  "teachers.open": "Raum öffnen",
  "teachers.board": "Spielfeld zeigen",
  "teachers.noRoom": "Öffne zuerst einen Raum, mit dem Knopf im Schritt davor.",
  "teachers.probability.fifth":
    "Spielt eine zweite Runde und vergleicht die beiden Diagramme und ihre Mittel. Ist die Klasse besser geworden, oder war die Flotte leichter? Wie fände man das heraus?",
  "teachers.more": "Weitere Ideen",
  "teachers.more.hide":
    "Versteck selbst eine Flotte und gib der Klasse den Code, damit sie jederzeit jagen kann.",
  "teachers.more.print":
    "Für eine Stunde ohne Bildschirm druck ein Solitär über sein ⋯-Menü. Es passt auf ein Blatt.",
  "teachers.another": "Weiteren Raum öffnen",

  // Refusals
  "refused.malformed_request.form": "Das Formular kam unvollständig an.",
  "refused.malformed_request.address":
    "Die Adresse der Anfrage ist nicht lesbar.",
  "refused.cross_site":
    "Dieses Formular kam von einer anderen Website und wurde nicht verwendet.",
  "refused.method_not_allowed":
    "Diese Adresse beantwortet nur Anfragen mit {allow}.",
  "refused.request_timeout":
    "Das Formular war zu lange unterwegs. Nichts wurde geändert: Versuch es noch einmal.",
  "refused.body_too_large":
    "Dieses Formular ist größer als 4 KiB, weit mehr, als ein Zug braucht.",
  "refused.address_too_long":
    "Diese Adresse ist länger als 4 KiB. Keine Seite hier hat eine solche Adresse.",
  "refused.unsupported_body":
    "Sende die Felder als Formular: application/x-www-form-urlencoded.",
  "refused.rate_limited.requests":
    "Aus deinem Netz kamen zu viele Anfragen. Versuch es in {seconds} s wieder.",
  "refused.rate_limited.games":
    "Aus deinem Netz kamen zu viele neue Spiele. Versuch es in {seconds} s wieder.",
  "refused.rate_limited.gamesToday":
    "Aus deinem Netz kamen heute zu viele neue Spiele. Versuch es in {hours} Std. wieder.",
  "refused.not_found.page":
    "Unter dieser Adresse gibt es keine Seite. Prüf, ob im Link etwas fehlt.",
  "refused.not_found.game":
    "In diesem Browser gibt es dieses Spiel nicht. Ein Spiel öffnet sich nur dort, wo es begonnen wurde, und bleibt {days} Tage nach dem letzten Zug erhalten.",
  "refused.not_found.elsewhere":
    "Dieses Spiel ist nicht in diesem Browser. Hat dir jemand die Adresse geschickt, bitte um einen Einladungslink. Ist es deins, öffne es dort, wo du es begonnen hast, und erlaube Cookies für diese Website.",
  "refused.not_found.no_cookie":
    "Dieser Browser hat kein Cookie gesendet. Ohne Konten zeigt nur ein Cookie, welches Spiel deins ist: Bitte erlaube Cookies für diese Website.",
  "refused.not_found.invitation":
    "Diese Einladung ist vertippt, zurückgezogen oder abgelaufen. Bitte um einen neuen Link.",
  "refused.not_found.events": "Nur ein Spiel unter Freunden hat Ereignisse.",
  "refused.invalid_cell.empty": "Kein Feld angegeben. Nimm A1 bis {to}.",
  "refused.invalid_cell.no_row":
    "{text} braucht einen Zeilenbuchstaben. Nimm A1 bis {to}.",
  "refused.invalid_cell.no_column":
    "{text} braucht eine Spaltennummer. Nimm A1 bis {to}.",
  "refused.invalid_cell.row_off_board":
    "Es gibt keine Zeile {text}. Nimm A1 bis {to}.",
  "refused.invalid_cell.column_off_board":
    "Es gibt keine Spalte {text}. Nimm A1 bis {to}.",
  "refused.invalid_cell.several_cells":
    "Das ist mehr als ein Feld. Nimm A1 bis {to}.",
  "refused.invalid_cell.too_long":
    "Das ist zu lang für ein Feld. Nimm A1 bis {to}.",
  "refused.invalid_cell.unreadable":
    "Ein Feld ist ein Buchstabe und eine Zahl. Nimm A1 bis {to}.",
  "refused.invalid_cell.foreign_row":
    "Es gibt keine Zeile {letter}. Nimm die Buchstaben am Spielfeldrand.",
  "refused.invalid_cell.twice": "{cell} ist zweimal in der Salve.",
  "refused.invalid_cell.volley": {
    one: "Diese Salve hat {count} Feld, gewählt hast du {given}.",
    other: "Diese Salve hat {count} Felder, gewählt hast du {given}.",
  },
  "refused.invalid_field.choice":
    "„{field}“ muss eines davon sein: {expected}.",
  "refused.invalid_field.ships":
    "Gib die Länge jedes Schiffs als Zahl ab 1 an, etwa 5, 4, 3, 3, 2.",
  "refused.invalid_field.too_many_ships":
    "Eine Flotte hat höchstens {count} Schiffe.",
  "refused.invalid_field.ship_too_long":
    "Ein Schiff der Länge {length} passt nicht auf {size}×{size} Felder.",
  "refused.invalid_field.cannot_fit":
    "Diese Schiffe passen nicht auf {size}×{size} Felder. Nimm weniger oder kürzere, oder ein größeres Spielfeld.",
  "refused.invalid_field.crowded":
    "Auf {size}×{size} Feldern ist es zu eng, um diese Schiffe fair zu verteilen. Nimm weniger oder kürzere, oder ein größeres Spielfeld.",
  "refused.invalid_field.number":
    "„{field}“ muss eine ganze Zahl im Bereich {expected} sein.",
  "refused.invalid_field.length":
    "„{field}“ darf höchstens {expected} Zeichen haben.",
  "refused.invalid_field.repeated": "„{field}“ wurde mehrfach gesendet.",
  "refused.invalid_field.file": "„{field}“ muss Text sein, keine Datei.",
  "refused.invalid_field.cursor": "„before“ ist keine Stelle in dieser Liste.",
  "refused.already_fired.hit": "{cell} war schon ein Treffer.",
  "refused.already_fired.miss": "{cell} war schon Wasser.",
  "refused.known_empty": "{cell} liegt neben einem Wrack und ist daher leer.",
  "refused.game_over": "Das Spiel ist vorbei.",
  "refused.game_over.round": "Die Runde war zu Ende, bevor der Schuss ankam.",
  "refused.game_over.time":
    "Die Zeit war um, bevor der Schuss ankam. Das Spiel ist vorbei.",
  "refused.game_not_over.review": "Die Analyse gibt es nach dem Spiel.",
  "refused.game_not_over.rematch": "Eine Revanche gibt es nach dem Spiel.",
  "refused.game_not_over.leave": "Gehen kannst du nach dem Spiel.",
  "refused.not_started": "Erst müssen beide Flotten bereit sein.",
  "refused.not_started.round": "Es wurde noch keine Runde gestartet.",
  "refused.not_your_turn": "Du bist noch nicht dran.",
  "refused.no_hints.duel": "Im Duell gibt es keine Tipps.",
  "refused.no_hints.here": "In dieser Spielart gibt es keine Tipps.",
  "refused.invalid_field.ghost":
    "Die Geisterflotte jagt man solo, mit den Regeln Klassisch oder Gefecht.",
  "refused.no_challenge.ghost":
    "Der Geist hat keine feste Flotte für eine Challenge.",
  "refused.no_challenge.duel":
    "Nur die Flotte einer Solo-Jagd kann zur Challenge werden.",
  "refused.no_challenge.tooMany":
    "Du hast schon {count} Challenges, mehr sind nicht möglich.",
  "refused.no_challenge.own":
    "Das ist deine eigene Challenge, du kennst die Flotte.",
  "refused.no_challenge.closed": "Diese Challenge ist geschlossen oder voll.",
  "refused.game_not_over.challenge": "Eine Challenge gibt es nach dem Spiel.",
  "refused.game_not_over.round": "Eine Runde läuft noch. Beende sie zuerst.",
  "refused.game_not_over.race":
    "Eine Challenge mit dieser Flotte geht erst nach der Runde.",
  "refused.not_found.challenge":
    "Kein Raum und keine Challenge hat diesen Code. Er hat sechs Buchstaben und Ziffern: bitte prüfen.",
  "refused.not_found.owner":
    "Das kann nur, wer die Challenge erstellt hat, im selben Browser.",
  "refused.not_found.watch":
    "Dieser Link wurde zurückgezogen, oder er ist falsch oder abgelaufen.",
  "refused.not_found.daily": "Dieses Feld ist noch nicht erschienen.",
  "refused.not_found.day":
    "Dieser Link ist abgelaufen oder wurde zurückgezogen. Er gilt sieben Tage.",
  "refused.rate_limited.guesses":
    "Aus deinem Netz kamen zu viele falsche Codes. Versuch es in {seconds} s wieder.",
  "refused.rate_limited.stored":
    "Aus deinem Netz kamen heute zu viele Namen und Gerätelinks. Versuch es in {hours} Std. wieder.",
  "refused.rate_limited.recoveries":
    "Aus deinem Netz kamen zu viele Rettungscodes. Versuch es in {seconds} s wieder.",
  "refused.fleet_fixed.ready":
    "Deine Flotte ist bereit und lässt sich nicht mehr bewegen.",
  "refused.fleet_fixed.solo":
    "Im Solo-Spiel hast du keine Flotte aufzustellen.",
  "refused.illegal_placement.off_board":
    "Auf {cell} {direction}: {ship} würde über den Rand ragen.",
  "refused.illegal_placement.overlaps":
    "Auf {cell} {direction} würden sich {ship} und {other} überschneiden.",
  "refused.illegal_placement.touches":
    "Auf {cell} {direction} würden sich {ship} und {other} berühren, und das ist hier verboten.",
  "refused.own_invitation":
    "Das ist deine eigene Einladung. Schick den Link der Person, die gegen dich spielt.",
  "refused.too_soon.claim":
    "Ein Spiel ohne Uhr kannst du beanspruchen, wenn dich die Gegenseite {days} Tage warten ließ.",
  "refused.too_soon.reaction": "Warte ein paar Sekunden, bevor du mehr sagst.",
  "refused.too_many_devices": {
    other:
      "Ein Spieler kann höchstens {count} Geräte haben. Melde erst welche ab.",
  },
  "refused.invalid_field.name":
    "Ein Name darf höchstens {count} Zeichen haben.",
  "refused.invalid_field.ships_multiplied":
    "Schreib jedes Schiff einzeln: für zwei Dreier also 3, 3.",
  "refused.invalid_field.ships_fraction":
    "Eine Schiffslänge ist eine ganze Zahl. Trenn die Schiffe mit Kommas: 4, 3, 2.",
  "refused.invalid_field.endpoint":
    "Das Feld „endpoint“ muss eine https-Adresse beim Push-Dienst eines Browsers sein.",
  "refused.invalid_field.push_key":
    "Das Feld „{field}“ muss dieser Schlüssel eines Push-Abos sein, in base64url.",
  "refused.invalid_field.recovery":
    "Ein Rettungscode hat {count} Buchstaben und Ziffern, ohne Vokale, 0 und 1. Bitte prüf ihn.",
  "refused.invalid_field.name_taken":
    "Dieser Name oder einer, der gleich aussieht, ist hier vergeben. Häng einen Buchstaben an oder wähle einen anderen.",
  "refused.invalid_field.name_blank":
    "Dieser Name ist unsichtbar. Nimm mindestens einen Buchstaben, eine Ziffer oder ein Symbol.",
  "refused.not_found.link":
    "Dieser Link ist vertippt, benutzt, ersetzt oder älter als {minutes} Minuten. Erstell auf deinem anderen Gerät einen neuen.",
  "refused.not_found.puzzle":
    "Dieses Rätsel gibt es nicht. Sie gehen von 1 bis {last}.",
  "refused.not_found.friend":
    "Diese Person gehört nicht zu deinen Freunden. Schick ihr einen Link zum Spielen.",
  "refused.not_found.recovery":
    "Diesen Code hat niemand. Vielleicht ist er vertippt oder durch einen neueren ersetzt.",
  "refused.not_found.room":
    "Kein Raum hat diesen Code. Er ist vertippt, oder den Raum gibt es nicht mehr: Er bleibt {days} Tage.",
  "refused.not_found.host":
    "Das kann nur der Gastgeber, in dem Browser, der den Raum geöffnet hat.",
  "refused.not_found.signedOut":
    "Dieser Browser wurde abgemeldet und hat das Spiel nicht mehr. Deine anderen Geräte haben es noch.",
  "refused.seat_taken":
    "Jemand anderes hat diesen Platz schon. Bitte um einen neuen Link.",
  "refused.seat_taken.perhaps_yours":
    "Dieser Platz ist schon besetzt. Warst du das, in einem anderen Browser oder einer Chat-App, dann spiel dort weiter oder verbinde dieses Gerät dort in den Einstellungen. Sonst bitte um einen neuen Link.",
  "refused.seat_taken.locked":
    "Der Gastgeber hat den Raum gesperrt. Bitte ihn, zu öffnen.",
  "refused.seat_taken.full": "Der Raum ist voll: Er fasst {count} Spieler.",
  "refused.seat_taken.day":
    "Dieser Link kann euch nicht befreunden, aber du kannst spielen.",
  "refused.seat_taken.dayFull":
    "Dieser Link oder eine Freundesliste ist voll, aber du kannst spielen.",
  "refused.seat_taken.removed":
    "Der Gastgeber hat dich aus dem Raum entfernt. Nur er kann dich wieder hereinlassen.",
  "refused.no_rematch.solo": "Im Solo-Spiel gibt es keine Revanche.",
  "refused.no_rematch.left": "Die Gegenseite hat dieses Spiel verlassen.",
  "refused.no_rematch.expired":
    "Diese Revanche ist nicht mehr gespeichert. Starte ein neues Spiel.",
  "refused.game_changed.begun":
    "Die Schlacht hat inzwischen begonnen und lässt sich nicht mehr abbrechen.",
  "refused.game_changed.rematch":
    "Die Gegenseite hat schon angenommen und wartet. Geh zur Revanche, um sie zu spielen oder abzubrechen.",
  "refused.game_changed.puzzle":
    "Das Rätsel war schon weiter, also zählt dieser Tipp nicht.",
  "refused.game_changed.round":
    "Der Raum ist schon in einer anderen Runde, der Klick zählt nicht.",
  "refused.already_played":
    "Du hast das heutige Feld schon gespielt. Morgen kommt ein neues.",
  "refused.already_played.challenge":
    "Du hattest deinen einen Versuch bei dieser Challenge schon.",
  "refused.already_played.round":
    "Du hast diese Runde schon gespielt. Wenn sie endet, kannst du beitreten.",
  "refused.too_many_games":
    "Du hast {count} offene Spiele. Beende eines oder gib es auf, und starte dann ein neues.",
  "refused.too_many_games.invitations":
    "Dort warten schon {count} Einladungen von dir, mehr geht nicht. Brich eine ab oder warte auf eine Antwort.",
  "refused.too_many_games.rooms": "Du bist in {count} Räumen, mehr geht nicht.",
  "refused.too_many_games.rounds":
    "Ein Raum hat höchstens {count} Runden. Öffne einen neuen, um weiterzuspielen.",
  "refused.cookie_needed":
    "Dieser Browser hat kein Cookie gesendet. Ohne Konten zeigt nur ein Cookie, welches Spiel deins ist: Bitte erlaube Cookies für diese Website.",
  "refused.damaged_record":
    "Ein gespeicherter Eintrag ist beschädigt und lässt sich nicht öffnen. Er bleibt unverändert, und du kannst ein neues Spiel starten.",
  "refused.newer_record":
    "Ein gespeicherter Eintrag stammt aus einer neueren Version, die dieser Server nicht öffnen kann. Er bleibt unverändert, und du kannst ein neues Spiel starten.",
  "refused.internal_error":
    "Der Fehler liegt bei uns und wurde protokolliert. Deine Spiele sind sicher: Versuch es noch einmal.",
  "refused.store_unavailable.read":
    "Der Spielspeicher antwortet nicht. Dein Spiel ist sicher: Versuch es gleich noch einmal.",
  "refused.store_unavailable.write":
    "Der Spielspeicher antwortet nicht. Dein Zug wurde vielleicht gespeichert: Versuch es gleich noch einmal, er zählt nur einmal.",
  "refused.busy.queue":
    "Zu viele Anfragen warten auf dieses Spiel. Versuch es gleich noch einmal.",
  "refused.busy.stopping":
    "Der Server startet neu. Nichts wurde geändert: Versuch es gleich noch einmal.",
  "refused.busy.solver":
    "Der Rechner ist mit anderen Spielen beschäftigt. Nichts geht verloren: Versuch es in ein paar Sekunden.",
  "refused.busy.streams":
    "Zu viele Live-Spiele sind offen. Versuch es noch einmal.",
  "refused.busy.player":
    "Dieses Gerät wurde eben verbunden oder abgemeldet. Versuch es noch einmal.",
  "refused.no_challenge.takenDown":
    "Diese Challenge wurde vom Betreiber der Seite entfernt.",
  "refused.no_challenge.daily":
    "Das ist eine Tagesflotte, und dein Spiel dazu steht schon in zwei anderen Challenges.",
  "refused.no_challenge.sealed":
    "Du hast dieses Feld aufgegeben, daher bleibt seine Flotte geheim, bis sein Tag überall vorbei ist.",
  "refused.not_found.solitaire":
    "Das ist kein Solitär mit genau einer Lösung. Prüf, ob dem Link etwas fehlt.",
  "refused.not_charged": {
    one: "Deine Waffe braucht noch {count} Fehlschuss.",
    other: "Deine Waffe braucht noch {count} Fehlschüsse.",
  },
  "refused.not_charged.no_weapon": "In diesem Spiel gibt es diese Waffe nicht.",
  "refused.already_fired.weapon": "Von dort erreicht sie kein offenes Feld.",
  "refused.known_empty.rock": "{cell} ist ein Fels.",
  "refused.illegal_placement.rock":
    "Auf {cell} {direction}: {ship} läge auf einem Fels.",
  "refused.not_found.mission":
    "Diese Mission gibt es nicht. Sie gehen von 1 bis {last}.",
  "refused.not_started.mission":
    "Mission {number} ist gesperrt. Schaff erst die davor.",
  "refused.invalid_cell.pair":
    "Tipp zwei Zahlen, erst nach rechts, dann nach oben, etwa 3, 4.",
  "refused.invalid_cell.pair_off_board":
    "({x}, {y}) liegt außerhalb. Nimm Zahlen von 1 bis {size}, etwa 3, 4.",
  "refused.invalid_cell.mark":
    "„{mark}“ liegt nicht auf diesem Feld und wurde weggelassen.",
  "refused.invalid_field.bent_wreck":
    "Das Wrack {mark} ist geknickt und wurde weggelassen. Schiffe sind gerade.",
  "refused.invalid_field.marked_twice":
    "{mark} ist schon anders markiert und wurde weggelassen.",
  "refused.invalid_field.no_such_ship":
    "{mark} hat die Länge {length}, aber kein übriges Schiff. Markiere erst alle Treffer des Schiffs, oder gib unten seine beiden Enden ein.",
  "refused.game_over.room": "Dieser Raum ist beendet.",

  // Today
  "today.title": "Heute",
  "today.description":
    "Eine Jagd, ein Solitär und drei Rätsel, jeden Tag neu und für alle gleich.",
  "today.brief": "Jagd, Solitär, Rätsel",
  "today.keep": { other: "Halte deine {count}-Tage-Serie" },
  "today.hunt": "Jagd",
  "today.hunt.about": "Eine Flotte für alle, ein Versuch",
  "today.hunt.play": "Zur Jagd",
  "today.solitaire": "Solitär",
  "today.solitaire.play": "Solitär spielen",
  "today.puzzles": "Drei Rätsel",
  "today.puzzles.about": "Je eine Minute",
  "today.puzzles.play": "Rätsel lösen",
  "today.solved": "{count} von {total} richtig.",
  "today.gotAway": "Die Flotte ist entkommen.",
  "today.allDone": "Das war’s für heute. Bis morgen!",
  "day.title": "Seeschlacht Nr. {number}",
  "day.figures": "{shots}, Zielen {aim}",
  "day.share": "Deinen Tag teilen",
  "day.invite":
    "Teile deinen Tag mit Familie oder Freunden, dann seht ihr hier eure Ergebnisse.",
  "day.friends": "Freunde heute",
  "day.played": {
    one: "{names} hat gespielt",
    other: "{names} haben gespielt",
  },
  "day.others": { other: "{count} weitere" },
  "day.nobody": "Von deinen Freunden hat noch niemand gespielt.",
  "day.finishToSee": "Beende ein heutiges Spiel, um ihre Ergebnisse zu sehen.",
  "day.best": "Bisher am besten unter deinen Freunden!",
  "day.place": "Bisher Platz {rank} unter deinen Freunden.",
  "day.withdraw": "Meine Links zurückziehen",
  "day.withdrawn":
    "Deine geteilten Links gelten nicht mehr. Deine Freunde bleiben.",
  "week.heading": "Bestes Zielen der Woche",
  "week.leads": "Bestes Zielen der Woche: {names}",
  "week.how": "Versenke drei Tagesflotten dieser Woche, um gewertet zu werden.",
  "week.last": "Letzte Woche gewonnen: {names}.",
  "week.days": "Tage",
  "streak.anchor": "Verpasst, aber deine Serie hielt",
  "dayLink.sank": {
    other: "{name} hat die Flotte des Tages mit {count} Schüssen versenkt",
  },
  "dayLink.plays": "{name} lädt dich zu den Spielen des Tages ein",
  "dayLink.sameFleet": "Du bekommst dieselbe Flotte und einen Versuch.",
  "dayLink.otherDay":
    "Dieser Link gilt dem {date}. Heute bekommst du eine andere Flotte.",
  "dayLink.thatDay": "Mit der Flotte jenes Tages üben",
  "dayLink.compare": "Spielen und vergleichen",
  "dayLink.shares":
    "Du und {name} werdet Freunde und seht gegenseitig Namen und Tagesergebnisse. Beide können das beenden.",
  "dayLink.justPlay": "Nur spielen",
  "dayLink.own":
    "Das ist dein Link. Wer ihn öffnet, kann seine Tage mit deinen vergleichen.",

  // Solitaire
  "solitaire.title": "Solitär",
  "solitaire.total": "Solitäre gelöst",
  "solitaire.task":
    "Jede Zahl zählt die Schiffsfelder ihrer Reihe. Schiffe berühren sich nie.",
  "solitaire.rules":
    "Finde die Flotte. Jede Zahl zählt die Schiffsfelder ihrer Zeile oder Spalte. Schiffe sind gerade und berühren sich nie, auch nicht über Eck. Raten musst du nie.",
  "solitaire.key":
    "Wellen sind Wasser. Was am Anfang schon dasteht, ist vorgegeben.",
  "solitaire.taps":
    "Tipp einmal für Wasser, zweimal für ein Schiff, oder zieh über eine Reihe. Tipp eine Zahl an, um ihre Reihe mit Wasser zu füllen.",
  "solitaire.hold":
    "Langes Drücken oder ein Rechtsklick setzt sofort ein Schiff.",
  "solitaire.ticks": "Hake die Schiffsfelder an und drück dann Prüfen.",
  "solitaire.level.easy": "Leicht",
  "solitaire.level.medium": "Mittel",
  "solitaire.level.hard": "Schwer",
  "solitaire.level.expert": "Experte",
  "solitaire.new": "Neues Rätsel: {level}",
  "solitaire.more": "Mehr Solitär",
  "solitaire.another": "Noch eins",
  "solitaire.harder": "Ein schwereres",
  "solitaire.undo": "Zurück",
  "solitaire.redo": "Wiederholen",
  "solitaire.easyFirst": "Neu hier? Nimm ein leichtes",
  "solitaire.carryOn": "Zurück zum angefangenen",
  "solitaire.check": "Prüfen",
  "solitaire.fill": "Eintragen",
  "solitaire.rubOut": "Ausradieren",
  "solitaire.clear": "Meer leeren",
  "solitaire.print": "Drucken",
  "solitaire.solved": "Gelöst!",
  "solitaire.time": "Zeit {time}.",
  "solitaire.noHints": "Keine Tipps.",
  "solitaire.hints": { one: "{count} Tipp.", other: "{count} Tipps." },
  "solitaire.notYet": "Noch nicht gelöst",
  "solitaire.wrongFleet":
    "Die Zahlen stimmen, aber Schiffe berühren sich oder passen nicht zur Flotte.",
  "solitaire.cell": "{cell}, {piece}",
  "solitaire.cell.given": "{cell}, {piece}, vorgegeben",
  "solitaire.piece.blank": "leer",
  "solitaire.piece.water": "Wasser",
  "solitaire.piece.ship": "Schiff",
  "solitaire.piece.boat": "Boot",
  "solitaire.piece.middle": "Mitte",
  "solitaire.piece.top": "oberes Ende",
  "solitaire.piece.bottom": "unteres Ende",
  "solitaire.piece.left": "linkes Ende",
  "solitaire.piece.right": "rechtes Ende",
  "solitaire.row": "Zeile {row}",
  "solitaire.column": "Spalte {column}",
  "solitaire.line.open": "{line}: {found} von {count} gefunden",
  "solitaire.line.met": "{line}: {found} von {count}, fertig",
  "solitaire.line.over": "{line}: {found} von {count}, zu viele",
  "solitaire.look.row": "Sieh dir die Zeile an",
  "solitaire.look.column": "Sieh dir die Spalte an",
  "solitaire.look.squares": "Sieh hierher",
  "solitaire.look.ship": "Denk an: {ship}",
  "solitaire.look.mistake": "Da ist ein Fehler",
  "solitaire.why.mistake": "Was in den goldenen Feldern steht, ist falsch.",
  "solitaire.why.full-line":
    "Sie braucht kein Schiffsfeld mehr. Der Rest ist Wasser.",
  "solitaire.why.needed-line":
    "Sie braucht jedes freie Feld. Das sind also Schiffe.",
  "solitaire.why.end-piece":
    "Das ist ein Schiffsende. An der flachen Seite geht es weiter.",
  "solitaire.why.middle-piece":
    "Das ist eine Schiffsmitte, und sie kann nur so liegen.",
  "solitaire.why.around":
    "Schiffe berühren sich nie. Rundherum ist also Wasser.",
  "solitaire.why.longest-run":
    "Kein übriges Schiff ist länger als {length}. Es endet hier.",
  "solitaire.why.only-place":
    "Länge {length} passt sonst nirgends, also sind die goldenen Felder Schiff.",
  "solitaire.why.shared-square":
    "Es muss ins Gold. Finde ein Feld, das es immer bedeckt.",
  "solitaire.why.touched-square":
    "Es muss ins Gold. Ein Feld, das es immer berührt, ist Wasser.",
  "solitaire.why.no-room":
    "Kein übriges Schiff passt hierher. Das ist also Wasser.",
  "solitaire.why.crowded-line":
    "Ein Schiff auf dem goldenen Feld ließe dieser Reihe zu wenig Platz. Also Wasser.",
  "solitaire.why.if-ship":
    "Wäre das goldene Feld ein Schiff, ginge diese Reihe nicht auf.",
  "solitaire.why.if-water":
    "Wäre das goldene Feld Wasser, ginge diese Reihe nicht auf.",
  "solitaire.why.if-ship-fleet":
    "Wäre das goldene Feld ein Schiff, passte die Flotte nicht.",
  "solitaire.why.if-water-fleet":
    "Wäre das goldene Feld Wasser, passte die Flotte nicht.",
  "solitaire.why.given-away":
    "Es gibt keinen kurzen Grund, aber das goldene Feld ist ein Schiff.",
  "solitaire.teach.full-line": "Zahlen zählen Schiffsfelder",
  "solitaire.teach.full-line.how":
    "Diese Reihe braucht keins mehr. Tipp die goldene Zahl an: Wasser.",
  "solitaire.teach.around": "Schiffe berühren sich nie",
  "solitaire.teach.around.how":
    "Auch nicht über Eck. Tipp jedes goldene Feld einmal an: Wasser.",
  "solitaire.teach.end-piece": "Das ist ein Schiffsende",
  "solitaire.teach.end-piece.how":
    "An der flachen Seite geht es weiter. Tipp das goldene Feld zweimal an.",
  "solitaire.teach.needed-line": "Zweimal tippen: Schiff",
  "solitaire.teach.needed-line.how":
    "Diese Reihe braucht jedes freie Feld. Tipp jedes goldene zweimal an.",
  "solitaire.found": "{ship}, Länge {length}, gefunden",
  "solitaire.missing": "{ship}, Länge {length}, fehlt noch",
  "solitaire.line.short": "{line}: {found} von {count}, zu viel Wasser",

  // With no connection
  "offline.title": "Keine Verbindung",
  "offline.about":
    "Die Seite ist nicht erreichbar, aber das hier geht trotzdem. Deine anderen Spiele sind sicher.",
  "offline.today": "Heutiges Solitär",
  "offline.today.about": "Zählt für die Serie, sobald du online bist",
  "offline.more.about": "So viele du willst, in vier Stufen",
  "offline.hunt": "Solojagd",
  "offline.hunt.about": "Nur zum Spaß: Sie wird nicht gezählt",

  // Weapons
  "weapon.airstrike": "Luftschlag",
  "weapon.torpedo": "Torpedo",
  "weapon.none": "Einzelschuss",
  "weapon.charge": "Ladung",
  "weapon.charged": "Ladung: {charge} von {full}",
  "weapon.ready": "Waffe bereit!",
  "weapon.airstrike.at": "Luftschlag auf {cell}",
  "weapon.torpedo.at": "Torpedo in Zeile {row}",
  "weapon.missed": "{strike}, kein Treffer",
  "weapon.airstrike.missed": "Luftschlag daneben",
  "weapon.torpedo.missed": "Torpedo daneben",
  "weapon.hit": { other: "{strike}, {count} Treffer" },
  "weapon.yours": "{entry}.",
  "weapon.airstrike.how": "Wähle ein Feld, um ein X aus neun zu zielen.",
  "weapon.airstrike.brief": "Neun Felder",
  "weapon.torpedo.how": "Wähle eine Zeile. Er läuft von links bis zum Treffer.",
  "weapon.torpedo.brief": "Durch eine Zeile",

  // The voyage
  "voyage.title": "Seereise",
  "voyage.chart": "Karte der Reise",
  "meter.name": "Ein Sieg brächte jetzt: {stars}",
  "meter.start": "Ziele gut, hol Sterne",
  "meter.likeliest": "Klug gewählt!",
  "meter.close": "Gute Wahl",
  "meter.fair": "Geht so",
  "meter.long-shot": "Eher nicht hier",
  "meter.impossible": "Kein Platz für ein Schiff",
  "region.shallows": "Die Untiefen",
  "region.reef": "Das Riff",
  "region.ice": "Das Eismeer",
  "region.strait": "Der Lange Sund",
  "region.cape": "Das Sturmkap",
  "voyage.mission": "Mission {number} von {total}",
  "voyage.setSail": "Leinen los",
  "voyage.sailOn": "Weitersegeln",
  "voyage.continue": "Reise fortsetzen",
  "voyage.locked": "gesperrt",
  "voyage.stars": { one: "{count} Stern", other: "{count} Sterne" },
  "voyage.starsOf": "Sterne: {count} von {total}.",
  "voyage.nextStar": "{aim} Zielen bringt noch einen Stern.",
  "voyage.allStars": "Drei Sterne!",
  "voyage.best": {
    one: "Dein Bestwert bleibt: {count} Stern.",
    other: "Dein Bestwert bleibt: {count} Sterne.",
  },
  "voyage.moreStars": "Mehr Sterne holen",
  "voyage.newWeapon": "Neue Waffe: {weapon}",
  "voyage.tryAgain": "Noch mal?",
  "voyage.tip": "Tipp: {tip}.",
  "voyage.unlucky": "Gut gezielt. Spiel genau so weiter.",
  "voyage.finished": "Das Meer gehört dir!",
  "voyage.salute": "Du hast die Reise geschafft, und die ganze Crew salutiert.",
  "voyage.play": "Spielen",
  "mission.harbour": "Der Hafen",
  "mission.harbour.about": "Wähle Felder, bis alle drei Schiffe versenkt sind.",
  "mission.reef": "Das Riff",
  "mission.reef.about": "Auf Felsen liegt kein Schiff, also such die Lücken.",
  "mission.cadet": "Erstes Duell",
  "mission.cadet.about":
    "Jetzt versteckst auch du eine Flotte, und der Kadett feuert zurück.",
  "mission.apart": "Frisch gestrichen",
  "mission.apart.about":
    "Diese Schiffe berühren sich nie, auch nicht über Eck.",
  "mission.airstrike": "Luftdeckung",
  "mission.airstrike.about":
    "Vier Fehlschüsse laden einen Luftschlag auf neun Felder.",
  "mission.bosun": "Die Bucht des Maats",
  "mission.bosun.about":
    "Jeder Treffer bringt einen weiteren Schuss, für euch beide.",
  "mission.narrows": "Die Meerenge",
  "mission.narrows.about": "Inseln lassen langen Schiffen wenig Platz.",
  "mission.salvo": "Breitseite",
  "mission.salvo.about":
    "Wähl pro Zug ein Feld je Schiff, das du noch hast, und feuere.",
  "mission.lieutenant": "Die Prüfung",
  "mission.lieutenant.about":
    "Ein Torpedo läuft von links durch eine Zeile, bis er trifft.",
  "mission.colours": "Farbe bekennen",
  "mission.colours.about": "Jeder Treffer verrät, welches Schiff es war.",
  "mission.ghost": "Der Geist",
  "mission.ghost.about":
    "Diese Schiffe weichen aus, bis kein Versteck mehr bleibt.",
  "mission.commodore": "Felsige Wasser",
  "mission.commodore.about":
    "Felsen stoppen Torpedos, also versteck dich rechts davon.",
  "mission.edges": "Versteckspiel",
  "mission.edges.about":
    "Der Admiral hat diese Flotte dort versteckt, wo man zuletzt sucht.",
  "mission.ocean": "Die hohe See",
  "mission.ocean.about": "Das ist das große Meer, mit je fünf Schiffen.",
  "mission.admiral": "Die letzte Schlacht",
  "mission.admiral.about":
    "Der Admiral lernt, wie du versteckst: Misch Rand und Mitte.",

  // The odds of any position
  "odds.title": "Die Chancen",
  "odds.description":
    "Markier Fehlschüsse, Treffer und Wracks und sieh die Trefferchance jedes Felds.",
  "odds.ways": { one: "{count} Versteck", other: "{count} Verstecke" },
  "odds.counts": "Jede Zahl zählt die Verstecke, die ihr Feld bedecken.",
  "odds.chances": "Trefferchance in %",
  "odds.exact": "Genau gezählt: {layouts}.",
  "odds.estimated": "Das sind Schätzungen: {layouts}.",
  "odds.none": "Keine Flotte passt",
  "odds.none.exact": "Diese Marken können nicht alle stimmen. Lösch eine.",
  "odds.none.estimated": "Wir haben viele Verstecke probiert, und keins passt.",
  "odds.tool": "Was ein Tippen markiert",
  "odds.tool.miss": "Wasser",
  "odds.tool.hit": "Treffer",
  "odds.tool.sunk": "Versenkt",
  "odds.tool.clear": "Löschen",
  "odds.wrecks": "Wracks, nach ihren zwei Enden",
  "odds.show": "Chancen zeigen",
  "odds.explore": "Diese Stellung erkunden",
  "odds.how": "Tippe auf ein Feld, um es zu markieren.",
  "odds.which": "Welches Schiff sank?",
  "odds.which.how": "Mehrere passen zu diesen Treffern. Wähle seine Felder.",
  "odds.squares": { one: "{count} Feld", other: "{count} Felder" },
  "odds.allSunk": "Die ganze Flotte ist versenkt",
});

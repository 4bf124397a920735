// French, model-translated from en.ts. Every ship has a masculine name that
// starts with a consonant, so that "le {ship}" is always right.

import { translation } from "@/messages/types.ts";

/** Every sentence that a player reads, in this language. */
export const fr = translation({
  // The language
  "language.name": "Français",
  "language.title": "Langue",
  "language.about":
    "Toutes les langues sauf l’anglais ont été traduites par un modèle de langage.",
  "board.rows": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "sentence.gap": " ",
  "sentence.whole": "{words}.",

  // The site
  "site.name": "Bataille navale",
  "site.title": "Bataille navale en ligne : gratuit, seul ou entre amis",
  "site.titled": "{title} · Bataille navale",
  "site.description":
    "Traquez une flotte cachée, défiez l’ordinateur ou un ami, puis voyez si vous avez bien joué. Sans compte.",
  "site.picture": "Une mer bleue, avec des tirs et des navires coulés",
  "title.error": "Erreur : {problem}",
  "nav.label": "Site",
  "nav.play": "Jouer",
  "nav.you": "Vous",
  "sound.label": "Son",
  "call.waiting": "Nous vous appellerons au retour de votre adversaire.",
  "title.status": "{headline} · {detail}",
  "nav.help": "Comment jouer",
  "nav.toBoard": "Aller à la grille",
  "nav.puzzles": "Énigmes",
  "share.copy": "Copier",
  "share.copied": "Copié",
  "share.qr": "Code QR du lien",
  "share.share": "Partager",
  "share.result": "Votre résultat",
  "share.daily": "Bataille navale du jour n° {number}",
  "share.game": "Bataille navale : {game}",
  "share.practice": "Bataille navale du jour n° {number} (entraînement)",
  "outbox.offline": "Hors ligne. Vos coups partiront au retour du réseau.",
  "outbox.retry": "Réessayer",
  "outbox.paused": "Les mises à jour sont en pause.",
  "outbox.resume": "Reprendre",

  // Names
  "ship.carrier": "porte-avions",
  "ship.battleship": "cuirassé",
  "ship.cruiser": "croiseur",
  "ship.submarine": "sous-marin",
  "ship.destroyer": "torpilleur",
  "ship.minesweeper": "dragueur",
  "ship.frigate": "patrouilleur",
  "ship.boat": "canot",
  "letter.minesweeper": "D",
  "letter.frigate": "P",
  "letter.cruiser": "Cr",
  "letter.battleship": "Cu",
  "direction.across": "à l’horizontale",
  "direction.down": "à la verticale",
  "rules.classic": "Classique",
  "rules.classic.about":
    "10×10, cinq navires. On apprend lequel c’était quand il coule.",
  "rules.skirmish": "Escarmouche",
  "rules.skirmish.about":
    "8×8, quatre navires. Chaque touche nomme son navire.",
  "rules.sea-battle": "Dix navires",
  "rules.sea-battle.about":
    "10×10, dix navires qui ne se touchent jamais, même par un coin.",
  "rules.little": "Mini",
  "rules.little.about": "6×6, pour les tout-petits",
  "rules.custom": "Sur mesure",
  "rules.custom.about": "Votre grille, vos navires",
  "custom.about": "{size}×{size}, navires de {lengths}.",
  "custom.mayTouch": "Les navires peuvent se toucher.",
  "custom.size": "Grille",
  "custom.ships": "Longueur des navires",
  "custom.touching": "Les navires peuvent-ils se toucher ?",
  "custom.preview": "Voir la flotte",
  "custom.example": "Une disposition possible de cette flotte",
  "turns.alternate": "Un tir chacun",
  "turns.alternate.about": "Chacun son tour, touché ou non.",
  "turns.streak": "Rejouer si touché",
  "turns.streak.about": "Qui touche tire à nouveau.",
  "turns.salvo": "Salve",
  "turns.salvo.about": "Un tir par navire qui vous reste.",
  "turns.weapons": "Armes",
  "turns.weapons.about": "Quatre tirs ratés chargent une arme.",
  "opponent.friend": "Un ami",
  "opponent.custom": "Tous, en règles sur mesure",
  "opponent.anyone": "Un inconnu",
  "level.easy": "Cadet",
  "level.easy.about": "Tire au hasard, puis suit une touche",
  "level.easy.play": "Affronter le Cadet",
  "level.medium": "Bosco",
  "level.medium.about": "Balaie la mer avec méthode",
  "level.medium.play": "Affronter le Bosco",
  "level.hard": "Lieutenant",
  "level.hard.about": "Tire là où le plus de navires tiennent",
  "level.hard.play": "Affronter le Lieutenant",
  "level.expert": "Commodore",
  "level.expert.about": "Calcule les chances à chaque tir",
  "level.expert.play": "Affronter le Commodore",
  "level.admiral": "Amiral",
  "level.admiral.about": "Se cache bien, et devine vos cachettes",
  "level.admiral.play": "Affronter l’Amiral",
  "game.ghost": "{rules}, flotte fantôme",
  "game.solo": "{rules}, en solo",
  "game.daily": "Grille du jour n° {number}, {date}",
  "game.challenge": "Défi {code}",
  "game.draft": "{rules}, une flotte pour un défi",
  "game.friend": "{rules} contre un ami",
  "game.against": "{rules} contre {name}",
  "game.anyone": "{rules} contre un inconnu",
  "game.local": "{rules}, deux joueurs",
  "game.room": "Salon {code}, manche {round}",
  "count.days": { one: "{count} jour", other: "{count} jours" },
  "cells.span": "{from}–{to}",
  "layouts.exact": {
    one: "{count} disposition",
    other: "{count} dispositions",
  },
  "layouts.estimated": {
    one: "environ {count} disposition",
    other: "environ {count} dispositions",
  },
  "layouts.millions": "environ {amount} de dispositions",

  // A board and what stands beside it
  "waters.hidden": "Les eaux de la flotte cachée",
  "waters.theirs": "Ses eaux",
  "waters.yours": "Vos eaux",
  "waters.enlarge": "Agrandir vos eaux",
  "waters.back": "Revenir à ses eaux",
  "cell.miss": "{cell}, à l’eau",
  "cell.hit": "{cell}, touché",
  "cell.empty": "{cell}, vide",
  "cell.ship": "{cell}, {ship}",
  "cell.hitShip": "{cell}, touché, {ship}",
  "cell.sunk": "{cell}, coulé, {ship}",
  "cell.chance": "{cell}, {chance}",
  "cell.likeliest": "{cell}, {chance}, la plus probable",
  "cell.better": "{label}, le meilleur tir",
  "cell.lastShot": "{label}, dernier tir",
  "cell.yourShot": "{label}, votre tir",
  "cell.rock": "{cell}, rocher",
  "fleet.hidden": "La flotte",
  "fleet.theirs": "Sa flotte",
  "fleet.yours": "Votre flotte",
  "fleet.shipsLeft": "navires à flot",
  "fleet.afloat": "{ship}, longueur {length}, à flot",
  "fleet.sunk": "{ship}, longueur {length}, coulé",
  "legend.heading": "Légende",
  "legend.water": "Mer",
  "legend.miss": "Manqué",
  "legend.hit": "Touché",
  "legend.empty": "Vide",
  "legend.rock": "Rocher",
  "log.yours": "Vos tirs",
  "log.theirs": "Ses tirs",
  "log.none": "Aucun pour l’instant.",
  "log.title": "Journal et légende",
  "log.miss": "{cell} à l’eau",
  "log.hit": "{cell} touché",
  "log.hitShip": "{cell} {ship} touché",
  "log.sunk": "{cell} {ship} coulé",
  "controls.skip": "Passer la grille et saisir",
  "controls.cell": "Case",
  "controls.cells": "Cases",
  "controls.fire": "Feu",
  "controls.hint": "Indice",
  "controls.type": "Saisir une case",
  "controls.more": "Plus",
  "tally.shots": { one: "tir", other: "tirs" },
  "waiting.check": "Voir si son coup est joué",
  "waiting.refreshOn": "Activer l’actualisation automatique",
  "waiting.refreshOff": "Couper l’actualisation automatique",

  // The status line
  "opening.solo": {
    one: "{count} navire caché",
    other: "{count} navires cachés",
  },
  "opening.solo.how": "Choisissez une case pour tirer.",
  "opening.daily": "Grille du jour n° {number}",
  "opening.daily.how": "{date} : une flotte, un essai.",
  "opening.practice": "{date}, pour s’entraîner.",
  "opening.duel": "Branle-bas !",
  "opening.solo.pair": "Saisissez x puis y, par exemple 3, 4.",
  "incoming.miss": "L’adversaire rate",
  "incoming.hit": "On vous touche !",
  "incoming.hitShip": "Votre {ship} est touché !",
  "incoming.sunk": "Un navire perdu !",
  "incoming.sunkShip": "Votre {ship} est coulé !",
  "turn.aiming": "On attend {name}.",
  "turn.isAiming": "{name} vise…",
  "lastShip.yours": "Votre dernier navire !",
  "lastShip.theirs": "Plus qu’un navire !",
  "solo.miss": "À l’eau en {cell}",
  "solo.hit": "Touché en {cell} !",
  "solo.sunk": "Coulé en {cell} !",
  "solo.afloat": "Il flotte encore.",
  "solo.afloatShip": "Le {ship} flotte encore.",
  "solo.sankShip": "Le {ship} sombre.",
  "solo.left": {
    one: "Il reste {count} navire.",
    other: "Il reste {count} navires.",
  },
  "shot.miss": "{cell} : à l’eau.",
  "yours.missed": "Vous avez manqué.",
  "yours.hit": "Vous avez touché en {cells}.",
  "shot.hit": "{cell} : touché.",
  "shot.hitShip": "{cell} : {ship} touché.",
  "shot.sunk": "{cell} : {ship} coulé.",
  "reply.miss": "{name} manque en {cell}.",
  "reply.hit": "{name} touche votre {ship} en {cell}.",
  "reply.sunk": "{name} coule votre {ship} en {cell}.",
  "reply.run": {
    one: "Ses tirs en {cells} : {count} touche.",
    other: "Ses tirs en {cells} : {count} touches.",
  },
  "reply.allMissed": "Ses tirs sont à l’eau.",
  "reply.hits": "On vous touche en {cells}.",
  "reply.sankOne": "Votre {ship} est coulé.",
  "reply.sankSeveral": "Vous perdez {count} navires.",
  "salvo.choose": {
    one: "Choisissez {count} case.",
    other: "Choisissez {count} cases.",
  },
  "salvo.size": { one: "{count} tir", other: "{count} tirs" },
  "salvo.allMissed": "Tout à l’eau.",
  "salvo.hits": "Touché en {cells}.",
  "salvo.sankOne": "Le {ship} sombre.",
  "salvo.sankSeveral": "{count} navires sombrent.",
  "salvo.miss": "Aucune touche",
  "salvo.hit": "Touché !",
  "salvo.sunk": "Coulé !",
  "hint.headline": "Indice : tentez {cell}",
  "hint.exact": "Elle a {chance} de chances.",
  "hint.estimated": "Elle a environ {chance} de chances.",
  "hint.taken": "Vous avez pris un indice : la partie compte comme assistée.",

  // Placing
  "placing.task": "Déplacez vos navires, ou mélangez.",
  "placing.headline": "Cachez votre flotte",
  "placing.done": "Votre flotte est prête",
  "placing.invite": "Envoyez le lien",
  "placing.joined": "{name} a rejoint la partie.",
  "placing.theyAreReady": "{name} a terminé.",
  "placing.awaitsGuest": "Votre ami n’a pas encore ouvert le lien.",
  "placing.awaitsFleet": "{name} place encore la sienne.",
  "placing.shuffled": "Votre flotte est mélangée.",
  "placing.moved": "Votre {ship} est en {span}.",
  "placing.ready": "Prêt",
  "placing.shuffle": "Mélanger",
  "placing.rotate": "Pivoter",
  "placing.youStart": "Vous tirez en premier.",
  "placing.theyStart": "L’adversaire tire en premier.",
  "placing.starts": "{name} tire en premier.",
  "placing.noTouching": "Les navires ne peuvent pas se toucher.",
  "placing.turning": "Appuyez sur le navire doré pour le tourner.",
  "mover.heading": "Déplacer un navire",
  "mover.how": "Choisissez un navire, puis la case de son bout haut ou gauche.",
  "mover.keys":
    "Sur la grille : Entrée choisit un navire, les flèches et Entrée le déplacent, R le pivote.",
  "mover.ship": "{ship}, {span}",
  "mover.direction": "Sens",
  "mover.asItIs": "inchangé",
  "mover.to": "Vers la case",
  "mover.move": "Déplacer",
  "mover.open": "Déplacer un navire sans glisser",

  // The end of a game
  "ending.won.you": {
    one: "Vous avez gagné en {count} tir.",
    other: "Vous avez gagné en {count} tirs.",
  },
  "outcome.cleared": "Flotte coulée",
  "verdict.cleared": {
    one: "Flotte coulée en {count} tir",
    other: "Flotte coulée en {count} tirs",
  },
  "verdict.beatComputer": "{name} battu !",
  "verdict.beat": "Vous battez {name}",
  "verdict.beatenByComputer": "{name} l’emporte",
  "verdict.beaten": "{name} l’emporte",
  "outcome.escaped": "Ils ont filé",
  "outcome.won": "Victoire",
  "outcome.lost": "Défaite",
  "outcome.cancelled": "Annulée",
  "verdict.isBest": "Votre record !",
  "verdict.youWereShort": {
    one: "Il vous manquait {count} touche.",
    other: "Il vous manquait {count} touches.",
  },
  "verdict.narrowly": {
    one: "Il ne vous restait que {count} case.",
    other: "Il ne vous restait que {count} cases.",
  },
  "verdict.easily": { other: "Il lui manquait {count} coups au but." },
  "ending.gaveUp.you": {
    one: "Vous avez abandonné après {count} tir.",
    other: "Vous avez abandonné après {count} tirs.",
  },
  "ending.lost.you": "Vous avez perdu.",
  "ending.resigned.you": "Vous avez abandonné.",
  "ending.time.you": "Votre temps est écoulé.",
  "ending.roundEnded": "L’hôte a mis fin à la manche.",
  "ending.placingTimedOut":
    "Le temps de placement est écoulé : partie annulée.",
  "ending.nobodyCame": "Personne n’est venu : partie annulée.",
  "ending.cancelled.resigned": "{name} a annulé la partie.",
  "ending.cancelled.resigned.you": "Vous avez annulé la partie.",
  "ending.cancelled.time": "{name} n’a pas placé à temps : partie annulée.",
  "ending.cancelled.time.you":
    "Vous n’avez pas placé à temps : partie annulée.",
  "ending.cancelled.firstShot":
    "{name} n’a pas tiré à temps : la partie ne compte pas.",
  "ending.cancelled.firstShot.you":
    "Temps écoulé avant votre premier tir : la partie ne compte pas.",
  "again.question": "Rejouer ?",
  "again.no": "Non",
  "again.yes": "Oui",
  "again.offered": "Proposée",
  "again.go": "Aller à la revanche",
  "again.newGame": "Nouvelle partie",
  "again.withdraw": "Retirer",
  "again.item": "Rejouer",
  "again.rematch": "Revanche",
  "again.accept": "Accepter la revanche",
  "again.next": "Au suivant : {name}",
  "rematch.offered": "Vous avez proposé une revanche.",
  "rematch.asked": "{name} propose une revanche.",
  "rematch.agreed": "La revanche est acceptée.",
  "rematch.declined": "Vous avez refusé la revanche.",
  "rematch.left": "{name} a quitté la partie : pas de revanche.",
  "giveUp.link": "Abandonner",
  "giveUp.question": "Abandonner ?",
  "giveUp.outcome": "La partie s’arrête et vous voyez où était la flotte.",
  "giveUp.yes": "Oui, abandonner",
  "giveUp.once": "Il n’y a pas de second essai.",
  "giveUp.sealed":
    "La partie s’arrête. Vous verrez la flotte à la fin de la manche.",
  "cancel.link": "Annuler la partie",
  "cancel.question": "Annuler la partie ?",
  "cancel.outcome":
    "Elle s’arrête avant le premier tir et ne compte pour personne.",
  "cancel.yes": "Oui, annuler la partie",
  "resign.link": "Abandonner",
  "resign.question": "Abandonner ?",
  "resign.outcome": "Vous perdez, et les deux flottes sont révélées.",
  "resign.yes": "Oui, abandonner",
  "resign.no": "Continuer à jouer",
  "resign.local": "{name} perd, et les deux flottes sont montrées.",
  "goodbye.title": "Au revoir",
  "goodbye.heading": "Merci d’avoir joué",
  "goodbye.text": "Au revoir, et bon vent. La mer sera là à votre retour.",
  "goodbye.back": "Retour à la grille",
  "goodbye.record": "Voir votre bilan",
  "aim.superb": "Visée superbe",
  "aim.good": "Bonne visée",
  "aim.fair": "Visée correcte",
  "aim.loose": "Peut mieux faire",
  "aim.reached.none": "Le Cadet vise encore mieux",
  "aim.reached.easy": "Mieux que le Cadet",
  "aim.reached.medium": "Mieux que le Bosco",
  "aim.reached.hard": "Vous visez comme le Lieutenant",
  "aim.better": "Vous avez mieux visé",
  "aim.outAimed": "L’adversaire a mieux visé",
  "aim.of": "Visée : {name}",
  "aim.inList": "{aim} de visée.",
  "aim.theirs": "{aim} pour {name}",
  "aim.what": "La qualité de vos choix de cases",
  "aim.officers": "Officiers",
  "aim.shared": "Visée : {score} sur 100.",
  "aim.latest": {
    one: "Vos choix sur {count} partie",
    other: "Votre moyenne sur {count} parties",
  },
  "aim.workOn": "À travailler ensuite",
  "aim.trend.up": "↗ Vous progressez : de {from} à {to}.",
  "aim.trend.down": "↘ En baisse, de {from} à {to}.",
  "aim.trend.steady": "→ Elle reste à peu près stable.",
  "little.won": "Tous trouvés !",
  "little.cheer": "Hourra ! Bravo, capitaine !",
  "little.lost": "Bien essayé, capitaine !",

  // Starting a game
  "form.opponent": "Adversaire",
  "form.solo": "Solo",
  "form.solo.about": "Traquez une flotte cachée",
  "form.solo.heading": "Chassez une flotte cachée",
  "quick.computer": "Ordinateur",
  "quick.anyone": "Inconnu",
  "quick.waiting": "{count} en attente",
  "form.clock": "Temps par tour",
  "form.clock.none": "Sans pendule",
  "form.clock.seconds": "30 secondes",
  "form.clock.day": "Un jour",
  "form.clock.days": "Trois jours",
  "form.rules": "Règles",
  "form.turns": "Tours",
  "form.start": "Lancer la partie",
  "form.friend": "Ami",
  "form.friend.about": "Maintenant, sur des jours ou sur cet appareil",
  "form.friend.heading": "Contre un ami",
  "form.anyone.about": "Quelqu’un en ligne, avec pendule",
  "form.group": "Groupe",
  "form.group.about": "Une classe ou une fête",
  "form.group.heading": "Jouer en groupe",
  "form.computer": "Ordinateur",
  "form.computer.about": "Cinq adversaires, du Cadet à l’Amiral",
  "form.computer.heading": "Contre l’ordinateur",
  "form.fleet": "Grille et navires",
  "form.invite": "Inviter un ami",
  "form.when": "Quand ?",
  "form.when.now": "Maintenant",
  "form.when.now.about": "Vous recevez un lien à envoyer.",
  "form.when.days": "Sur des jours",
  "form.when.days.about": "Un tir par navire à flot, et trois jours par tour.",
  "form.when.device": "Sur cet appareil",
  "form.when.device.about": "Passez-vous cet appareil.",
  "form.room.about":
    "Affichez un code sur grand écran. Tout le monde entre, et fait la course pour couler la même flotte.",
  "form.challenge": "Lancer un défi",
  "form.challenge.about": "Cachez une flotte que d’autres chasseront",
  "form.teachers.about": "Deux leçons pour une classe",
  "invitation.link": "Lien d’invitation",
  "invitation.title": "On vous invite à une partie",
  "invitation.description":
    "Un ami vous défie à la bataille navale. {about} Sans compte.",
  "invitation.about":
    "Chacun cache une flotte et tire à son tour. Le premier qui coule celle de l’autre gagne. Aucun compte n’est requis.",
  "invitation.from": "{name} vous défie",
  "invitation.join": "Rejoindre la partie",
  "invitation.host": "C’est votre invitation",
  "invitation.host.about":
    "Ce lien est pour votre ami, qui prendra l’autre place.",
  "invitation.guest": "Vous avez rejoint la partie",
  "invitation.go": "Aller à la partie",
  "invitation.how": "Votre ami l’ouvre, ou scanne le code.",

  // The five characters
  "ladder.heading": "L’ordinateur",
  "ladder.beaten": "battu",
  "says.easy.sank": "Je l’ai eu ! Pour de vrai !",
  "says.easy.sunk": "Oh non, mon navire !",
  "says.easy.drought": "Moi aussi, je rate souvent !",
  "says.easy.comeback": "Hé, j’étais en tête !",
  "says.easy.close": "Je n’ose pas regarder !",
  "says.easy.won": "J’ai gagné, là ?",
  "says.easy.lost": "Waouh. Vous m’apprenez ?",
  "says.medium.sank": "Par le fond !",
  "says.medium.sunk": "Je venais de le repeindre.",
  "says.medium.drought": "Les poissons vous remercient.",
  "says.medium.comeback": "D’où sortez-vous donc ?",
  "says.medium.close": "Un navire chacun. Tenez bon !",
  "says.medium.won": "Retournez briquer le pont !",
  "says.medium.lost": "Bien joué, matelot.",
  "says.hard.sank": "Dans les règles.",
  "says.hard.sunk": "Ce sera dans mon rapport.",
  "says.hard.drought": "Six ratés. Je les compte.",
  "says.hard.comeback": "Ce n’était pas prévu.",
  "says.hard.close": "Derniers navires. Du calme.",
  "says.hard.won": "Mission accomplie.",
  "says.hard.lost": "Je vous salue.",
  "says.expert.sank": "Comme calculé.",
  "says.expert.sunk": "Fort improbable.",
  "says.expert.drought": "Vous devriez toucher. En théorie.",
  "says.expert.comeback": "Je dois revoir mes prévisions.",
  "says.expert.close": "Trop serré pour calculer.",
  "says.expert.won": "Les chiffres ne mentent pas.",
  "says.expert.lost": "Je dois revoir mes calculs.",
  "says.admiral.sank": "Je connaissais cette ruse.",
  "says.admiral.sunk": "Hum. Vous promettez.",
  "says.admiral.drought": "La mer est vaste, n’est-ce pas ?",
  "says.admiral.comeback": "Vous ne renoncez donc pas.",
  "says.admiral.close": "Nous allons voir.",
  "says.admiral.won": "La mer reste à moi.",
  "says.admiral.lost": "La flotte est à vous, amiral.",
  "says.easy.before": "C’est aussi mon premier jour. On y va !",
  "says.easy.between": "Je n’ai heurté ce rocher qu’une fois. Ou deux.",
  "says.easy.dare": "Je peux jouer contre vous ? Dites oui !",
  "says.easy.after": "Bravo, c’est fait !",
  "says.medium.before": "Ici, c’est chez moi. Gare à la peinture !",
  "says.medium.between": "Prenez mon avion. Essayez-le sur le Cadet.",
  "says.medium.dare": "À nous deux, matelot.",
  "says.medium.after": "Impeccable, matelot.",
  "says.hard.before": "Règle un : regarder avant de tirer.",
  "says.hard.between": "Règle deux : espacer ses tirs. Le Bosco attend.",
  "says.hard.dare": "Voici votre examen. Vous pouvez commencer.",
  "says.hard.after": "C’est noté. Bravo.",
  "says.expert.before": "Chaque touche est un indice. Servez-vous-en.",
  "says.expert.between": "Les fantômes n’existent pas. Et pourtant…",
  "says.expert.dare": "J’ai calculé vos chances. Elles sont minces.",
  "says.expert.after": "La réponse est juste.",
  "says.admiral.before":
    "Vous voilà donc. Trouvez mes navires, si vous pouvez.",
  "says.admiral.between": "Passez d’abord mon Bosco. Je vous observe.",
  "says.admiral.dare": "Une mer. Deux flottes. Voyons cela.",
  "says.admiral.after": "Hum. Pas mal.",

  // Other people
  "alias.name": "Capitaine {creature} {number}",
  "alias.creatures":
    "Loutre,Macareux,Narval,Marlin,Morse,Pélican,Orque,Héron,Manta,Tortue,Dauphin,Albatros,Homard,Phoque,Pieuvre,Manchot",
  "name.opponent": "Votre adversaire",
  "name.erased": "Joueur effacé",
  "name.label": "Votre nom",
  "name.save": "Enregistrer",
  "name.about":
    "Vos amis voient le nom que vous choisissez, comme quiconque ouvre un de vos liens. Les autres ne voient que {alias}.",
  "name.saved": "Enregistré.",
  "presence.away": "hors ligne",
  "reaction.say": "Dire",
  "reaction.hello": "Bonne chance !",
  "reaction.nice": "Joli tir !",
  "reaction.ouch": "Aïe !",
  "reaction.close": "Presque !",
  "reaction.thanks": "Belle partie !",
  "reaction.said": "{name} : « {words} »",
  "reaction.mute": "Masquer ses messages",
  "reaction.unmute": "Afficher ses messages",
  "series.local":
    "Parties gagnées : {first} pour Joueur 1, {second} pour Joueur 2.",
  "series.wins": { one: "{count} victoire", other: "{count} victoires" },
  "clock.seconds": "Encore {count} s",
  "clock.minutes": "Encore {count} min",
  "clock.hours": "Encore {count} h",
  "clock.terms.none": "Prenez votre temps.",
  "clock.terms.seconds": "Vous avez {count} secondes par tour.",
  "clock.terms.hours": {
    one: "Vous avez {count} heure par tour.",
    other: "Vous avez {count} heures par tour.",
  },
  "clock.terms.days": { other: "Vous avez {count} jours par tour." },
  "clock.warning": {
    one: "Moins de {count} seconde !",
    other: "Moins de {count} secondes !",
  },
  "clock.held": "La pendule démarre au retour de {name}.",
  "claim.win": "Trois jours de silence : réclamer la victoire",
  "claim.warning":
    "Après trois jours sans coup, l’adversaire peut réclamer la victoire.",
  "claim.cancel": "Trois jours de silence : clore la partie",
  "queue.looking": "Recherche d’un adversaire.",
  "queue.nobodyYet": "Personne encore. Jouez en attendant, on vous appellera.",
  "queue.another": "Affronter un autre inconnu",
  "queue.meanwhile": "En attendant :",
  "queue.kept": "On cherche un adversaire…",
  "queue.stop": "Arrêter",
  "queue.met": "Un adversaire est là !",
  "queue.go": "Rejoindre",
  "queue.over": "Vous n’attendez plus de partie.",
  "queue.stopped": "Vous avez arrêté de chercher un adversaire.",
  "queue.left": "Vous ne cherchez plus d’inconnu, pour jouer cette partie.",
  "queue.noScript":
    "Sans JavaScript, on ne peut vous trouver que juste après le chargement d’une page.",
  "local.player": "Joueur {number}",
  "local.toPlace": "{name}, cachez-vous",
  "local.lookAway": "{name}, ne regardez pas !",
  "local.uncover": "Je suis {name}",
  "local.turn": "{name}, feu !",
  "local.fired": "{name} a tiré. {shot}",
  "local.fireHere": "{name}, tirez ici",
  "local.shotsOf": "Tirs de {name}",
  "local.fleetOf": "Flotte de {name}",
  "local.wins": "{name} gagne !",
  "ending.won": {
    one: "{name} a gagné en {count} tir.",
    other: "{name} a gagné en {count} tirs.",
  },
  "devices.heading": "Vos appareils",
  "devices.add": "Utiliser sur un autre appareil",
  "devices.how":
    "Scannez ce code, ou ouvrez le lien, sur votre autre appareil. Il sert une fois, pendant {minutes} minutes. Quiconque l’utilise devient vous : ne l’envoyez à personne.",
  "devices.link": "Lien pour votre autre appareil",
  "devices.done": "Terminé",
  "devices.question": "Devenir le même joueur ?",
  "devices.outcome":
    "Les deux appareils partageront tout : les parties en cours et leurs flottes, le bilan, le nom et le pouvoir de tout effacer. Ce qui a été joué ici est conservé et rejoint ce bilan, et les appareils déjà liés à celui-ci suivent. Ne continuez que si vous avez créé ce lien vous-même.",
  "devices.yes": "Oui, tout partager",
  "devices.no": "Non, les garder séparés",
  "devices.unknown": "Un navigateur",
  "devices.thisOne": "Cet appareil.",
  "devices.added": "Ajouté le {date}.",
  "devices.signOut": "Déconnecter",
  "devices.signOut.this": "Déconnecter cet appareil ?",
  "devices.signOut.other": "Déconnecter {name} ?",
  "devices.signOut.outcome":
    "Il repartira sans aucune partie. Vos autres appareils gardent tout.",

  // Friends, notifications and recovery
  "friends.title": "Amis",
  "friends.all": "Tous vos amis",
  "friends.add": "Jouer avec quelqu’un d’autre",
  "friends.about":
    "Toute personne avec qui vous jouez par lien figure ici, jusqu’à {friends}. Chacune peut avoir {invitations} de vos invitations en attente.",
  "friends.full": {
    other:
      "Votre liste est pleine, avec {count} amis. Personne n’est ajouté tant que vous ne retirez pas quelqu’un.",
  },
  "friends.play": "Jouer",
  "friends.ahead": "Vous menez {won}–{lost}",
  "friends.behind": "Votre adversaire mène {lost}–{won}",
  "friends.level": "Égalité {won}–{lost}",
  "friends.invited": "Votre invitation attend {name}.",
  "friends.invites": "{name} vous défie. Validez votre flotte pour accepter.",
  "friends.decline": "Refuser",
  "friends.name": "Votre nom, si vous voulez",
  "friends.remove.question": "Retirer {name} ?",
  "friends.remove.outcome":
    "Vous quittez la liste l’un de l’autre, et votre score est oublié. La personne n’est pas prévenue. Les parties en cours continuent. Vous ne comparez plus vos journées, et le lien d’un jour n’y changera rien.",
  "friends.noResult": "Pas encore de résultat",
  "friends.compares": "Vous comparez vos journées",
  "friends.declined": "{name} a décliné.",
  "friends.youDeclined": "Vous avez décliné l’invitation de {name}.",
  "friends.yourHours": { other: "Il vous reste {count} h" },
  "friends.theirHours": { other: "Il lui reste {count} h" },
  "friends.secondsATurn": { other: "{count} s par tour" },
  "friends.hoursATurn": { other: "{count} h par tour" },
  "notifications.whenTurn": "Me prévenir quand c’est à moi",
  "notifications.whenJoined": "Me prévenir à son arrivée",
  "notifications.turnOn": "Activer",
  "notifications.turnOff": "Couper",
  "notifications.off": "Sur cet appareil",
  "notifications.on": "Les notifications sont actives.",
  "notifications.failed": "Cela n’a pas marché. Réessayez.",
  "notifications.blocked":
    "Autorisez les notifications de ce site dans les réglages du navigateur.",
  "notifications.install":
    "Ajoutez ce site à l’écran d’accueil, puis ouvrez-le de là.",
  "notifications.insecure": "Il faut pour cela que le site soit en https.",
  "notifications.absent":
    "Ce navigateur n’a pas de notifications. Chrome, Edge, Firefox et Safari en ont.",
  "notifications.noScript": "Il faut JavaScript pour cela.",
  "notifications.nudge": "Lui dire que c’est son tour",
  "notifications.nudge.text": "À toi de jouer à la bataille navale :",
  "notification.invitation": "{name} vous défie",
  "notification.rematch": "{name} veut rejouer",
  "notification.joined": "{name} a rejoint votre partie",
  "notification.turn": "À vous contre {name}",
  "notification.warning": {
    one: "Moins de {count} heure pour jouer",
    other: "Moins de {count} heures pour jouer",
  },
  "notification.accepted": "{name} a accepté votre partie",
  "recovery.title": "Code de récupération",
  "recovery.brief": "En cas de cookies effacés ou de téléphone perdu",
  "recovery.offer": "Obtenir un code de récupération",
  "recovery.about":
    "Vos parties, vos amis et votre cote sont liés à ce navigateur. Un code de récupération les ramène dans n’importe quel autre.",
  "recovery.replaces":
    "Vous en avez déjà un, qui ne marchera plus si vous en créez un autre.",
  "recovery.make": "Créer un code",
  "recovery.keep":
    "Notez-le et gardez-le pour vous : quiconque le saisit sur {address} devient vous.",
  "recovery.done": "C’est noté",
  "recovery.afterSignOut":
    "Cet appareil est déconnecté. Quiconque a vu votre code de récupération peut encore s’en servir. Créez-en un autre, et l’ancien ne marchera plus.",
  "recover.title": "Retrouver vos résultats",
  "recover.offer": "Déjà joué ici ?",
  "recover.link": "Saisir un code",
  "recover.about":
    "Saisissez le code que vous avez noté. Ce que vous avez joué dans ce navigateur est conservé et s’y ajoute. N’utilisez que votre propre code.",
  "recover.go": "Récupérer",
  "recover.done": "Bon retour ! Ce navigateur a retrouvé votre historique.",

  // Watching and replays
  "watch.heading": "{rules}, partie partagée",
  "watch.invite": "Laisser regarder",
  "watch.liveAbout":
    "Quiconque a le lien peut regarder, et ne voit que ce que les deux camps savent déjà. Ensuite, il montre la rediffusion.",
  "watch.replayAbout":
    "Quiconque a le lien peut revoir cette partie et lire son analyse. Une grille du jour ou un défi ouvert ne montre que le score.",
  "watch.link": "Lien public",
  "watch.make": "Créer un lien",
  "watch.withdraw": "Retirer le lien",
  "watch.live": "En direct",
  "watch.replay": "Rediffusion",
  "watch.placing": "Les flottes se cachent.",
  "watch.step": "Tir {step} sur {total}",
  "watch.fired": "{name} : {entry}.",
  "ending.gaveUp": {
    one: "{name} a abandonné après {count} tir.",
    other: "{name} a abandonné après {count} tirs.",
  },
  "ending.cleared": {
    one: "Flotte coulée en {count} tir.",
    other: "Flotte coulée en {count} tirs.",
  },
  "ending.wins.you": "Vous avez gagné !",
  "ending.resigned": "{name} a abandonné.",
  "ending.time": "{name} n’a plus de temps.",
  "ending.away": "{name} n’a pas joué pendant trois jours.",
  "ending.away.you": "Vous n’avez pas joué pendant trois jours.",
  "watch.somebody": "Quelqu’un",
  "watch.sealed":
    "D’autres peuvent encore traquer cette flotte : les tirs restent secrets.",
  "watch.fair": "Vous ne voyez que ce que savent les deux camps.",
  "watch.play": "Jouer à votre tour",
  "watch.back": "Retour",
  "watch.start": "Lire",
  "watch.pause": "Pause",
  "watch.next": "Suivant",
  "watch.end": "Fin",
  "watch.reviewOf": "Telle qu’elle a été écrite pour {name}",
  "watch.more": "Lien de rediffusion ou défi",
  "proof.true": "✓ Votre navigateur a vérifié : elle n’a jamais bougé.",
  "proof.unwitnessed":
    "Elle correspond à la flotte, mais ce navigateur ne l’a pas vue avant la fin.",
  "proof.false":
    "La flotte ne correspond pas aux réponses vues par votre navigateur. Voir le menu ⋯.",
  "proof.command": "Vérifiez vous-même : cette commande affiche l’empreinte",
  "proof.title": "Empreinte de la flotte",
  "proof.about":
    "L’empreinte est calculée à partir de la flotte cachée avant votre premier tir. À la fin, elle prouve que la flotte n’a jamais bougé.",

  // Challenges
  "challenge.title": "Défi",
  "challenge.titles": "Salons et défis",
  "challenge.beat": "Battez mes {count} tirs",
  "challenge.sink": "Coulez ma flotte",
  "challenge.from": "De la part de {name}.",
  "challenge.finished": {
    one: "{count} joueur a terminé.",
    other: "{count} joueurs ont terminé.",
  },
  "challenge.closed": "Il est clos.",
  "challenge.about":
    "Tout le monde traque la même flotte, une fois, sans indice.",
  "challenge.name": "Votre nom dans les résultats",
  "challenge.start": "Relever le défi",
  "challenge.resume": "Reprendre votre essai",
  "challenge.makeAbout":
    "Défiez un ami ou toute une classe de couler cette même flotte, et voyez ce que ça donne.",
  "challenge.make": "Battez mes {count} sur cette flotte",
  "challenge.makePlain": "Lancer un défi avec cette flotte",
  "challenge.see": "Voir les résultats du défi",
  "challenge.draftTask": "Appuyez sur Prêt pour obtenir le code du défi.",
  "challenge.yours": "Vos défis",
  "challenge.code": "Vous avez un code ?",
  "challenge.open": "Ouvrir",
  "challenge.typeAt": "Saisissez ce code sur {address}",
  "challenge.link": "Lien du défi",
  "challenge.results": "Résultats",
  "challenge.empty": "Les résultats s’afficheront ici au fur et à mesure.",
  "challenge.more": "Plus de résultats",
  "challenge.refresh": "Chercher de nouveaux résultats",
  "challenge.yourGame": "Votre partie",
  "challenge.close": "Clore le défi",
  "challenge.close.question": "Clore le défi ?",
  "challenge.close.outcome":
    "Personne d’autre ne pourra le commencer, et il ne peut pas rouvrir. Les essais en cours comptent.",
  "challenge.close.yes": "Oui, le clore",
  "challenge.remove": "Retirer",
  "challenge.remove.question": "Retirer ce résultat ?",
  "challenge.remove.outcome":
    "Il quitte le tableau, la carte et le fichier. Son joueur n’a pas de second essai.",
  "challenge.remove.yes": "Oui, le retirer",
  "challenge.keep": "Non, revenir",
  "challenge.toBeat": { other: "À battre : {count}." },
  "challenge.won": "Vous battez {name} !",
  "challenge.tied": "Égalité avec {name}",
  "challenge.lost": "{name} gagne",
  "challenge.theirScore": { other: "{name} en a pris {count}." },
  "challenge.leads": { other: "{name} mène, avec {count}." },
  "challenge.level": { other: "Égalité à {count}." },
  "challenge.setter": "{name} (score à battre)",
  "challenge.download": "Télécharger pour tableur",
  "challenge.enterCode": "Saisir un code",
  "challenge.news": "Quelqu’un a relevé votre défi",
  "challenge.unfinished": "Pas fini",
  "column.name": "Nom",
  "archive.link": "Chasses passées",
  "archive.title": "Chasses passées",
  "archive.about":
    "Elles comptent dans votre bilan, mais ni pour votre série ni pour le graphique du jour.",
  "archive.empty":
    "Pas encore de chasse passée. Celle du jour sera ici demain.",
  "archive.date": "{date}",
  "archive.today": "La chasse du jour",

  // The daily board
  "daily.title": "Chasse du jour",
  "daily.description":
    "Une flotte cachée pour tous, chaque jour. Combien de tirs vous faudra-t-il ?",
  "daily.you": "Vous",
  "daily.gaveUp": "Abandon",
  "daily.cleared": {
    one: "{count} joueur a fini cette grille.",
    other: "{count} joueurs ont fini cette grille.",
  },
  "daily.sealed": "Vous verrez la flotte quand ce jour sera fini partout.",
  "daily.tooLucky":
    "Les scores de moins de {count} tirs sont trop rares pour le graphique.",
  "daily.chart": "Joueurs par nombre de tirs : {bands}.",
  "daily.band": "{players} entre {least} et {most}",
  "daily.played": "Jouée",
  "daily.streakOf": {
    one: "Série de {count} jour",
    other: "Série de {count} jours",
  },
  "daily.rank": "N° {rank} sur {players}",
  "daily.practice": "Entraînement",

  // The review
  "review.title": "Analyse",
  "review.titleAt": "Analyse, tir {step}",
  "review.back": "Retour à la partie",
  "review.empty": "Vous n’avez pas tiré : il n’y a rien à analyser.",
  "review.luck": "Chance",
  "review.lucky": "+{hits} touches",
  "review.unlucky": "−{hits} touches",
  "review.figures.about":
    "La visée dit à quel point vos tirs approchaient la case la plus probable. La chance compte vos touches au-delà de la somme de vos probabilités. Le par est la moyenne du Commodore dans une telle partie.",
  "review.estimates": "Avec ces règles, les probabilités sont des estimations.",
  "review.par": "Par",
  "review.tooFew": "Trop peu pour juger la visée.",
  "review.hinted": "Une partie avec indices n’a pas de visée.",
  "review.gaveUp": "Seule une partie menée à son terme a une visée.",
  "review.timeline": "Vos tirs dans l’ordre",
  "review.showNumbers": "Afficher les chiffres",
  "review.hideNumbers": "Masquer les chiffres",
  "review.theirShots": "Comment on vous a traqué",
  "review.theyFired": {
    one: "L’adversaire a fait {count} tir.",
    other: "L’adversaire a fait {count} tirs.",
  },
  "review.hidden.well":
    "Bien cachée : votre flotte était plus loin des cases probables que {count} flottes au hasard sur 10.",
  "review.hidden.usual":
    "Votre flotte était à peu près aussi facile à trouver qu’une flotte au hasard.",
  "review.hidden.poorly":
    "Votre flotte était plus près des cases probables que {count} flottes au hasard sur 10. Les bords sont fouillés en dernier.",
  "review.step": "Tir {step} sur {total}, {entry}.",
  "review.wasLikeliest": "Il avait {chance} de chances.",
  "review.wasLessLikely": "Il avait {chance} ; l’étoile, {cell}, {bestChance}.",
  "review.inVolley": "Il est jugé sur ce que vous saviez avant sa salve.",
  "review.previous": "Tir précédent",
  "review.next": "Tir suivant",
  "review.failed": "Ce tir n’a pas pu être chargé. Vérifiez votre connexion.",
  "review.board": "La grille avant le tir {step}",
  "review.numbersNote":
    "Probabilités en pour cent avant ce tir. Votre case est cerclée, et la plus probable soulignée.",
  "review.chart": "Dispositions possibles, tir après tir",
  "review.chartSummary":
    "Avant votre premier tir : {first} ; avant le dernier : {last}. Les points sont des touches.",
  "review.chartStart": "tir 1",
  "review.everyShot": "Tous les tirs",
  "review.ask": "Ai-je bien visé ?",
  "tapTwice.title": "Toucher deux fois pour tirer",
  "tapTwice.about": "Le premier appui ne fait que viser",
  "tapTwice.again": "Appuyez encore pour tirer.",
  "review.aim": "visée",
  "review.wasLucky": "Vous avez eu de la chance.",
  "review.wasUnlucky": "Vous avez manqué de chance.",
  "review.line": "Votre visée, tir par tir",
  "review.weapon": "Les armes ne changent pas votre visée.",
  "verdict.likeliest": "La plus probable",
  "verdict.close": "Presque aussi probable",
  "verdict.fair": "Essai correct",
  "verdict.long-shot": "Peu probable",
  "verdict.impossible": "Ne pouvait pas toucher",
  "verdict.equalsBest": "Vous égalez votre record.",
  "verdict.shots": { one: "{count} tir.", other: "{count} tirs." },
  "verdict.par": "Le par est de {par}.",
  "verdict.weapon": "Une arme",
  "column.shot": "Tir",
  "column.shots": "Tirs",
  "column.chance": "Proba.",
  "column.likeliest": "Plus probable",
  "column.verdict": "Verdict",

  // The coach
  "coach.show": "Montrez-moi",
  "coach.retry": "Trouvez mieux",
  "coach.learn": "Apprendre à chasser",
  "coach.card": "{card} sur {total}",
  "coach.again": "Réessayer",
  "coach.previous": "Leçon précédente",
  "coach.next": "Leçon suivante",
  "coach.shot": "Tir {step}",
  "lesson.no-fit": "Vérifiez qu’un navire y tient",
  "lesson.no-fit.text":
    "Aucun navire ne tenait en {cell}. Le plus petit restant mesurait {length}.",
  "lesson.left-wounded": "Achevez le navire touché",
  "lesson.left-wounded.text":
    "Vous avez touché en {near}, puis tiré ailleurs. Restez jusqu’à le couler.",
  "lesson.misread-wounded": "Lisez vos touches",
  "lesson.misread-wounded.line":
    "Vos touches étaient alignées, et vous avez tiré à côté. Essayez d’abord les bouts.",
  "lesson.misread-wounded.corner":
    "Vous avez tiré en diagonale d’une touche. Les navires sont droits : visez à côté.",
  "lesson.misread-wounded.room":
    "Vous avez tiré du côté étroit d’une touche. Essayez là où il y a de la place.",
  "lesson.too-dense": "Espacez vos tirs",
  "lesson.too-dense.text":
    "Vous tiriez contre vos tirs manqués. Espacez : chaque navire mesurait au moins {length}.",
  "lesson.open-water": "Cherchez au large",
  "lesson.open-water.text":
    "Vous avez fouillé un recoin. Les navires sont plutôt là où il y a de la place.",
  "praise.heading": "Votre meilleur moment",
  "praise.sinking":
    "Une fois le {ship} trouvé en {cell}, vous l’avez coulé sans manquer.",
  "praise.run":
    "À partir de {cell}, {count} tirs de suite ont visé la case la plus probable, ou presque.",
  "praise.shot":
    "Votre meilleure visée était en {cell}, avec {chance} de chances de toucher.",
  "retry.task": "Vous avez tiré en {cell}. Choisissez une case plus probable.",
  "retry.found": "Oui !",
  "retry.better": "Mieux, pas parfait",
  "retry.worse": "Pas celle-là",
  "retry.known": "Essayez-en une autre",
  "retry.knownAt": "Vous saviez déjà ce qu’il y avait en {cell}.",
  "retry.chances": "{cell} avait {chance} de chances. Votre tir, {ownChance}.",
  "learn.intro":
    "Cinq façons de gagner en moins de tirs. Chacune a trois énigmes.",
  "learn.no-fit":
    "Un navire a besoin de place. Avant de tirer dans un trou, imaginez-y le plus petit qui reste, dans les deux sens.",
  "learn.left-wounded":
    "Après une touche, les cases voisines sont les meilleures de la grille. Restez-y jusqu’à ce que le navire coule.",
  "learn.misread-wounded":
    "Deux touches côte à côte montrent le sens du navire. Essayez d’abord les bouts de la ligne.",
  "learn.too-dense":
    "Un navire de 3 ne peut pas se glisser entre des tirs faits toutes les 3 cases. Quand les petits coulent, espacez davantage.",
  "learn.open-water":
    "Plus il y a de place autour d’une case, plus un navire a de façons de s’y trouver. Visez le milieu de la plus grande zone libre.",
  "learn.practise": "S’exercer",

  // Puzzles
  "puzzles.today": "Les trois du jour",
  "puzzles.rating": "cote d’énigmes",
  "puzzles.solvedToday": "réussies ce jour",
  "puzzles.history": "Votre cote est passée de {from} à {to}.",
  "puzzles.solvedOf": "Réussies du premier coup : {count} sur {total}.",
  "puzzles.more": "D’autres énigmes",
  "puzzles.tomorrow":
    "Tout le monde a les trois mêmes. D’autres arrivent demain.",
  "puzzle.title": "Énigme {number}",
  "puzzle.sure": "Trouvez le tir sûr",
  "puzzle.sure.task": "Choisissez une case qui cache forcément un navire.",
  "puzzle.sure.tip":
    "Voyez quels navires restent, et imaginez chaque endroit où ils tiennent. Cherchez la case inévitable.",
  "puzzle.best": "Le meilleur tir",
  "puzzle.best.task": "Choisissez la case la plus probable.",
  "puzzle.best.tip":
    "Imaginez chaque endroit où tiennent les navires restants. La meilleure case est celle où il en passe le plus.",
  "puzzle.corner": "Coincez le dernier",
  "puzzle.corner.misses": {
    one: "Coulez-le avec au plus {count} tir à l’eau.",
    other: "Coulez-le avec au plus {count} tirs à l’eau.",
  },
  "puzzle.corner.none": "Coulez-le maintenant sans rater.",
  "puzzle.corner.tip":
    "Ce navire esquive : il donne toujours la pire réponse pour vous. Tirez là où même un raté écarte assez de cachettes.",
  "puzzle.corner.more": {
    one: "Encore {count} raté permis.",
    other: "Encore {count} ratés permis.",
  },
  "puzzle.missAt": "{cell} : à l’eau",
  "puzzle.hitAt": "{cell} : touché !",
  "puzzle.right": "Oui, {cell} !",
  "puzzle.cornered": "Coincé !",
  "puzzle.wrong": "Pas {cell}",
  "puzzle.why.only": "Il n’y a qu’une cachette, et elle passe par {cell}.",
  "puzzle.why.all": { other: "Les {count} cachettes passent par {cell}." },
  "puzzle.why.some": {
    one: "{count} cachette sur {total} passe par {cell}.",
    other: "{count} cachettes sur {total} passent par {cell}.",
  },
  "puzzle.why.nowhere": "Aucune cachette ne passe par {cell}.",
  "puzzle.why.corner": {
    other: "Un raté en {cell} élimine {count} des {total} cachettes.",
  },
  "puzzle.why.forced": {
    one: "En tirant ici sur {cell}, le navire peut forcer {count} raté.",
    other: "En tirant ici sur {cell}, le navire peut forcer {count} ratés.",
  },
  "puzzle.why.both": "Les deux cachettes passent par {cell}.",
  "puzzle.why.room": { other: "Positions possibles sur {cell} : {count}." },
  "puzzle.why.fewer": { other: "{cell} n’en élimine que {count}." },
  "puzzle.numbers":
    "Chaque nombre dit de combien de façons les navires tiennent sur cette case. La dorée est la bonne.",
  "puzzle.numbers.misses":
    "Le navire peut être sur toute case numérotée : ce sont les ratés qu’il peut forcer si vous y tirez. L’or est juste.",
  "puzzle.cell": {
    one: "{cell}, {count} cachette",
    other: "{cell}, {count} cachettes",
  },
  "puzzle.cell.right": "{label}, bonne réponse",
  "puzzle.cell.misses": {
    one: "{cell}, {count} raté au pire",
    other: "{cell}, {count} ratés au pire",
  },
  "puzzle.unrated": "Vous l’avez déjà tentée : votre cote ne changera pas.",
  "puzzle.rating": "cote",
  "puzzle.next": "Énigme suivante",
  "puzzle.again": "Réessayer",
  "puzzle.result": "Voir le résultat",
  "puzzle.toLessons": "Retour aux leçons",
  "puzzle.solved": "réussie",
  "puzzle.failed": "ratée",
  "puzzle.open": "à faire",
  "puzzle.step.easy": "Facile",
  "puzzle.step.middle": "Moyen",
  "puzzle.step.hard": "Difficile",
  "puzzle.better": "C’était {cell}.",
  "puzzle.shown": "{cell} était juste",
  "puzzle.showCosts": "Voir la solution compte comme une erreur.",
  "puzzle.seeWhy": "Voir ce qu’aurait coûté chaque premier tir",
  "puzzle.space": "Espacez vos tirs",
  "puzzle.space.task": "Choisissez une case bien dégagée.",
  "puzzle.space.tip":
    "Peu de navires tiennent près d’un raté ou d’un bord. Tirez loin des deux.",

  // The ghost fleet
  "ghost.name": "Flotte fantôme",
  "ghost.about": "Elle se dérobe tant qu’elle peut",
  "ghost.opening": "Elle fuit sans mentir. Battez {count} tirs.",
  "ghost.places": {
    one: "Encore {count} cachette.",
    other: "Encore {count} cachettes.",
  },
  "ghost.manyPlaces": "Cachettes restantes : {amount}.",

  // The record
  "record.title": "Votre bilan",
  "record.streak": { one: "jour de suite", other: "jours de suite" },
  "record.longestStreak": "Plus longue série",
  "record.solo": "Chasses en solo, en tirs",
  "record.assisted": "{rules}, assisté",
  "record.progress": "Vos progrès",
  "record.trend":
    "{line} : vos {count} dernières victoires ont pris {recent} tirs en moyenne, et les {count} précédentes {earlier}.",
  "record.duels": "Duels",
  "record.unreadable":
    "Vos totaux ne peuvent pas être ouverts. Ils ont été laissés tels quels.",
  "record.best": "meilleure chasse classique",
  "record.custom": "Voyage et sur mesure",
  "record.all": "Tous les chiffres",
  "column.played": "Jouées",
  "column.won": "Gagnées",
  "column.lost": "Perdues",
  "column.best": "Record",
  "column.mean": "Moy.",
  "column.finished": "Terminé",
  "column.place": "Rang",
  "column.points": "Points",
  "column.hits": "Touches",
  "list.recent": "Parties récentes",
  "list.unfinished": "Vos parties en cours",
  "list.none": "Aucune.",
  "list.older": "Plus anciennes",
  "list.newest": "Plus récentes",
  "list.yourTurn": "À vous.",
  "list.theirTurn": "À l’adversaire.",
  "waits.heading": "Parties qui vous attendent",
  "waits.count": {
    one: "{count} partie vous attend",
    other: "{count} parties vous attendent",
  },
  "waits.turn": "À vous",
  "waits.fleet": "Placez votre flotte",
  "waits.rematch": "Revanche proposée",
  "waits.result": "Voir le résultat",
  "waits.invitation": "On vous défie",
  "waits.cancelled": "Annulée",
  "waits.duel": "Reprendre votre duel",
  "list.unreadable": "Une partie impossible à ouvrir",
  "list.started": "Commencée le {date}.",
  "list.soFar": {
    one: "{count} tir pour l’instant.",
    other: "{count} tirs pour l’instant.",
  },
  "list.notReady": "Votre flotte n’est pas prête.",
  "list.assisted": "Assistée.",

  // Settings, and what is stored
  "settings.title": "Réglages",
  "about.title": "À propos",
  "about.intro":
    "Ici, on joue gratuitement, sans compte, sans publicité et sans pistage.",
  "about.owner": "Qui s’en occupe",
  "about.report":
    "Chacun choisit son nom. Si l’un d’eux est offensant, envoyez le lien de sa page à :",
  "about.noContact":
    "Le responsable de ce site n’a indiqué aucun contact. La personne qui a créé un salon ou un défi peut en retirer un nom.",
  "stored.heading": "Ce qui est conservé",
  "stored.download": "Télécharger en JSON",
  "stored.yours": "Vos données",
  "stored.cookies":
    "Des cookies dans votre navigateur, {days} jours au plus : un nombre aléatoire qui le relie à vos parties, votre fuseau horaire, votre langue, vos derniers choix et le salon ou la file où vous êtes.",
  "stored.games":
    "Chaque partie, {days} jours après son dernier coup, ou {unplayed} si elle était à peine commencée.",
  "stored.player":
    "Vos totaux, visée, énigmes, étoiles, nom et amis, le type de navigateur de vos appareils liés et l’adresse des notifications si vous les avez demandées : chacun {days} jours après son dernier changement. Un solitaire commencé reste dans votre navigateur.",
  "stored.groups":
    "Votre nom et votre résultat dans un défi, {challenge} jours après sa création, et dans un salon, {room}. Ceux qui en ont le code peuvent les voir. Si vous effacez vos données, le résultat reste sans votre nom, avec une note indiquant que votre navigateur a eu son essai.",
  "stored.days":
    "Vos résultats des quinze derniers jours joués. Les amis avec qui vous comparez vos journées les voient, et qui a un de vos liens voit votre nom, vos tirs et votre visée de ce jour-là, pendant sept jours.",
  "stored.recovery":
    "Une empreinte de votre code de récupération, si vous en avez créé un, jusqu’à ce que vous le remplaciez ou l’effaciez.",
  "stored.counts":
    "Des décomptes anonymes, sans limite de durée : le nombre de parties par jour, les scores de la grille du jour et la difficulté de chaque énigme.",
  "stored.never":
    "Votre adresse réseau sert à limiter les requêtes et n’est pas enregistrée. Les notifications passent, chiffrées, par le service de votre navigateur.",
  "erase.link": "Effacer mes données",
  "erase.question": "Effacer vos données ?",
  "erase.outcome":
    "Vos parties, totaux, énigmes, amis, liens, code de récupération, défis et salons sont supprimés sur tous vos appareils, sans retour possible. Vos résultats dans les salons et défis des autres restent, sans votre nom. Des traces peuvent rester sur le disque du serveur et dans ses sauvegardes jusqu’à leur écrasement. Un ami garde son côté d’une partie avec vous, et vous abandonnez celles qui sont en cours. Une grille du jour, un défi ou une manche déjà commencés restent joués.",
  "erase.yes": "Oui, tout effacer",
  "erase.no": "Garder mes données",
  "erase.done": "Vos données ont été effacées.",

  // Help
  "help.basics":
    "Une flotte est cachée sur la grille, chaque navire à l’horizontale ou à la verticale. Tirez en appuyant sur une case, ou en saisissant la lettre de sa ligne et le numéro de sa colonne, comme B7. Touchez toutes les cases d’un navire pour le couler, et coulez-les tous en un minimum de tirs.",
  "help.hints": "Indices et analyses",
  "help.example": "Deux tirs à l’eau, une touche et un croiseur coulé",
  "help.hints.text":
    "Un indice montre la chance de chaque case. Votre visée dit à quel point vos tirs étaient proches des meilleurs. La chance y compte bien moins que dans le nombre de tirs : une partie est un bon signe, et la moyenne d’une semaine presque une preuve. C’est une estimation quand les navires ne se touchent pas et pour certaines flottes sur mesure. Une partie avec indices ou abandonnée n’a pas de visée. Le par est le score habituel du Commodore avec les mêmes règles ou, pour la grille du jour, sur cette flotte.",
  "help.ghost": "La flotte fantôme",
  "help.ghost.text":
    "Le fantôme déplace ses navires, mais ne ment jamais. Vous ne le touchez que s’il n’a plus de cachette : pas de chance en jeu. Sa flotte bouge, elle n’a donc pas d’empreinte. Il est dans Jouer, Solo.",
  "help.salvo": "Salve",
  "help.salvo.text":
    "Dans un duel en Salve, vous avez un tir par navire à flot. Appuyez sur des cases pour les choisir, à nouveau pour changer d’avis, ou saisissez-les séparées par des espaces. Feu les envoie ensemble, et vous apprenez chaque résultat.",
  "help.daily": "Du jour",
  "help.daily.text":
    "Chaque jour a une chasse, un solitaire et trois énigmes, les mêmes pour tous. Coulez la flotte, résolvez le solitaire ou tentez les trois énigmes, et votre série continue. La chasse donne un seul essai, sans indice. Les nouveaux jeux arrivent à minuit chez vous, ou à minuit UTC sans JavaScript. Une série survit à un jour manqué sur sept, marqué d’une ancre. Partagez votre journée : qui suit votre lien peut comparer ses journées aux vôtres.",
  "help.keyboard": "Au clavier",
  "help.challenges": "Partage et défis",
  "help.challenges.text":
    "Partager donne un lien qui permet à tous de suivre ou de revoir une partie, jusqu’à ce que vous le retiriez. Après une chasse en solo, vous pouvez défier les autres de couler la même flotte, ou en placer une vous-même sous Jouer. Chacun a un essai.",
  "help.proof": "Comment savoir que la flotte n’a jamais bougé ?",
  "help.proof.text":
    "Dès la première réponse, le menu ⋯ affiche l’empreinte de la flotte cachée. À la fin s’y ajoute une commande qui liste les navires et affiche cette même empreinte, ce qu’aucune autre flotte ne ferait. Avec JavaScript, votre navigateur le vérifie et vous alerte en cas d’échec.",
  "help.people": "Jouer avec d’autres",
  "help.people.text":
    "Envoyez un lien à un ami, partagez cet appareil ou affrontez qui attend. Si votre temps s’écoule, vous perdez, sauf si vous n’avez pas encore tiré. Sans pendule, vous pouvez réclamer la victoire après trois jours d’absence.",
  "help.keyboard.text":
    "Tapez une case, comme B7, puis Entrée. Ou atteignez la grille avec Tab, bougez avec les flèches et tirez avec Entrée. Sans JavaScript, choisissez « Saisir une case » dans le menu ⋯.",
  "help.puzzles": "Énigmes",
  "help.puzzles.text":
    "Une énigme est une position d’une vraie partie, où un tir est démontrablement juste. Seul votre premier essai change votre cote, et voir la solution compte comme un échec. Les duels ne sont pas cotés.",
  "help.rooms": "Une classe ou une fête",
  "help.rooms.text":
    "Choisissez « Un groupe » sous Jouer, et montrez le code. Tous chassent la même flotte en même temps, et les points s’ajoutent au fil des manches. Ces parties ne comptent pas dans votre bilan.",
  "help.placing": "Cacher votre flotte",
  "help.placing.text":
    "Avant un duel, faites glisser vos navires ou mélangez-les. Touchez le navire doré pour le tourner. Dites ensuite que vous êtes prêt.",
  "help.characters": "Les cinq personnages",
  "help.characters.text":
    "Le Cadet tire au hasard, le Bosco avec méthode. Le Lieutenant et le Commodore tirent là où un navire est le plus probable. L’Amiral se cache bien, en plus. Aucun ne voit vos navires.",
  "help.weapons": "Armes",
  "help.weapons.text":
    "Dans un duel avec armes, quatre tirs ratés en chargent une. Le raid aérien frappe un X de neuf cases. La torpille suit une rangée depuis la gauche jusqu’à un navire ou un rocher. Choisissez l’arme, touchez une case pour voir ce qu’elle couvre, puis touchez-la encore pour tirer.",

  // Error pages
  "error.missing": "Absent de la carte",
  "error.tooFast": "Ralentissez un peu",
  "error.ours": "Un problème est survenu",
  "error.passing": "Veuillez réessayer",
  "error.other": "Cela n’a pas marché",
  "error.retry": "Réessayer",
  "error.games": "Vos parties",

  // The results of a challenge or a round
  "finale.podium": "Podium",
  "finale.shots": { one: "{count} tir", other: "{count} tirs" },
  "finale.hits": { one: "{count} touche", other: "{count} touches" },
  "finale.map": "La flotte, et où l’on a cherché",
  "finale.mapNote": "Chaque nombre dit combien ont tiré là pour rien.",
  "finale.cell": {
    one: "{cell}, {count} tir manqué ici",
    other: "{cell}, {count} tirs manqués ici",
  },
  "finale.mean": {
    one: "Il a fallu {count} tir en moyenne pour la couler.",
    other: "Il a fallu {count} tirs en moyenne pour la couler.",
  },

  // Rooms
  "room.title": "Salon {code}",
  "room.about":
    "Tout le monde chasse la même flotte. Le moins de tirs l’emporte.",
  "room.name": "Votre nom, visible de tout le salon",
  "room.nameGiven": "Dans ce salon, un nom vous est attribué.",
  "room.join": "Rejoindre",
  "room.invite": "Rejoignez la partie",
  "room.locked": "Le salon est fermé",
  "room.empty": "Les noms s’affichent ici au fil des arrivées.",
  "room.joined": {
    one: "{count} joueur est là.",
    other: "{count} joueurs sont là.",
  },
  "room.players": { one: "{count} joueur", other: "{count} joueurs" },
  "room.share": "Envoyer le lien",
  "room.in": "Vous y êtes !",
  "room.wait": "Gardez cette page ouverte. L’hôte lance la manche.",
  "room.start": "Lancer",
  "room.next": "Manche suivante",
  "room.round": "Manche {round}",
  "room.go": "Manche {round} : partez !",
  "room.finished": {
    one: "{count} sur {total} a terminé.",
    other: "{count} sur {total} ont terminé.",
  },
  "room.fewest": "Le moins de tirs l’emporte.",
  "room.race": "Voir la course",
  "room.back": "Retour au salon",
  "room.yourHunt": "Aller à votre grille",
  "room.playToo": "Jouer aussi",
  "room.end": "Finir la manche",
  "room.end.question": "Finir la manche maintenant ?",
  "room.end.outcome":
    "Les autres s’arrêtent là, et sont classés selon leurs touches.",
  "room.wins": "{name} gagne la manche {round}",
  "room.winner": "{name} gagne au général !",
  "room.tie": "Égalité dans la manche {round}",
  "room.over": "Personne n’a tiré à la manche {round}.",
  "room.place": "Vous êtes à la place {place} sur {total}.",
  "room.after": {
    one: "Points après {count} manche",
    other: "Points après {count} manches",
  },
  "room.everybody": "Voir tout le monde",
  "room.download": "Télécharger les résultats",
  "room.column": "{figure} à la manche {round}",
  "room.manage": "Gérer",
  "room.lock": "Fermer le salon : plus personne n’entre",
  "room.generatedNames": "Noms attribués uniquement",
  "room.removeAbout":
    "Cette personne reste dehors et ne marque rien dans la manche en cours. Vous pourrez la réadmettre. Verrouillez le salon pour qu’elle ne revienne pas sous une autre identité.",
  "room.limits":
    "Un salon accueille {players} joueurs et {rounds} manches, et reste {days} jours. Chaque manche rapporte un point, plus un par autre joueur qui n’a pas fait mieux.",
  "room.yours": "Vos salons",
  "room.lock.state": "Plus personne ne peut entrer.",
  "room.go.as": "Vous êtes {name}.",
  "room.removedPlayers": { other: "Sortis : {count}" },
  "room.readmit": "Réadmettre",
  "room.axes": "Nommer les cases (x, y) et tirer en les saisissant",
  "room.andMore": { other: "et {count} de plus" },
  "room.shotsNeeded": "Tirs pour couler la flotte",
  "room.mean": {
    one: "moyenne {mean} ({count} joueur)",
    other: "moyenne {mean} ({count} joueurs)",
  },
  "room.nobodySank": "personne ne l’a coulée",
  "room.welcome": "Pour la prochaine manche : {names}",
  "room.view.round": "Cette manche",
  "room.view.overall": "Général",
  "room.view.fleet": "La flotte",
  "room.pointsOf": { one: "{count} point", other: "{count} points" },
  "room.turned": "Chacun l’avait tournée ou retournée à sa façon.",
  "room.tieOverall": "Égalité au général !",
  "room.called": "La manche a commencé. Venez !",
  "room.hasFinished": "La salle est terminée. Voir qui a gagné",
  "room.finish": "Terminer",
  "room.finish.question": "Terminer la salle ?",
  "room.finish.outcome":
    "Tout le monde voit qui gagne au général, et il n’y a plus de manche.",
  "room.finish.yes": "Montrer qui gagne",
  "room.meanOfSome": "moyenne {mean} (seulement {count} sur {total} ont fini)",

  // For teachers
  "teachers.title": "Pour les enseignants",
  "teachers.intro":
    "Deux séances d’environ 40 minutes. Projetez un salon, et les élèves le rejoignent avec son code : sans compte et, via Gérer, sans vrais noms. Chacun voit la flotte tournée ou en miroir : copier sur son voisin aide peu.",
  "teachers.coordinates": "Les coordonnées, dès 7 ans environ",
  "teachers.coordinates.first":
    "Montrez la mer 6×6, où (1, 1) est en bas à gauche. Les élèves annoncent un couple, vers la droite puis vers le haut, et vous le saisissez. Après chaque touche, demandez les couples voisins.",
  "teachers.coordinates.second":
    "Ouvrez une salle et jouez une manche par deux : l’un montre une case, l’autre saisit son couple.",
  "teachers.coordinates.third":
    "À la fin de la manche, montrez la flotte. Les élèves notent les couples aux deux bouts de chaque navire.",
  "teachers.coordinates.fourth":
    "Échangez les rôles et lancez la manche suivante. Regardez ensuite les points et appuyez sur « Terminer » pour voir les gagnants.",
  "teachers.probability": "Les probabilités, dès 11 ans environ",
  "teachers.probability.first":
    "Jouez une manche classique sans conseil, et notez la moyenne. Tirer au hasard demande environ 95 tirs.",
  "teachers.probability.second":
    "Un navire de cinq peut se placer de 120 façons. Faites compter celles qui couvrent un coin (2) et une case centrale (10). Puis montrez-les.",
  "teachers.probability.third":
    "Un tir raté au centre laisse 110 façons. Demandez quels nombres baissent et où tirer ensuite. Touchez des cases pour ajouter des ratés.",
  "teachers.probability.fourth":
    "Avec les cinq navires, il y a trop de façons pour compter à la main : les cases donnent des chances, 8 % dans un coin et 21 % au centre.",
  "teachers.open": "Ouvrir un salon",
  "teachers.board": "Montrer la grille",
  "teachers.noRoom":
    "Ouvrez d’abord une salle, avec le bouton de l’étape précédente.",
  "teachers.probability.fifth":
    "Jouez une seconde manche et comparez les deux graphiques et leurs moyennes. La classe a-t-elle progressé, ou la flotte était-elle plus facile ? Comment le savoir ?",
  "teachers.more": "Autres idées",
  "teachers.more.hide":
    "Cachez vous-même une flotte et donnez son code à la classe, qui la cherchera quand elle veut.",
  "teachers.more.print":
    "Pour un cours sans écran, imprimez un solitaire depuis son menu ⋯. Il tient sur une feuille.",
  "teachers.another": "Ouvrir un autre salon",

  // Refusals
  "refused.malformed_request.form": "Le formulaire est arrivé incomplet.",
  "refused.malformed_request.address": "L’adresse de la requête est illisible.",
  "refused.cross_site":
    "Ce formulaire venait d’un autre site : il n’a pas été pris en compte.",
  "refused.method_not_allowed":
    "Cette adresse ne répond qu’aux requêtes {allow}.",
  "refused.request_timeout":
    "Le formulaire a mis trop de temps à arriver. Rien n’a changé : réessayez.",
  "refused.body_too_large":
    "Ce formulaire dépasse 4 Kio, bien plus qu’il n’en faut pour un coup.",
  "refused.address_too_long":
    "Cette adresse dépasse 4 Kio. Aucune page de ce site n’en a une aussi longue.",
  "refused.unsupported_body":
    "Envoyez les champs comme un formulaire : application/x-www-form-urlencoded.",
  "refused.rate_limited.requests":
    "Trop de requêtes viennent de votre réseau. Réessayez dans {seconds} s.",
  "refused.rate_limited.games":
    "Trop de nouvelles parties viennent de votre réseau. Réessayez dans {seconds} s.",
  "refused.rate_limited.gamesToday":
    "Trop de nouvelles parties sont venues de votre réseau aujourd’hui. Réessayez dans {hours} h.",
  "refused.not_found.page":
    "Il n’y a pas de page à cette adresse. Vérifiez que le lien est complet.",
  "refused.not_found.game":
    "Cette partie n’existe pas dans ce navigateur. Une partie ne s’ouvre que là où elle a commencé, et reste {days} jours après son dernier coup.",
  "refused.not_found.elsewhere":
    "Cette partie n’est pas dans ce navigateur. Si un ami vous a envoyé son adresse, demandez-lui un lien d’invitation. Si c’est la vôtre, ouvrez-la là où vous l’avez commencée et autorisez les cookies de ce site.",
  "refused.not_found.no_cookie":
    "Ce navigateur n’a envoyé aucun cookie. Sans compte, c’est un cookie qui dit quelle partie est la vôtre : autorisez les cookies de ce site.",
  "refused.not_found.invitation":
    "Cette invitation est mal saisie, retirée ou expirée. Demandez un nouveau lien à votre ami.",
  "refused.not_found.events": "Seule une partie avec un ami a des événements.",
  "refused.invalid_cell.empty": "Aucune case indiquée. Allez de A1 à {to}.",
  "refused.invalid_cell.no_row":
    "Il manque à {text} une lettre de ligne. Allez de A1 à {to}.",
  "refused.invalid_cell.no_column":
    "Il manque à {text} un numéro de colonne. Allez de A1 à {to}.",
  "refused.invalid_cell.row_off_board":
    "Il n’y a pas de ligne {text}. Allez de A1 à {to}.",
  "refused.invalid_cell.column_off_board":
    "Il n’y a pas de colonne {text}. Allez de A1 à {to}.",
  "refused.invalid_cell.several_cells":
    "Cela fait plus d’une case. Allez de A1 à {to}.",
  "refused.invalid_cell.too_long":
    "C’est trop long pour une case. Allez de A1 à {to}.",
  "refused.invalid_cell.unreadable":
    "Une case, c’est une lettre et un nombre. Allez de A1 à {to}.",
  "refused.invalid_cell.foreign_row":
    "Il n’y a pas de ligne {letter}. Utilisez les lettres au bord de la grille.",
  "refused.invalid_cell.twice": "{cell} est deux fois dans la salve.",
  "refused.invalid_cell.volley": {
    one: "Cette salve compte {count} case, et vous en avez choisi {given}.",
    other: "Cette salve compte {count} cases, et vous en avez choisi {given}.",
  },
  "refused.invalid_field.choice":
    "« {field} » doit valoir l’un de : {expected}.",
  "refused.invalid_field.ships":
    "Donnez la longueur de chaque navire par un nombre à partir de 1, comme 5, 4, 3, 3, 2.",
  "refused.invalid_field.too_many_ships":
    "Une flotte compte au plus {count} navires.",
  "refused.invalid_field.ship_too_long":
    "Un navire de {length} ne tient pas sur une grille de {size}×{size}.",
  "refused.invalid_field.cannot_fit":
    "Ces navires ne tiennent pas sur une grille de {size}×{size}. Prenez-en moins, de plus courts, ou une grille plus grande.",
  "refused.invalid_field.crowded":
    "Ces navires sont trop à l’étroit sur une grille de {size}×{size} pour être placés équitablement. Prenez-en moins, de plus courts, ou une grille plus grande.",
  "refused.invalid_field.number":
    "« {field} » doit être un entier dans l’intervalle {expected}.",
  "refused.invalid_field.length":
    "« {field} » peut compter au plus {expected} caractères.",
  "refused.invalid_field.repeated": "« {field} » a été envoyé plusieurs fois.",
  "refused.invalid_field.file":
    "« {field} » doit être du texte, pas un fichier.",
  "refused.invalid_field.cursor":
    "« before » n’est pas une position de cette liste.",
  "refused.already_fired.hit": "{cell} a déjà touché.",
  "refused.already_fired.miss": "{cell} était déjà à l’eau.",
  "refused.known_empty": "{cell} borde un navire coulé : elle est vide.",
  "refused.game_over": "La partie est terminée.",
  "refused.game_over.round":
    "La manche s’est terminée avant l’arrivée de ce tir.",
  "refused.game_over.time":
    "Le temps s’est écoulé avant l’arrivée de ce tir. La partie est finie.",
  "refused.game_not_over.review": "L’analyse vient après la fin de la partie.",
  "refused.game_not_over.rematch":
    "La revanche vient après la fin de la partie.",
  "refused.game_not_over.leave":
    "On ne peut partir qu’après la fin de la partie.",
  "refused.not_started": "Les deux flottes doivent d’abord être prêtes.",
  "refused.not_started.round": "Aucune manche n’a encore commencé.",
  "refused.not_your_turn": "Ce n’est pas encore votre tour.",
  "refused.no_hints.duel": "Il n’y a pas d’indice en duel.",
  "refused.no_hints.here": "Il n’y a pas d’indice dans ce type de partie.",
  "refused.invalid_field.ghost":
    "La flotte fantôme se chasse en solo, en Classique ou en Escarmouche.",
  "refused.no_challenge.ghost":
    "Le fantôme n’a pas de flotte fixe dont faire un défi.",
  "refused.no_challenge.duel":
    "Seule la flotte d’une chasse en solo peut devenir un défi.",
  "refused.no_challenge.tooMany":
    "Vous avez déjà {count} défis, le maximum par joueur.",
  "refused.no_challenge.own":
    "C’est votre propre défi : vous connaissez la flotte.",
  "refused.no_challenge.closed": "Ce défi est clos ou complet.",
  "refused.game_not_over.challenge": "Le défi vient après la fin de la partie.",
  "refused.game_not_over.round":
    "Une manche est en cours. Finissez-la d’abord.",
  "refused.game_not_over.race":
    "Vous pourrez créer un défi avec cette flotte à la fin de la manche.",
  "refused.not_found.challenge":
    "Aucun salon ni défi n’a ce code. Il compte six lettres et chiffres : vérifiez-les.",
  "refused.not_found.owner":
    "Seul l’auteur du défi peut le faire, dans le navigateur qui l’a créé.",
  "refused.not_found.watch":
    "Ce lien a été retiré, ou il est erroné ou expiré.",
  "refused.not_found.daily": "Cette grille n’est pas encore sortie.",
  "refused.not_found.day":
    "Ce lien a expiré ou a été retiré. Le lien d’une journée dure sept jours.",
  "refused.rate_limited.guesses":
    "Trop de codes erronés viennent de votre réseau. Réessayez dans {seconds} s.",
  "refused.rate_limited.stored":
    "Trop de noms et de liens d’appareil sont venus de votre réseau aujourd’hui. Réessayez dans {hours} h.",
  "refused.rate_limited.recoveries":
    "Trop de codes de récupération viennent de votre réseau. Réessayez dans {seconds} s.",
  "refused.fleet_fixed.ready": "Votre flotte est prête et ne peut plus bouger.",
  "refused.fleet_fixed.solo": "En solo, vous n’avez pas de flotte à placer.",
  "refused.illegal_placement.off_board":
    "En {cell} {direction}, le {ship} sortirait de la grille.",
  "refused.illegal_placement.overlaps":
    "En {cell} {direction}, le {ship} chevaucherait le {other}.",
  "refused.illegal_placement.touches":
    "En {cell} {direction}, le {ship} toucherait le {other}, ce qui est interdit ici.",
  "refused.own_invitation":
    "C’est votre propre invitation. Envoyez le lien à votre ami, qui prendra l’autre place.",
  "refused.too_soon.claim":
    "Vous pouvez réclamer une partie sans pendule quand l’adversaire vous a fait attendre {days} jours.",
  "refused.too_soon.reaction":
    "Attendez quelques secondes avant d’en dire plus.",
  "refused.too_many_devices": {
    other:
      "Un joueur peut avoir {count} appareils au plus. Déconnectez-en d’abord.",
  },
  "refused.invalid_field.name": "Un nom compte au plus {count} caractères.",
  "refused.invalid_field.ships_multiplied":
    "Écrivez chaque navire à part : pour deux navires de 3, écrivez 3, 3.",
  "refused.invalid_field.ships_fraction":
    "La longueur d’un navire est un nombre entier. Séparez-les par des virgules : 4, 3, 2.",
  "refused.invalid_field.endpoint":
    "Le champ « endpoint » doit être une adresse https du service push d’un navigateur.",
  "refused.invalid_field.push_key":
    "Le champ « {field} » doit être cette clé d’un abonnement push, en base64url.",
  "refused.invalid_field.recovery":
    "Un code de récupération a {count} lettres et chiffres, sans voyelle, ni 0 ni 1. Vérifiez-le.",
  "refused.invalid_field.name_taken":
    "Ce nom, ou un nom qui lui ressemble, est déjà pris ici. Ajoutez une initiale, ou choisissez-en un autre.",
  "refused.invalid_field.name_blank":
    "Ce nom est invisible. Mettez au moins une lettre, un chiffre ou un symbole.",
  "refused.not_found.link":
    "Ce lien est mal saisi, utilisé, remplacé ou vieux de plus de {minutes} minutes. Créez-en un autre sur votre autre appareil.",
  "refused.not_found.puzzle":
    "Cette énigme n’existe pas. Elles vont de 1 à {last}.",
  "refused.not_found.friend":
    "Cette personne n’est pas parmi vos amis. Envoyez-lui un lien pour jouer.",
  "refused.not_found.recovery":
    "Personne n’a ce code. Il est peut-être mal saisi, ou remplacé par un plus récent.",
  "refused.not_found.room":
    "Aucun salon n’a ce code. Il est mal saisi, ou le salon n’existe plus : il reste {days} jours.",
  "refused.not_found.host":
    "Seul l’hôte peut le faire, dans le navigateur qui a ouvert le salon.",
  "refused.not_found.signedOut":
    "Ce navigateur a été déconnecté : il n’a plus cette partie. Vos autres appareils l’ont toujours.",
  "refused.seat_taken":
    "Quelqu’un a déjà pris cette place. Demandez un nouveau lien à votre ami.",
  "refused.seat_taken.perhaps_yours":
    "Quelqu’un a déjà pris cette place. Si c’était vous, dans un autre navigateur ou une messagerie, continuez là-bas, ou associez cet appareil depuis les Réglages là-bas. Sinon, demandez un nouveau lien.",
  "refused.seat_taken.locked":
    "L’hôte a fermé ce salon. Demandez-lui de l’ouvrir.",
  "refused.seat_taken.full":
    "Ce salon est complet : il accueille {count} joueurs.",
  "refused.seat_taken.day":
    "Ce lien ne peut pas vous rendre amis, mais vous pouvez jouer.",
  "refused.seat_taken.dayFull":
    "Ce lien ou une liste d’amis est au complet, mais vous pouvez jouer.",
  "refused.seat_taken.removed":
    "L’hôte vous a fait sortir du salon. Lui seul peut vous laisser revenir.",
  "refused.no_rematch.solo": "Il n’y a pas de revanche en solo.",
  "refused.no_rematch.left": "Votre ami a quitté cette partie.",
  "refused.no_rematch.expired":
    "Cette revanche n’est plus conservée. Lancez une nouvelle partie.",
  "refused.game_changed.begun":
    "La bataille a commencé entre-temps : elle ne peut plus être annulée.",
  "refused.game_changed.rematch":
    "Votre ami a déjà accepté et attend. Allez à la revanche pour la jouer ou l’annuler.",
  "refused.game_changed.puzzle":
    "L’énigme avait avancé : cet appui n’a pas compté.",
  "refused.game_changed.round":
    "Le salon est passé à une autre manche : cet appui n’a pas compté.",
  "refused.already_played":
    "Vous avez déjà joué la grille du jour. Une autre arrive demain.",
  "refused.already_played.challenge":
    "Vous avez déjà eu votre unique essai pour ce défi.",
  "refused.already_played.round":
    "Vous avez déjà joué cette manche. Vous pourrez entrer quand elle sera finie.",
  "refused.too_many_games":
    "Vous avez {count} parties en cours. Finissez-en ou abandonnez-en une avant d’en lancer une autre.",
  "refused.too_many_games.invitations":
    "Cet ami a déjà {count} de vos invitations en attente, le maximum. Annulez-en une ou attendez sa réponse.",
  "refused.too_many_games.rooms":
    "Vous êtes dans {count} salons, le maximum par joueur.",
  "refused.too_many_games.rounds":
    "Un salon compte {count} manches au plus. Ouvrez-en un autre pour continuer.",
  "refused.cookie_needed":
    "Ce navigateur n’a envoyé aucun cookie. Sans compte, c’est un cookie qui dit quelle partie est la vôtre : autorisez les cookies de ce site.",
  "refused.damaged_record":
    "Un enregistrement est abîmé et ne peut pas être ouvert. Il a été laissé tel quel, et vous pouvez lancer une nouvelle partie.",
  "refused.newer_record":
    "Un enregistrement vient d’une version plus récente, que ce serveur ne peut pas ouvrir. Il a été laissé tel quel, et vous pouvez lancer une nouvelle partie.",
  "refused.internal_error":
    "L’erreur vient de nous et a été consignée. Vos parties sont intactes : réessayez.",
  "refused.store_unavailable.read":
    "La base des parties ne répond pas. Votre partie est intacte : réessayez dans un instant.",
  "refused.store_unavailable.write":
    "La base des parties ne répond pas. Votre coup a peut-être été enregistré : réessayez dans un instant, il ne comptera qu’une fois.",
  "refused.busy.queue":
    "Trop de requêtes attendent pour cette partie. Réessayez dans un instant.",
  "refused.busy.stopping":
    "Le serveur redémarre. Rien n’a changé : réessayez dans un instant.",
  "refused.busy.solver":
    "Le calculateur est pris par d’autres parties. Rien n’est perdu : réessayez dans quelques secondes.",
  "refused.busy.streams": "Trop de parties en direct sont ouvertes. Réessayez.",
  "refused.busy.player":
    "Cet appareil vient d’être associé ou déconnecté. Réessayez.",
  "refused.no_challenge.takenDown":
    "Le responsable de ce site a retiré ce défi.",
  "refused.no_challenge.daily":
    "C’est une flotte du jour, et votre partie figure déjà dans deux autres défis.",
  "refused.no_challenge.sealed":
    "Vous avez abandonné cette grille : sa flotte reste secrète jusqu’à ce que son jour soit fini partout.",
  "refused.not_found.solitaire":
    "Ce n’est pas un solitaire à solution unique. Vérifiez que le lien est complet.",
  "refused.not_charged": {
    one: "Il manque {count} tir raté pour charger l’arme.",
    other: "Il manque {count} tirs ratés pour charger l’arme.",
  },
  "refused.not_charged.no_weapon": "Cette partie n’a pas cette arme.",
  "refused.already_fired.weapon":
    "De là, elle n’atteindrait aucune case libre.",
  "refused.known_empty.rock": "{cell} est un rocher.",
  "refused.illegal_placement.rock":
    "En {cell} {direction}, le {ship} serait sur un rocher.",
  "refused.not_found.mission":
    "Cette mission n’existe pas. Elles vont de 1 à {last}.",
  "refused.not_started.mission":
    "La mission {number} est fermée. Finissez d’abord la précédente.",
  "refused.invalid_cell.pair":
    "Saisissez deux nombres, vers la droite puis vers le haut, comme 3, 4.",
  "refused.invalid_cell.pair_off_board":
    "({x}, {y}) est hors de la mer. Prenez de 1 à {size}, comme 3, 4.",
  "refused.invalid_cell.mark":
    "« {mark} » n’est pas sur cette grille et a été ignoré.",
  "refused.invalid_field.bent_wreck":
    "L’épave {mark} est coudée et a été ignorée. Les navires sont droits.",
  "refused.invalid_field.marked_twice":
    "{mark} a déjà une autre marque et a été ignoré.",
  "refused.invalid_field.no_such_ship":
    "{mark} mesure {length}, mais aucun navire restant. Marquez d’abord toutes les touches du navire, ou saisissez ses deux extrémités ci-dessous.",
  "refused.game_over.room": "Cette salle est terminée.",

  // Today
  "today.title": "Du jour",
  "today.description":
    "Une chasse, un solitaire et trois énigmes, nouveaux chaque jour et les mêmes pour tous.",
  "today.brief": "Chasse, solitaire, énigmes",
  "today.keep": {
    one: "Gardez votre série de {count} jour",
    other: "Gardez votre série de {count} jours",
  },
  "today.hunt": "Chasse",
  "today.hunt.about": "Une flotte pour tous, un seul essai",
  "today.hunt.play": "Jouer la chasse",
  "today.solitaire": "Solitaire",
  "today.solitaire.play": "Jouer au solitaire",
  "today.puzzles": "Trois énigmes",
  "today.puzzles.about": "Une minute chacune",
  "today.puzzles.play": "Jouer les énigmes",
  "today.solved": "{count} sur {total}.",
  "today.gotAway": "La flotte s’est échappée.",
  "today.allDone": "C’est tout pour aujourd’hui. À demain !",
  "day.title": "Bataille navale nº {number}",
  "day.figures": "{shots}, visée {aim}",
  "day.share": "Partager ma journée",
  "day.invite":
    "Partagez votre journée avec vos proches pour voir ici les résultats de chacun.",
  "day.friends": "Amis aujourd’hui",
  "day.played": { one: "{names} a joué", other: "{names} ont joué" },
  "day.others": { other: "{count} autres" },
  "day.nobody": "Aucun de vos amis n’a encore joué.",
  "day.finishToSee": "Terminez un jeu du jour pour voir leurs résultats.",
  "day.best": "Le meilleur score parmi vos amis pour l’instant !",
  "day.place": "Place nº {rank} parmi vos amis pour l’instant.",
  "day.withdraw": "Retirer mes liens",
  "day.withdrawn":
    "Les liens que vous avez partagés ne marchent plus. Vos amis restent.",
  "week.heading": "Meilleure visée de la semaine",
  "week.leads": "Meilleure visée de la semaine : {names}",
  "week.how": "Coulez trois flottes du jour cette semaine pour être classé.",
  "week.last": "Vainqueur de la semaine dernière : {names}.",
  "week.days": "Jours",
  "streak.anchor": "Manqué, mais votre série a tenu",
  "dayLink.sank": { other: "{name} a coulé la flotte du jour en {count} tirs" },
  "dayLink.plays": "{name} vous invite aux jeux du jour",
  "dayLink.sameFleet": "Vous avez la même flotte, et un seul essai.",
  "dayLink.otherDay":
    "Ce lien est celui du {date}. Aujourd’hui, vous avez une autre flotte.",
  "dayLink.thatDay": "S’entraîner sur la flotte de ce jour-là",
  "dayLink.compare": "Jouer et comparer",
  "dayLink.shares":
    "Vous et {name} devenez amis, et voyez le nom et les résultats du jour l’un de l’autre. Chacun peut y mettre fin.",
  "dayLink.justPlay": "Juste jouer",
  "dayLink.own":
    "C’est votre lien. Qui le suit peut choisir de comparer ses journées avec vous.",

  // Solitaire
  "solitaire.title": "Solitaire",
  "solitaire.total": "Solitaires résolus",
  "solitaire.task":
    "Chaque nombre compte les cases de navire de sa ligne. Aucun ne se touche.",
  "solitaire.rules":
    "Trouvez la flotte. Chaque nombre compte les cases de navire de sa rangée ou colonne. Les navires sont droits et ne se touchent jamais, même par un coin. Nul besoin de deviner.",
  "solitaire.key":
    "Les vagues sont de l’eau. Les marques de départ sont des indices.",
  "solitaire.taps":
    "Touchez une fois pour l’eau, deux pour un navire, ou glissez le long d’une ligne. Touchez un nombre pour remplir sa ligne d’eau.",
  "solitaire.hold": "Un appui long ou un clic droit marque aussitôt un navire.",
  "solitaire.ticks": "Cochez les cases des navires, puis appuyez sur Vérifier.",
  "solitaire.level.easy": "Facile",
  "solitaire.level.medium": "Moyen",
  "solitaire.level.hard": "Difficile",
  "solitaire.level.expert": "Expert",
  "solitaire.new": "Nouvelle grille : {level}",
  "solitaire.more": "Plus de solitaires",
  "solitaire.another": "Un autre",
  "solitaire.harder": "Un plus dur",
  "solitaire.undo": "Annuler",
  "solitaire.redo": "Rétablir",
  "solitaire.easyFirst": "Vous débutez ? Essayez un facile",
  "solitaire.carryOn": "Reprendre celui en cours",
  "solitaire.check": "Vérifier",
  "solitaire.fill": "Remplir",
  "solitaire.rubOut": "Effacer",
  "solitaire.clear": "Vider la mer",
  "solitaire.print": "Imprimer",
  "solitaire.solved": "Résolu !",
  "solitaire.time": "Temps {time}.",
  "solitaire.noHints": "Sans indice.",
  "solitaire.hints": { one: "{count} indice.", other: "{count} indices." },
  "solitaire.notYet": "Pas encore",
  "solitaire.wrongFleet":
    "Le compte y est, mais des navires se touchent ou ne sont pas ceux de la flotte.",
  "solitaire.cell": "{cell}, {piece}",
  "solitaire.cell.given": "{cell}, {piece}, donné",
  "solitaire.piece.blank": "vide",
  "solitaire.piece.water": "eau",
  "solitaire.piece.ship": "navire",
  "solitaire.piece.boat": "canot",
  "solitaire.piece.middle": "milieu",
  "solitaire.piece.top": "bout du haut",
  "solitaire.piece.bottom": "bout du bas",
  "solitaire.piece.left": "bout gauche",
  "solitaire.piece.right": "bout droit",
  "solitaire.row": "Rangée {row}",
  "solitaire.column": "Colonne {column}",
  "solitaire.line.open": "{line} : {found} sur {count}",
  "solitaire.line.met": "{line} : {found} sur {count}, complète",
  "solitaire.line.over": "{line} : {found} sur {count}, trop",
  "solitaire.look.row": "Voyez cette rangée",
  "solitaire.look.column": "Voyez cette colonne",
  "solitaire.look.squares": "Regardez ici",
  "solitaire.look.ship": "Pensez au {ship}",
  "solitaire.look.mistake": "Il y a une erreur",
  "solitaire.why.mistake":
    "Ce que vous avez mis dans les cases dorées est faux.",
  "solitaire.why.full-line":
    "Il ne lui manque aucune case de navire : le reste est de l’eau.",
  "solitaire.why.needed-line":
    "Il lui faut toutes les cases restantes : ce sont des navires.",
  "solitaire.why.end-piece":
    "C’est un bout de navire. Il continue du côté plat.",
  "solitaire.why.middle-piece":
    "C’est un milieu de navire, et il n’a qu’un sens possible.",
  "solitaire.why.around":
    "Les navires ne se touchent pas : il y a de l’eau autour.",
  "solitaire.why.longest-run":
    "Aucun navire restant ne dépasse {length} : celui-ci s’arrête là.",
  "solitaire.why.only-place":
    "La longueur {length} ne tient pas ailleurs : les cases dorées sont un navire.",
  "solitaire.why.shared-square":
    "Il va forcément dans le doré. Trouvez une case toujours couverte.",
  "solitaire.why.touched-square":
    "Il va forcément dans le doré. Une case qui le touche toujours est de l’eau.",
  "solitaire.why.no-room":
    "Aucun navire restant ne tient ici : c’est de l’eau.",
  "solitaire.why.crowded-line":
    "Un navire sur la case dorée priverait cette ligne de place. C’est donc de l’eau.",
  "solitaire.why.if-ship":
    "Si la case dorée était un navire, cette ligne serait fausse.",
  "solitaire.why.if-water":
    "Si la case dorée était de l’eau, cette ligne serait fausse.",
  "solitaire.why.if-ship-fleet":
    "Si la case dorée était un navire, la flotte ne tiendrait pas.",
  "solitaire.why.if-water-fleet":
    "Si la case dorée était de l’eau, la flotte ne tiendrait pas.",
  "solitaire.why.given-away":
    "Il n’y a pas de raison simple, mais la case dorée est un navire.",
  "solitaire.teach.full-line": "Les nombres comptent les cases",
  "solitaire.teach.full-line.how":
    "Cette ligne a son compte. Touchez le nombre doré pour y mettre l’eau.",
  "solitaire.teach.around": "Ils ne se touchent jamais",
  "solitaire.teach.around.how":
    "Même par un coin. Touchez une fois chaque case dorée : de l’eau.",
  "solitaire.teach.end-piece": "Voici un bout de navire",
  "solitaire.teach.end-piece.how":
    "Il continue du côté plat. Touchez deux fois la case dorée.",
  "solitaire.teach.needed-line": "Deux fois : un navire",
  "solitaire.teach.needed-line.how":
    "Il faut toutes les cases restantes. Touchez deux fois chaque case dorée.",
  "solitaire.found": "{ship}, longueur {length}, trouvé",
  "solitaire.missing": "{ship}, longueur {length}, à trouver",
  "solitaire.line.short": "{line} : {found} sur {count}, trop d’eau",

  // With no connection
  "offline.title": "Pas de connexion",
  "offline.about":
    "Le site est injoignable, mais ces jeux restent possibles. Vos autres parties sont à l’abri.",
  "offline.today": "Le solitaire du jour",
  "offline.today.about": "Il comptera pour la série à votre retour",
  "offline.more.about": "À volonté, sur quatre niveaux",
  "offline.hunt": "Chasse en solo",
  "offline.hunt.about": "Pour le plaisir : elle n’est pas comptée",

  // Weapons
  "weapon.airstrike": "Raid",
  "weapon.torpedo": "Torpille",
  "weapon.none": "Tir simple",
  "weapon.charge": "Charge",
  "weapon.charged": "Charge : {charge} sur {full}",
  "weapon.ready": "Arme prête !",
  "weapon.airstrike.at": "Raid sur {cell}",
  "weapon.torpedo.at": "Torpille en rangée {row}",
  "weapon.missed": "{strike}, aucune touche",
  "weapon.airstrike.missed": "Le raid a manqué",
  "weapon.torpedo.missed": "La torpille a manqué",
  "weapon.hit": {
    one: "{strike}, {count} touche",
    other: "{strike}, {count} touches",
  },
  "weapon.yours": "{entry}.",
  "weapon.airstrike.how": "Choisissez une case pour viser un X de neuf.",
  "weapon.airstrike.brief": "Neuf cases",
  "weapon.torpedo.how":
    "Choisissez une rangée. Elle part de la gauche jusqu’à toucher.",
  "weapon.torpedo.brief": "Sur une rangée",

  // The voyage
  "voyage.title": "Voyage",
  "voyage.chart": "Carte du voyage",
  "meter.name": "Une victoire maintenant rapporterait : {stars}",
  "meter.start": "Visez, gagnez des étoiles",
  "meter.likeliest": "Très bon choix !",
  "meter.close": "Bon choix",
  "meter.fair": "Pas mal",
  "meter.long-shot": "Peu probable",
  "meter.impossible": "Pas la place d’un navire",
  "region.shallows": "Les Hauts-Fonds",
  "region.reef": "Les Récifs",
  "region.ice": "Les Glaces",
  "region.strait": "Le Long Détroit",
  "region.cape": "Cap des Tempêtes",
  "voyage.mission": "Mission {number} sur {total}",
  "voyage.setSail": "Lever l’ancre",
  "voyage.sailOn": "Continuer",
  "voyage.continue": "Continuer le voyage",
  "voyage.locked": "fermée",
  "voyage.stars": { one: "{count} étoile", other: "{count} étoiles" },
  "voyage.starsOf": "Étoiles : {count} sur {total}.",
  "voyage.nextStar": "{aim} de visée donne une étoile de plus.",
  "voyage.allStars": "Trois étoiles !",
  "voyage.best": {
    one: "Vous gardez votre record : {count} étoile.",
    other: "Vous gardez votre record : {count} étoiles.",
  },
  "voyage.moreStars": "Gagner plus d’étoiles",
  "voyage.newWeapon": "Nouvelle arme : {weapon}",
  "voyage.tryAgain": "On réessaie ?",
  "voyage.tip": "Conseil : {tip}.",
  "voyage.unlucky": "Vous avez bien visé. Continuez ainsi.",
  "voyage.finished": "La mer est à vous !",
  "voyage.salute": "Vous avez fini le voyage, et tout l’équipage vous salue.",
  "voyage.play": "Jouer",
  "mission.harbour": "Le port",
  "mission.harbour.about":
    "Choisissez des cases jusqu’à couler les trois navires.",
  "mission.reef": "Le récif",
  "mission.reef.about":
    "Aucun navire ne tient sur un rocher : cherchez les passages.",
  "mission.cadet": "Premier duel",
  "mission.cadet.about": "Vous cachez aussi une flotte, et le Cadet riposte.",
  "mission.apart": "Peinture fraîche",
  "mission.apart.about": "Ces navires ne se touchent jamais, même par un coin.",
  "mission.airstrike": "Appui aérien",
  "mission.airstrike.about":
    "Quatre tirs ratés chargent un raid sur neuf cases.",
  "mission.bosun": "La baie du Bosco",
  "mission.bosun.about": "Chaque touche donne un autre tir, à tous les deux.",
  "mission.narrows": "Le détroit",
  "mission.narrows.about": "Les îles laissent peu de places à un long navire.",
  "mission.salvo": "Bordée",
  "mission.salvo.about":
    "À chaque tour, choisissez une case par navire restant, puis tirez.",
  "mission.lieutenant": "L’examen",
  "mission.lieutenant.about":
    "La torpille suit une rangée depuis la gauche jusqu’à toucher.",
  "mission.colours": "Haut en couleur",
  "mission.colours.about": "Chaque touche vous dit de quel navire il s’agit.",
  "mission.ghost": "Le fantôme",
  "mission.ghost.about":
    "Ces navires s’esquivent jusqu’à n’avoir plus de cachette.",
  "mission.commodore": "Eaux rocheuses",
  "mission.commodore.about":
    "Les rochers arrêtent les torpilles : cachez-vous à leur droite.",
  "mission.edges": "Cache-cache",
  "mission.edges.about":
    "L’Amiral a caché cette flotte là où l’on cherche en dernier.",
  "mission.ocean": "La haute mer",
  "mission.ocean.about": "Voici la mer en grand, avec cinq navires chacun.",
  "mission.admiral": "La dernière bataille",
  "mission.admiral.about":
    "L’Amiral apprend vos cachettes : mêlez bords et centre.",

  // The odds of any position
  "odds.title": "Les chances",
  "odds.description":
    "Marquez ratés, touches et épaves, et voyez la chance de chaque case.",
  "odds.ways": { one: "{count} cachette", other: "{count} cachettes" },
  "odds.counts": "Chaque nombre compte celles qui couvrent sa case.",
  "odds.chances": "Chance de toucher, en %",
  "odds.exact": "Compte exact : {layouts}.",
  "odds.estimated": "Ce sont des estimations : {layouts}.",
  "odds.none": "Aucune flotte ne convient",
  "odds.none.exact":
    "Ces marques ne peuvent pas toutes être justes. Effacez-en une.",
  "odds.none.estimated":
    "Nous avons essayé bien des cachettes, aucune ne convient.",
  "odds.tool": "Ce que marque un appui",
  "odds.tool.miss": "Raté",
  "odds.tool.hit": "Touché",
  "odds.tool.sunk": "Coulé",
  "odds.tool.clear": "Effacer",
  "odds.wrecks": "Épaves, par leurs deux bouts",
  "odds.show": "Voir les chances",
  "odds.explore": "Explorer cette position",
  "odds.how": "Touchez une case pour la marquer.",
  "odds.which": "Quel navire a coulé ?",
  "odds.which.how": "Plusieurs collent à ces touches. Choisissez ses cases.",
  "odds.squares": { one: "{count} case", other: "{count} cases" },
  "odds.allSunk": "Toute la flotte est coulée",
});

// Spanish, model-translated from en.ts. Every ship has a masculine name, so
// that
// "el {ship}" is always right.

import { translation } from "@/messages/types.ts";

/** Every sentence that a player reads, in this language. */
export const es = translation({
  // The language
  "language.name": "Español",
  "language.title": "Idioma",
  "language.about":
    "Todos los idiomas, salvo el inglés, los ha traducido un modelo de lenguaje.",
  "board.rows": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "sentence.gap": " ",
  "sentence.whole": "{words}.",

  // The site
  "site.name": "Batalla naval",
  "site.title": "Batalla naval online: juega gratis, solo o con amigos",
  "site.titled": "{title} · Batalla naval",
  "site.description":
    "Hunde una flota oculta, o reta al ordenador o a un amigo, y descubre qué tal has jugado. Sin cuenta.",
  "site.picture": "Un mar azul con impactos, fallos y barcos hundidos",
  "title.error": "Error: {problem}",
  "nav.label": "Sitio",
  "nav.play": "Jugar",
  "nav.you": "Tú",
  "sound.label": "Sonido",
  "call.waiting": "Te avisaremos cuando vuelva tu rival.",
  "title.status": "{headline} · {detail}",
  "nav.help": "Cómo se juega",
  "nav.toBoard": "Ir al tablero",
  "nav.puzzles": "Puzles",
  "share.copy": "Copiar",
  "share.copied": "Copiado",
  "share.qr": "Código QR del enlace",
  "share.share": "Compartir",
  "share.result": "Tu resultado",
  "share.daily": "Batalla naval del día n.º {number}",
  "share.game": "Batalla naval: {game}",
  "share.practice": "Batalla naval del día n.º {number} (práctica)",
  "outbox.offline": "Sin conexión. Enviaremos tus jugadas al volver.",
  "outbox.retry": "Reintentar",
  "outbox.paused": "Las actualizaciones están en pausa.",
  "outbox.resume": "Reanudar",

  // Names
  "ship.carrier": "portaaviones",
  "ship.battleship": "acorazado",
  "ship.cruiser": "crucero",
  "ship.submarine": "submarino",
  "ship.destroyer": "destructor",
  "ship.minesweeper": "dragaminas",
  "ship.frigate": "patrullero",
  "ship.boat": "bote",
  "letter.minesweeper": "D",
  "letter.frigate": "P",
  "letter.cruiser": "C",
  "letter.battleship": "A",
  "direction.across": "en horizontal",
  "direction.down": "en vertical",
  "rules.classic": "Clásico",
  "rules.classic.about": "10×10, cinco barcos. Sabes cuál era cuando se hunde.",
  "rules.skirmish": "Escaramuza",
  "rules.skirmish.about": "8×8, cuatro barcos. Cada impacto dice qué barco es.",
  "rules.sea-battle": "Diez barcos",
  "rules.sea-battle.about":
    "10×10, diez barcos que nunca se tocan, ni por las esquinas.",
  "rules.little": "Peques",
  "rules.little.about": "6×6, para niños pequeños",
  "rules.custom": "A medida",
  "rules.custom.about": "Tu tablero y tus barcos",
  "custom.about": "{size}×{size}, barcos de {lengths}.",
  "custom.mayTouch": "Los barcos pueden tocarse.",
  "custom.size": "Tablero",
  "custom.ships": "Longitud de los barcos",
  "custom.touching": "¿Pueden tocarse los barcos?",
  "custom.preview": "Ver la flota",
  "custom.example": "Una forma en que podría estar esta flota",
  "turns.alternate": "Un disparo cada uno",
  "turns.alternate.about": "Un disparo por turno, aciertes o no.",
  "turns.streak": "Repite si aciertas",
  "turns.streak.about": "Quien acierta vuelve a disparar.",
  "turns.salvo": "Salva",
  "turns.salvo.about": "Un disparo por cada barco que te quede.",
  "turns.weapons": "Armas",
  "turns.weapons.about": "Cuatro fallos cargan un arma.",
  "opponent.friend": "Un amigo",
  "opponent.custom": "Cualquiera, con reglas a medida",
  "opponent.anyone": "Cualquiera",
  "level.easy": "Cadete",
  "level.easy.about": "Dispara al azar y sigue los impactos",
  "level.easy.play": "Jugar contra el Cadete",
  "level.medium": "Cabo",
  "level.medium.about": "Barre el mar con un patrón",
  "level.medium.play": "Jugar contra el Cabo",
  "level.hard": "Teniente",
  "level.hard.about": "Dispara donde caben más barcos",
  "level.hard.play": "Jugar contra el Teniente",
  "level.expert": "Comodoro",
  "level.expert.about": "Calcula cada disparo",
  "level.expert.play": "Jugar contra el Comodoro",
  "level.admiral": "Almirante",
  "level.admiral.about": "Se esconde bien y aprende cómo te escondes",
  "level.admiral.play": "Jugar contra el Almirante",
  "game.ghost": "{rules}, flota fantasma",
  "game.solo": "{rules}, en solitario",
  "game.daily": "Del día n.º {number}, {date}",
  "game.challenge": "Reto {code}",
  "game.draft": "{rules}, una flota para un reto",
  "game.friend": "{rules} contra un amigo",
  "game.against": "{rules} contra {name}",
  "game.anyone": "{rules} contra cualquiera",
  "game.local": "{rules}, dos jugadores",
  "game.room": "Sala {code}, ronda {round}",
  "count.days": { one: "{count} día", other: "{count} días" },
  "cells.span": "{from}–{to}",
  "layouts.exact": {
    one: "{count} disposición",
    other: "{count} disposiciones",
  },
  "layouts.estimated": {
    one: "cerca de {count} disposición",
    other: "cerca de {count} disposiciones",
  },
  "layouts.millions": "cerca de {amount} de disposiciones",

  // A board and what stands beside it
  "waters.hidden": "Las aguas de la flota oculta",
  "waters.theirs": "Sus aguas",
  "waters.yours": "Tus aguas",
  "waters.enlarge": "Ampliar tus aguas",
  "waters.back": "Volver a sus aguas",
  "cell.miss": "{cell}, agua",
  "cell.hit": "{cell}, tocado",
  "cell.empty": "{cell}, vacía",
  "cell.ship": "{cell}, {ship}",
  "cell.hitShip": "{cell}, tocado, {ship}",
  "cell.sunk": "{cell}, hundido, {ship}",
  "cell.chance": "{cell}, {chance}",
  "cell.likeliest": "{cell}, {chance}, la más probable",
  "cell.better": "{label}, el disparo mejor",
  "cell.lastShot": "{label}, último disparo",
  "cell.yourShot": "{label}, tu disparo",
  "cell.rock": "{cell}, roca",
  "fleet.hidden": "La flota",
  "fleet.theirs": "Su flota",
  "fleet.yours": "Tu flota",
  "fleet.shipsLeft": "barcos a flote",
  "fleet.afloat": "{ship}, longitud {length}, a flote",
  "fleet.sunk": "{ship}, longitud {length}, hundido",
  "legend.heading": "Leyenda",
  "legend.water": "Mar",
  "legend.miss": "Agua",
  "legend.hit": "Tocado",
  "legend.empty": "Vacía",
  "legend.rock": "Roca",
  "log.yours": "Tus disparos",
  "log.theirs": "Sus disparos",
  "log.none": "Ninguno todavía.",
  "log.title": "Registro y leyenda",
  "log.miss": "{cell} agua",
  "log.hit": "{cell} tocado",
  "log.hitShip": "{cell} {ship} tocado",
  "log.sunk": "{cell} {ship} hundido",
  "controls.skip": "Saltar el tablero y escribir",
  "controls.cell": "Casilla",
  "controls.cells": "Casillas",
  "controls.fire": "Fuego",
  "controls.hint": "Pista",
  "controls.type": "Escribir una casilla",
  "controls.more": "Más",
  "tally.shots": { one: "disparo", other: "disparos" },
  "waiting.check": "Ver si ya ha jugado",
  "waiting.refreshOn": "Activar la recarga automática",
  "waiting.refreshOff": "Desactivar la recarga automática",

  // The status line
  "opening.solo": {
    one: "{count} barco oculto",
    other: "{count} barcos ocultos",
  },
  "opening.solo.how": "Elige una casilla para disparar.",
  "opening.daily": "Del día n.º {number}",
  "opening.daily.how": "{date}: una flota, un intento.",
  "opening.practice": "{date}, solo para practicar.",
  "opening.duel": "¡A sus puestos!",
  "opening.solo.pair": "Escribe x y luego y, como 3, 4.",
  "incoming.miss": "El rival falla",
  "incoming.hit": "¡Te han dado!",
  "incoming.hitShip": "¡Tu {ship}, tocado!",
  "incoming.sunk": "¡Pierdes un barco!",
  "incoming.sunkShip": "¡Tu {ship}, hundido!",
  "turn.aiming": "Esperando a {name}.",
  "turn.isAiming": "{name} apunta…",
  "lastShip.yours": "¡Tu último barco!",
  "lastShip.theirs": "¡Falta un barco!",
  "solo.miss": "Agua en {cell}",
  "solo.hit": "¡Tocado en {cell}!",
  "solo.sunk": "¡Hundido en {cell}!",
  "solo.afloat": "Sigue a flote.",
  "solo.afloatShip": "El {ship} sigue a flote.",
  "solo.sankShip": "El {ship} se va a pique.",
  "solo.left": { one: "Queda {count} barco.", other: "Quedan {count} barcos." },
  "shot.miss": "{cell}: agua.",
  "yours.missed": "Has fallado.",
  "yours.hit": "Has acertado en {cells}.",
  "shot.hit": "{cell}: tocado.",
  "shot.hitShip": "{cell}: {ship} tocado.",
  "shot.sunk": "{cell}: {ship} hundido.",
  "reply.miss": "{name} falla en {cell}.",
  "reply.hit": "{name} toca tu {ship} en {cell}.",
  "reply.sunk": "{name} hunde tu {ship} en {cell}.",
  "reply.run": {
    one: "Dispara a {cells}: {count} impacto.",
    other: "Dispara a {cells}: {count} impactos.",
  },
  "reply.allMissed": "Tu rival falla.",
  "reply.hits": "Te alcanza en {cells}.",
  "reply.sankOne": "Te hunde el {ship}.",
  "reply.sankSeveral": "Te hunde {count} barcos.",
  "salvo.choose": {
    one: "Elige {count} casilla.",
    other: "Elige {count} casillas.",
  },
  "salvo.size": { one: "{count} disparo", other: "{count} disparos" },
  "salvo.allMissed": "Todo agua.",
  "salvo.hits": "Tocado en {cells}.",
  "salvo.sankOne": "El {ship} se va a pique.",
  "salvo.sankSeveral": "{count} barcos se van a pique.",
  "salvo.miss": "Ni un impacto",
  "salvo.hit": "¡Tocado!",
  "salvo.sunk": "¡Hundido!",
  "hint.headline": "Pista: prueba {cell}",
  "hint.exact": "Tiene un {chance} de acierto.",
  "hint.estimated": "Tiene cerca de un {chance} de acierto.",
  "hint.taken": "Has pedido una pista: la partida cuenta como asistida.",

  // Placing
  "placing.task": "Mueve tus barcos o mézclalos.",
  "placing.headline": "Esconde tu flota",
  "placing.done": "Tu flota está lista",
  "placing.invite": "Envía el enlace",
  "placing.joined": "{name} se ha unido.",
  "placing.theyAreReady": "{name} ya ha terminado.",
  "placing.awaitsGuest": "Esperando a que tu amigo abra el enlace.",
  "placing.awaitsFleet": "{name} aún está colocando la suya.",
  "placing.shuffled": "Tu flota se ha recolocado.",
  "placing.moved": "Tu {ship} está en {span}.",
  "placing.ready": "Listo",
  "placing.shuffle": "Mezclar",
  "placing.rotate": "Girar",
  "placing.youStart": "Disparas primero.",
  "placing.theyStart": "Tu rival dispara primero.",
  "placing.starts": "{name} dispara primero.",
  "placing.noTouching": "Los barcos no pueden tocarse.",
  "placing.turning": "Pulsa el barco dorado para girarlo.",
  "mover.heading": "Mover un barco",
  "mover.how":
    "Elige un barco y pulsa la casilla de su extremo superior o izquierdo.",
  "mover.keys":
    "En el tablero: Intro elige un barco, las flechas e Intro lo mueven, y R lo gira.",
  "mover.ship": "{ship}, {span}",
  "mover.direction": "Dirección",
  "mover.asItIs": "como está",
  "mover.to": "A la casilla",
  "mover.move": "Mover",
  "mover.open": "Mover un barco sin arrastrar",

  // The end of a game
  "ending.won.you": {
    one: "Has ganado en {count} disparo.",
    other: "Has ganado en {count} disparos.",
  },
  "outcome.cleared": "Flota hundida",
  "verdict.cleared": {
    one: "Flota hundida en {count} disparo",
    other: "Flota hundida en {count} disparos",
  },
  "verdict.beatComputer": "Has vencido al {name}",
  "verdict.beat": "Has vencido a {name}",
  "verdict.beatenByComputer": "Gana el {name}",
  "verdict.beaten": "Gana {name}",
  "outcome.escaped": "Han escapado",
  "outcome.won": "Victoria",
  "outcome.lost": "Derrota",
  "outcome.cancelled": "Cancelada",
  "verdict.isBest": "¡Tu mejor marca!",
  "verdict.youWereShort": {
    one: "Por poco: te faltó {count} impacto.",
    other: "Te faltaron {count} impactos.",
  },
  "verdict.narrowly": {
    one: "Solo te quedaba {count} casilla.",
    other: "Solo te quedaban {count} casillas.",
  },
  "verdict.easily": { other: "Le faltaron {count} impactos." },
  "ending.gaveUp.you": {
    one: "Te has rendido tras {count} disparo.",
    other: "Te has rendido tras {count} disparos.",
  },
  "ending.lost.you": "Has perdido.",
  "ending.resigned.you": "Has abandonado.",
  "ending.time.you": "Se te ha acabado el tiempo.",
  "ending.roundEnded": "El anfitrión terminó la ronda.",
  "ending.placingTimedOut":
    "Se acabó el tiempo para colocar: partida cancelada.",
  "ending.nobodyCame": "No ha venido nadie: partida cancelada.",
  "ending.cancelled.resigned": "{name} ha cancelado la partida.",
  "ending.cancelled.resigned.you": "Has cancelado la partida.",
  "ending.cancelled.time": "{name} no colocó a tiempo: partida cancelada.",
  "ending.cancelled.time.you": "No colocaste a tiempo: partida cancelada.",
  "ending.cancelled.firstShot":
    "{name} no disparó a tiempo: la partida no cuenta.",
  "ending.cancelled.firstShot.you":
    "El tiempo se agotó antes de tu primer disparo: la partida no cuenta.",
  "again.question": "¿Otra partida?",
  "again.no": "No",
  "again.yes": "Sí",
  "again.offered": "Propuesta",
  "again.go": "Ir a la revancha",
  "again.newGame": "Nueva partida",
  "again.withdraw": "Retirar",
  "again.item": "Jugar otra vez",
  "again.rematch": "Revancha",
  "again.accept": "Aceptar la revancha",
  "again.next": "Reta al {name}",
  "rematch.offered": "Has propuesto la revancha.",
  "rematch.asked": "{name} propone la revancha.",
  "rematch.agreed": "Hay acuerdo para la revancha.",
  "rematch.declined": "Has rechazado la revancha.",
  "rematch.left": "{name} se ha ido: no hay revancha.",
  "giveUp.link": "Rendirse",
  "giveUp.question": "¿Te rindes?",
  "giveUp.outcome": "La partida termina y verás dónde estaba la flota.",
  "giveUp.yes": "Sí, me rindo",
  "giveUp.once": "No hay segundo intento.",
  "giveUp.sealed": "La partida termina. Verás la flota cuando acabe la ronda.",
  "cancel.link": "Cancelar partida",
  "cancel.question": "¿Cancelar la partida?",
  "cancel.outcome": "Termina antes del primer disparo y no cuenta para nadie.",
  "cancel.yes": "Sí, cancelar la partida",
  "resign.link": "Abandonar",
  "resign.question": "¿Abandonar?",
  "resign.outcome": "Pierdes, y se muestran las dos flotas.",
  "resign.yes": "Sí, abandonar",
  "resign.no": "Seguir jugando",
  "resign.local": "{name} pierde y se muestran las dos flotas.",
  "goodbye.title": "Adiós",
  "goodbye.heading": "Gracias por jugar",
  "goodbye.text": "Adiós, y buen viento. El mar seguirá aquí cuando vuelvas.",
  "goodbye.back": "Volver al tablero",
  "goodbye.record": "Ver tu historial",
  "aim.superb": "Puntería excelente",
  "aim.good": "Buena puntería",
  "aim.fair": "Puntería aceptable",
  "aim.loose": "Puedes mejorar",
  "aim.reached.none": "El Cadete aún apunta mejor",
  "aim.reached.easy": "Mejor que el Cadete",
  "aim.reached.medium": "Mejor que el Cabo",
  "aim.reached.hard": "Apuntas como el Teniente",
  "aim.better": "Tú apuntaste mejor",
  "aim.outAimed": "Tu rival apuntó mejor",
  "aim.of": "Puntería: {name}",
  "aim.inList": "{aim} de puntería.",
  "aim.theirs": "{aim} de {name}",
  "aim.what": "Lo bien que elegiste las casillas",
  "aim.officers": "Oficiales",
  "aim.shared": "Puntería: {score} de 100.",
  "aim.latest": {
    one: "Cómo elegiste en {count} partida",
    other: "Tu media en {count} partidas",
  },
  "aim.workOn": "Practica esto ahora",
  "aim.trend.up": "↗ Estás mejorando: de {from} a {to}.",
  "aim.trend.down": "↘ Ha bajado de {from} a {to}.",
  "aim.trend.steady": "→ Sigue más o menos igual.",
  "little.won": "¡Los has encontrado!",
  "little.cheer": "¡Hurra! ¡Muy bien, capitán!",
  "little.lost": "¡Buen intento, capitán!",

  // Starting a game
  "form.opponent": "Rival",
  "form.solo": "En solitario",
  "form.solo.about": "Caza una flota oculta",
  "form.solo.heading": "Caza una flota oculta",
  "quick.computer": "Ordenador",
  "quick.anyone": "Cualquiera",
  "quick.waiting": "{count} en espera",
  "form.clock": "Tiempo por turno",
  "form.clock.none": "Sin reloj",
  "form.clock.seconds": "30 segundos",
  "form.clock.day": "Un día",
  "form.clock.days": "Tres días",
  "form.rules": "Reglas",
  "form.turns": "Turnos",
  "form.start": "Empezar partida",
  "form.friend": "Amigo",
  "form.friend.about": "Ahora, en varios días o en este dispositivo",
  "form.friend.heading": "Contra un amigo",
  "form.anyone.about": "Quien esté en línea, con reloj",
  "form.group": "Grupo",
  "form.group.about": "Una clase o una fiesta",
  "form.group.heading": "Jugar en grupo",
  "form.computer": "Ordenador",
  "form.computer.about": "Cinco rivales, de Cadete a Almirante",
  "form.computer.heading": "Contra el ordenador",
  "form.fleet": "Tablero y barcos",
  "form.invite": "Invitar a un amigo",
  "form.when": "¿Cuándo?",
  "form.when.now": "Ahora",
  "form.when.now.about": "Tendrás un enlace para enviar.",
  "form.when.days": "En varios días",
  "form.when.days.about":
    "Un disparo por cada barco tuyo y tres días por turno.",
  "form.when.device": "Aquí mismo",
  "form.when.device.about": "Pasaos este dispositivo.",
  "form.room.about":
    "Muestra un código en una pantalla grande. Todos entran y compiten por hundir la misma flota.",
  "form.challenge": "Crear un reto",
  "form.challenge.about": "Esconde una flota para que otros la cacen",
  "form.teachers.about": "Dos lecciones para una clase",
  "invitation.link": "Enlace de invitación",
  "invitation.title": "Te invitan a una partida",
  "invitation.description":
    "Un amigo te reta a una batalla naval. {about} Sin cuenta.",
  "invitation.about":
    "Cada uno esconde una flota y se dispara por turnos. Gana quien hunda primero la del otro. No hace falta cuenta.",
  "invitation.from": "{name} te reta",
  "invitation.join": "Unirse a la partida",
  "invitation.host": "Esta es tu invitación",
  "invitation.host.about":
    "Este enlace es para tu amigo, que ocupará el otro puesto.",
  "invitation.guest": "Ya te has unido",
  "invitation.go": "Ir a la partida",
  "invitation.how": "Tu amigo lo abre o escanea el código.",

  // The five characters
  "ladder.heading": "El ordenador",
  "ladder.beaten": "vencido",
  "says.easy.sank": "¡Lo he hundido! ¡De verdad!",
  "says.easy.sunk": "¡Oh, no, mi barco!",
  "says.easy.drought": "¡Tranqui, yo también fallo mucho!",
  "says.easy.comeback": "¡Eh, que iba ganando!",
  "says.easy.close": "¡No puedo mirar!",
  "says.easy.won": "¿He ganado yo?",
  "says.easy.lost": "Vaya. ¿Me enseñas?",
  "says.medium.sank": "¡A pique!",
  "says.medium.sunk": "Lo acababa de pintar.",
  "says.medium.drought": "Los peces te agradecen el baño.",
  "says.medium.comeback": "¿De dónde has salido?",
  "says.medium.close": "Un barco cada uno. ¡Aguanta!",
  "says.medium.won": "¡A fregar la cubierta!",
  "says.medium.lost": "Bien jugado, marinero.",
  "says.hard.sank": "De manual.",
  "says.hard.sunk": "Irá en mi informe.",
  "says.hard.drought": "Seis fallos. Llevo la cuenta.",
  "says.hard.comeback": "Esto no estaba en el plan.",
  "says.hard.close": "Últimos barcos. Calma.",
  "says.hard.won": "Misión cumplida.",
  "says.hard.lost": "Mis respetos.",
  "says.expert.sank": "Según lo calculado.",
  "says.expert.sunk": "Qué improbable.",
  "says.expert.drought": "Te toca acertar. En teoría.",
  "says.expert.comeback": "Debo revisar mi pronóstico.",
  "says.expert.close": "Demasiado igualado para calcular.",
  "says.expert.won": "Los números no mienten.",
  "says.expert.lost": "Revisaré mis cuentas.",
  "says.admiral.sank": "Ese truco ya lo conocía.",
  "says.admiral.sunk": "Mm. Prometes.",
  "says.admiral.drought": "El mar es ancho, ¿verdad?",
  "says.admiral.comeback": "Así que no te rindes.",
  "says.admiral.close": "Ahora lo veremos.",
  "says.admiral.won": "El mar sigue siendo mío.",
  "says.admiral.lost": "La flota es tuya, almirante.",
  "says.easy.before": "También es mi primer día. ¡Vamos!",
  "says.easy.between": "Solo choqué con esa roca una vez. O dos.",
  "says.easy.dare": "¿Puedo jugar contra ti? ¿Porfa?",
  "says.easy.after": "¡Lo lograste!",
  "says.medium.before": "Estas aguas son mías. ¡Ojo con la pintura!",
  "says.medium.between": "Toma mi avión. Pruébalo con el Cadete.",
  "says.medium.dare": "Bien, marinero. Tú y yo.",
  "says.medium.after": "Impecable, marinero.",
  "says.hard.before": "Regla uno: mira antes de disparar.",
  "says.hard.between": "Regla dos: reparte los disparos. El Cabo espera.",
  "says.hard.dare": "Este es tu examen. Puedes empezar.",
  "says.hard.after": "Anotado. Bien hecho.",
  "says.expert.before": "Cada impacto es una pista. Úsala.",
  "says.expert.between": "Los fantasmas no existen. Y sin embargo…",
  "says.expert.dare": "He calculado tus opciones. Son pocas.",
  "says.expert.after": "La respuesta es correcta.",
  "says.admiral.before": "Así que has venido. Halla mis barcos, si puedes.",
  "says.admiral.between": "Supera primero a mi Cabo. Estaré mirando.",
  "says.admiral.dare": "Un mar. Dos flotas. Veamos.",
  "says.admiral.after": "Hum. No está mal.",

  // Other people
  "alias.name": "Capitán {creature} {number}",
  "alias.creatures":
    "Nutria,Frailecillo,Narval,Marlín,Morsa,Pelícano,Orca,Garza,Manta,Tortuga,Delfín,Albatros,Langosta,Foca,Pulpo,Pingüino",
  "name.opponent": "Tu rival",
  "name.erased": "Jugador borrado",
  "name.label": "Tu nombre",
  "name.save": "Guardar",
  "name.about":
    "Tus amigos ven el nombre que elijas, y también quien abra un enlace tuyo. Los demás solo ven {alias}.",
  "name.saved": "Guardado.",
  "presence.away": "sin conexión",
  "reaction.say": "Decir",
  "reaction.hello": "¡Suerte!",
  "reaction.nice": "¡Buen tiro!",
  "reaction.ouch": "¡Ay!",
  "reaction.close": "¡Casi!",
  "reaction.thanks": "¡Buena partida!",
  "reaction.said": "{name}: «{words}»",
  "reaction.mute": "Ocultar lo que dice",
  "reaction.unmute": "Mostrar lo que dice",
  "series.local": "Partidas ganadas: Jugador 1, {first}; Jugador 2, {second}.",
  "series.wins": { one: "{count} victoria", other: "{count} victorias" },
  "clock.seconds": { one: "Queda {count} s", other: "Quedan {count} s" },
  "clock.minutes": { one: "Queda {count} min", other: "Quedan {count} min" },
  "clock.hours": { one: "Queda {count} h", other: "Quedan {count} h" },
  "clock.terms.none": "Tómate tu tiempo.",
  "clock.terms.seconds": "Tienes {count} segundos por turno.",
  "clock.terms.hours": {
    one: "Tienes {count} hora por turno.",
    other: "Tienes {count} horas por turno.",
  },
  "clock.terms.days": { other: "Tienes {count} días por turno." },
  "clock.warning": {
    one: "¡Menos de {count} segundo!",
    other: "¡Menos de {count} segundos!",
  },
  "clock.held": "El reloj arranca cuando vuelva {name}.",
  "claim.win": "Tres días sin respuesta: reclamar la victoria",
  "claim.warning":
    "Tras tres días sin jugar, tu rival puede reclamar la victoria.",
  "claim.cancel": "Tres días sin respuesta: terminar la partida",
  "queue.looking": "Buscando rival.",
  "queue.nobodyYet": "Aún nadie. Juega mientras y te avisamos.",
  "queue.another": "Buscar otro rival",
  "queue.meanwhile": "Mientras esperas:",
  "queue.kept": "Seguimos buscando rival…",
  "queue.stop": "Parar",
  "queue.met": "¡Ya hay rival!",
  "queue.go": "Ir a la partida",
  "queue.over": "Ya no estás esperando una partida.",
  "queue.stopped": "Dejaste de buscar rival.",
  "queue.left":
    "Has dejado de buscar a un desconocido para jugar esta partida.",
  "queue.noScript":
    "Sin JavaScript solo pueden encontrarte justo después de cargar una página.",
  "local.player": "Jugador {number}",
  "local.toPlace": "{name}, esconde tu flota",
  "local.lookAway": "¡{name}, no mires!",
  "local.uncover": "Soy {name}",
  "local.turn": "¡{name}, fuego!",
  "local.fired": "{name} ha disparado. {shot}",
  "local.fireHere": "{name}, dispara aquí",
  "local.shotsOf": "Disparos de {name}",
  "local.fleetOf": "Flota de {name}",
  "local.wins": "¡Gana {name}!",
  "ending.won": {
    one: "{name} ha ganado en {count} disparo.",
    other: "{name} ha ganado en {count} disparos.",
  },
  "devices.heading": "Tus dispositivos",
  "devices.add": "Usar en otro dispositivo",
  "devices.how":
    "Escanea este código, o abre el enlace, en tu otro dispositivo. Sirve una vez, durante {minutes} minutos. Quien lo use pasa a ser tú, así que no se lo envíes a nadie.",
  "devices.link": "Enlace para tu otro dispositivo",
  "devices.done": "Hecho",
  "devices.question": "¿Ser el mismo jugador?",
  "devices.outcome":
    "Los dos dispositivos lo compartirán todo: las partidas en curso y sus flotas, el historial, el nombre y la posibilidad de borrarlo todo. Lo jugado en este dispositivo se conserva y se suma a ese historial, y los dispositivos ya vinculados a él se unen también. Sigue solo si este enlace lo has creado tú.",
  "devices.yes": "Sí, compartirlo todo",
  "devices.no": "No, mantenerlos aparte",
  "devices.unknown": "Un navegador",
  "devices.thisOne": "Este dispositivo.",
  "devices.added": "Añadido el {date}.",
  "devices.signOut": "Desvincular",
  "devices.signOut.this": "¿Desconectar este dispositivo?",
  "devices.signOut.other": "¿Desconectar {name}?",
  "devices.signOut.outcome":
    "Empezará de cero, sin partidas. Tus otros dispositivos lo conservan todo.",

  // Friends, notifications and recovery
  "friends.title": "Amigos",
  "friends.all": "Todos tus amigos",
  "friends.add": "Juega con alguien nuevo",
  "friends.about":
    "Aquí aparece quien juegue contigo por enlace, hasta {friends}. Cada uno puede tener {invitations} invitaciones tuyas pendientes.",
  "friends.full": {
    other:
      "Tu lista está llena, con {count} amigos. No se añade a nadie hasta que quites a alguien.",
  },
  "friends.play": "Jugar",
  "friends.ahead": "Ganas {won}–{lost}",
  "friends.behind": "Tu rival gana {lost}–{won}",
  "friends.level": "Empate {won}–{lost}",
  "friends.invited": "Tu invitación espera a {name}.",
  "friends.invites": "{name} te reta. Confirma tu flota para aceptar.",
  "friends.decline": "Rechazar",
  "friends.name": "Tu nombre, si quieres",
  "friends.remove.question": "¿Quitar a {name}?",
  "friends.remove.outcome":
    "Desaparecéis de las listas de ambos y se olvida el marcador. No se le avisa. Las partidas en curso siguen. Dejáis de comparar días, y el enlace de un día no lo reanuda.",
  "friends.noResult": "Aún sin resultado",
  "friends.compares": "Comparáis vuestros días",
  "friends.declined": "{name} ha dicho que no.",
  "friends.youDeclined": "Rechazaste la invitación de {name}.",
  "friends.yourHours": { other: "Te quedan {count} h" },
  "friends.theirHours": { other: "Le quedan {count} h" },
  "friends.secondsATurn": { other: "{count} s por turno" },
  "friends.hoursATurn": { other: "{count} h por turno" },
  "notifications.whenTurn": "Avísame cuando me toque",
  "notifications.whenJoined": "Avísame cuando se una",
  "notifications.turnOn": "Activar",
  "notifications.turnOff": "Desactivar",
  "notifications.off": "En este dispositivo",
  "notifications.on": "Los avisos están activados.",
  "notifications.failed": "No ha funcionado. Inténtalo de nuevo.",
  "notifications.blocked":
    "Permite las notificaciones de este sitio en los ajustes del navegador.",
  "notifications.install":
    "Añade este sitio a la pantalla de inicio y ábrelo desde ahí.",
  "notifications.insecure": "Para esto el sitio debe usar https.",
  "notifications.absent":
    "Este navegador no tiene avisos. Chrome, Edge, Firefox y Safari sí.",
  "notifications.noScript": "Esto necesita JavaScript.",
  "notifications.nudge": "Dile que le toca",
  "notifications.nudge.text": "Te toca en la batalla naval:",
  "notification.invitation": "{name} te reta",
  "notification.rematch": "{name} quiere la revancha",
  "notification.joined": "{name} se ha unido a tu partida",
  "notification.turn": "Te toca contra {name}",
  "notification.warning": {
    one: "Te queda menos de {count} hora para jugar",
    other: "Te quedan menos de {count} horas para jugar",
  },
  "notification.accepted": "{name} ha aceptado tu partida",
  "recovery.title": "Código de recuperación",
  "recovery.brief": "Por si borras las cookies o pierdes el móvil",
  "recovery.offer": "Consigue un código de recuperación",
  "recovery.about":
    "Tus partidas, amigos y nivel pertenecen a este navegador. Un código de recuperación los trae a cualquier otro.",
  "recovery.replaces": "Ya tienes uno, que dejará de valer si creas otro.",
  "recovery.make": "Crear un código",
  "recovery.keep":
    "Apúntalo y no lo compartas: quien lo escriba en {address} pasará a ser tú.",
  "recovery.done": "Ya lo he apuntado",
  "recovery.afterSignOut":
    "Se cerró la sesión de ese dispositivo. Quien haya visto tu código de recuperación aún puede usarlo. Crea otro y el anterior dejará de valer.",
  "recover.title": "Recupera tu historial",
  "recover.offer": "¿Ya habías jugado aquí?",
  "recover.link": "Escribir un código",
  "recover.about":
    "Escribe el código que apuntaste. Lo que hayas jugado en este navegador se conserva y se suma a ese historial. Usa solo un código tuyo.",
  "recover.go": "Recuperar",
  "recover.done": "¡Hola de nuevo! Este navegador vuelve a tener tu historial.",

  // Watching and replays
  "watch.heading": "{rules}, partida compartida",
  "watch.invite": "Dejar que otros miren",
  "watch.liveAbout":
    "Cualquiera con el enlace puede mirar, y solo ve lo que ya saben los dos bandos. Después muestra la repetición.",
  "watch.replayAbout":
    "Cualquiera con el enlace puede ver la repetición y leer el análisis. De un tablero del día o un reto abierto solo se ve el resultado.",
  "watch.link": "Enlace público",
  "watch.make": "Crear un enlace",
  "watch.withdraw": "Retirar el enlace",
  "watch.live": "En directo",
  "watch.replay": "Repetición",
  "watch.placing": "Se están escondiendo las flotas.",
  "watch.step": "Disparo {step} de {total}",
  "watch.fired": "{name}: {entry}.",
  "ending.gaveUp": {
    one: "{name} se rindió tras {count} disparo.",
    other: "{name} se rindió tras {count} disparos.",
  },
  "ending.cleared": {
    one: "Flota hundida en {count} disparo.",
    other: "Flota hundida en {count} disparos.",
  },
  "ending.wins.you": "¡Has ganado!",
  "ending.resigned": "{name} ha abandonado.",
  "ending.time": "A {name} se le acabó el tiempo.",
  "ending.away": "{name} no vino en tres días.",
  "ending.away.you": "No viniste en tres días.",
  "watch.somebody": "Alguien",
  "watch.sealed":
    "Otros aún pueden cazar esta flota, así que los disparos son secretos.",
  "watch.fair": "Solo ves lo que saben los dos bandos.",
  "watch.play": "Juega tú una partida",
  "watch.back": "Atrás",
  "watch.start": "Ver",
  "watch.pause": "Pausa",
  "watch.next": "Avanzar",
  "watch.end": "Final",
  "watch.reviewOf": "Tal como se escribió para {name}",
  "watch.more": "Enlace de repetición o reto",
  "proof.true": "✓ Tu navegador lo ha comprobado: nunca se movió.",
  "proof.unwitnessed":
    "Coincide con la flota, pero este navegador no la vio antes del final.",
  "proof.false":
    "La flota no cuadra con las respuestas que vio tu navegador. Mira en el menú ⋯.",
  "proof.command": "Compruébalo: este comando imprime la huella",
  "proof.title": "Huella de la flota",
  "proof.about":
    "La huella se calcula a partir de la flota oculta antes de tu primer disparo. Al final, demuestra que la flota nunca se movió.",

  // Challenges
  "challenge.title": "Reto",
  "challenge.titles": "Salas y retos",
  "challenge.beat": "Mejora mis {count} disparos",
  "challenge.sink": "Hunde mi flota",
  "challenge.from": "De {name}.",
  "challenge.finished": {
    one: "{count} jugador ha terminado.",
    other: "{count} jugadores han terminado.",
  },
  "challenge.closed": "Está cerrado.",
  "challenge.about": "Todos cazan la misma flota, una vez y sin pistas.",
  "challenge.name": "Tu nombre en los resultados",
  "challenge.start": "Aceptar el reto",
  "challenge.resume": "Seguir con tu intento",
  "challenge.makeAbout":
    "Reta a un amigo o a toda una clase a hundir esta misma flota, y mira qué tal les va.",
  "challenge.make": "Mejora mis {count} con esta flota",
  "challenge.makePlain": "Retar a otros con esta flota",
  "challenge.see": "Ver los resultados del reto",
  "challenge.draftTask": "Pulsa Listo para obtener el código del reto.",
  "challenge.yours": "Tus retos",
  "challenge.code": "¿Tienes un código?",
  "challenge.open": "Abrir",
  "challenge.typeAt": "Escribe este código en {address}",
  "challenge.link": "Enlace del reto",
  "challenge.results": "Resultados",
  "challenge.empty": "Los resultados aparecerán aquí según vayan terminando.",
  "challenge.more": "Más resultados",
  "challenge.refresh": "Buscar resultados nuevos",
  "challenge.yourGame": "Tu partida",
  "challenge.close": "Cerrar el reto",
  "challenge.close.question": "¿Cerrar el reto?",
  "challenge.close.outcome":
    "Nadie más podrá empezarlo y no se puede reabrir. Los intentos en curso cuentan.",
  "challenge.close.yes": "Sí, cerrarlo",
  "challenge.remove": "Quitar",
  "challenge.remove.question": "¿Quitar este resultado?",
  "challenge.remove.outcome":
    "Sale de la tabla, del mapa y de la descarga. Su jugador no tiene otro intento.",
  "challenge.remove.yes": "Sí, quitarlo",
  "challenge.keep": "No, volver",
  "challenge.toBeat": { other: "A batir: {count}." },
  "challenge.won": "¡Ganas a {name}!",
  "challenge.tied": "Empate con {name}",
  "challenge.lost": "Gana {name}",
  "challenge.theirScore": { other: "{name} necesitó {count}." },
  "challenge.leads": { other: "Va ganando {name}, con {count}." },
  "challenge.level": { other: "Hay empate a {count}." },
  "challenge.setter": "{name} (marca a batir)",
  "challenge.download": "Descargar hoja de cálculo",
  "challenge.enterCode": "Introducir un código",
  "challenge.news": "Alguien ha jugado tu reto",
  "challenge.unfinished": "Sin terminar",
  "column.name": "Nombre",
  "archive.link": "Cazas anteriores",
  "archive.title": "Cazas anteriores",
  "archive.about":
    "Cuentan en tu historial, pero no para tu racha ni para el gráfico del día.",
  "archive.empty": "Aún no hay cazas anteriores. La de hoy estará aquí mañana.",
  "archive.date": "{date}",
  "archive.today": "La caza de hoy",

  // The daily board
  "daily.title": "Caza del día",
  "daily.description":
    "Una flota oculta para todos, cada día. ¿Con cuántos disparos te basta?",
  "daily.you": "Tú",
  "daily.gaveUp": "Rendición",
  "daily.cleared": {
    one: "{count} jugador ha completado este tablero.",
    other: "{count} jugadores han completado este tablero.",
  },
  "daily.sealed": "Verás la flota cuando este día acabe en todo el mundo.",
  "daily.tooLucky":
    "Los resultados de menos de {count} disparos son demasiado raros para la gráfica.",
  "daily.chart": "Jugadores por disparos: {bands}.",
  "daily.band": "{players} entre {least} y {most}",
  "daily.played": "Jugado",
  "daily.streakOf": {
    one: "Racha de {count} día",
    other: "Racha de {count} días",
  },
  "daily.rank": "Puesto {rank} de {players}",
  "daily.practice": "Práctica",

  // The review
  "review.title": "Análisis",
  "review.titleAt": "Análisis, disparo {step}",
  "review.back": "Volver a la partida",
  "review.empty": "No has disparado, así que no hay nada que analizar.",
  "review.luck": "Suerte",
  "review.lucky": "+{hits} impactos",
  "review.unlucky": "−{hits} impactos",
  "review.figures.about":
    "La puntería es cuánto se acercaron tus disparos a la casilla más probable. La suerte son los impactos de más respecto a la suma de tus probabilidades. El par es la media del Comodoro en una partida así.",
  "review.estimates": "Con estas reglas las probabilidades son estimaciones.",
  "review.par": "Par",
  "review.tooFew": "Son pocos para juzgar tu puntería.",
  "review.hinted": "Una partida con pistas no tiene puntería.",
  "review.gaveUp": "Solo una partida jugada hasta el final tiene puntería.",
  "review.timeline": "Tus disparos en orden",
  "review.showNumbers": "Mostrar cifras",
  "review.hideNumbers": "Ocultar cifras",
  "review.theirShots": "Cómo te han cazado",
  "review.theyFired": {
    one: "Tu rival hizo {count} disparo.",
    other: "Tu rival hizo {count} disparos.",
  },
  "review.hidden.well":
    "Bien escondida: tu flota estaba más lejos de las casillas probables que {count} de cada 10 flotas al azar.",
  "review.hidden.usual":
    "Tu flota era más o menos tan fácil de hallar como una al azar.",
  "review.hidden.poorly":
    "Tu flota estaba más cerca de las casillas probables que {count} de cada 10 flotas al azar. Los bordes son lo último que se mira.",
  "review.step": "Disparo {step} de {total}, {entry}.",
  "review.wasLikeliest": "Tenía un {chance}.",
  "review.wasLessLikely":
    "Tenía un {chance}; la estrella, {cell}, un {bestChance}.",
  "review.inVolley": "Se juzga por lo que sabías antes de su salva.",
  "review.previous": "Disparo anterior",
  "review.next": "Disparo siguiente",
  "review.failed": "No se ha podido cargar ese disparo. Comprueba tu conexión.",
  "review.board": "El tablero antes del disparo {step}",
  "review.numbersNote":
    "Probabilidades en porcentaje antes de este disparo. Tu casilla lleva un aro, y la más probable está subrayada.",
  "review.chart": "Disposiciones posibles, disparo a disparo",
  "review.chartSummary":
    "De {first} antes de tu primer disparo a {last} antes del último. Los puntos son impactos.",
  "review.chartStart": "disparo 1",
  "review.everyShot": "Todos los disparos",
  "review.ask": "¿Cómo apunté?",
  "tapTwice.title": "Tocar dos veces para disparar",
  "tapTwice.about": "El primer toque solo apunta",
  "tapTwice.again": "Púlsala otra vez para disparar.",
  "review.aim": "puntería",
  "review.wasLucky": "Tuviste suerte.",
  "review.wasUnlucky": "Tuviste mala suerte.",
  "review.line": "Tu puntería, disparo a disparo",
  "review.weapon": "Las armas no cambian tu puntería.",
  "verdict.likeliest": "La más probable",
  "verdict.close": "Casi tan probable",
  "verdict.fair": "Buen intento",
  "verdict.long-shot": "Poco probable",
  "verdict.impossible": "No podía acertar",
  "verdict.equalsBest": "Igualas tu mejor marca.",
  "verdict.shots": { one: "{count} disparo.", other: "{count} disparos." },
  "verdict.par": "El par es {par}.",
  "verdict.weapon": "Un arma",
  "column.shot": "Disparo",
  "column.shots": "Disparos",
  "column.chance": "Prob.",
  "column.likeliest": "Más probable",
  "column.verdict": "Valoración",

  // The coach
  "coach.show": "Enséñamelo",
  "coach.retry": "Busca uno mejor",
  "coach.learn": "Aprende a cazar",
  "coach.card": "{card} de {total}",
  "coach.again": "Inténtalo otra vez",
  "coach.previous": "Lección anterior",
  "coach.next": "Lección siguiente",
  "coach.shot": "Disparo {step}",
  "lesson.no-fit": "Comprueba que cabe un barco",
  "lesson.no-fit.text":
    "En {cell} no cabía ningún barco. El menor que quedaba medía {length}.",
  "lesson.left-wounded": "Remata el barco tocado",
  "lesson.left-wounded.text":
    "Tocaste un barco en {near} y te fuiste. Quédate hasta hundirlo.",
  "lesson.misread-wounded": "Lee tus impactos",
  "lesson.misread-wounded.line":
    "Tenías impactos en fila y disparaste fuera. Prueba antes los extremos.",
  "lesson.misread-wounded.corner":
    "Disparaste en diagonal a un impacto. Los barcos van rectos: prueba al lado.",
  "lesson.misread-wounded.room":
    "Disparaste por el lado estrecho del impacto. Prueba donde hay más sitio.",
  "lesson.too-dense": "Separa tus disparos",
  "lesson.too-dense.text":
    "Disparabas pegado a tus fallos. Deja huecos: cada barco medía al menos {length}.",
  "lesson.open-water": "Busca en mar abierto",
  "lesson.open-water.text":
    "Buscaste en un rincón estrecho. Es más probable donde hay sitio.",
  "praise.heading": "Lo mejor que hiciste",
  "praise.sinking":
    "Tras encontrar el {ship} en {cell}, lo hundiste sin fallar.",
  "praise.run":
    "Desde {cell}, {count} disparos seguidos fueron a la casilla más probable o a una casi igual.",
  "praise.shot":
    "Donde mejor apuntaste fue en {cell}, con un {chance} de acertar.",
  "retry.task": "Disparaste a {cell}. Elige una casilla más probable.",
  "retry.found": "¡Sí!",
  "retry.better": "Mejor, pero hay más",
  "retry.worse": "Esa no",
  "retry.known": "Prueba otra",
  "retry.knownAt": "Ya sabías qué había en {cell}.",
  "retry.chances": "{cell} tenía un {chance}. Tu disparo, un {ownChance}.",
  "learn.intro":
    "Cinco formas de ganar con menos disparos. Cada una tiene tres problemas.",
  "learn.no-fit":
    "Un barco necesita sitio. Antes de disparar a un hueco, imagina en él el menor que quede, en horizontal y en vertical.",
  "learn.left-wounded":
    "Tras un impacto, las casillas de al lado son las mejores del tablero. Quédate hasta hundir el barco.",
  "learn.misread-wounded":
    "Dos impactos juntos indican hacia dónde va el barco. Prueba primero los extremos de la línea.",
  "learn.too-dense":
    "Un barco de 3 no puede colarse entre disparos hechos cada 3 casillas. Según se hundan los pequeños, deja huecos más anchos.",
  "learn.open-water":
    "Cuanto más sitio hay alrededor de una casilla, de más maneras cabe un barco. Ve al centro de la mayor zona libre.",
  "learn.practise": "Practícalo",

  // Puzzles
  "puzzles.today": "Los tres de hoy",
  "puzzles.rating": "nivel en puzles",
  "puzzles.solvedToday": "resueltos hoy",
  "puzzles.history": "Tu nivel en puzles pasó de {from} a {to}.",
  "puzzles.solvedOf": "Resueltos a la primera: {count} de {total}.",
  "puzzles.more": "Más puzles",
  "puzzles.tomorrow": "Son los mismos tres para todos. Mañana habrá otros.",
  "puzzle.title": "Puzle {number}",
  "puzzle.sure": "Busca el tiro seguro",
  "puzzle.sure.task": "Elige una casilla donde tenga que haber un barco.",
  "puzzle.sure.tip":
    "Mira qué barcos quedan e imagina cada sitio donde aún caben. Busca una casilla que no puedan evitar.",
  "puzzle.best": "Busca el mejor tiro",
  "puzzle.best.task": "Elige la casilla con más opciones de tener un barco.",
  "puzzle.best.tip":
    "Imagina cada sitio donde aún caben los barcos que quedan. La mejor casilla es la que cruzan más.",
  "puzzle.corner": "Acorrala al último",
  "puzzle.corner.misses": {
    one: "Húndelo con {count} fallo como mucho.",
    other: "Húndelo con {count} fallos como mucho.",
  },
  "puzzle.corner.none": "Ahora húndelo sin fallar.",
  "puzzle.corner.tip":
    "Este barco esquiva: siempre da la peor respuesta para ti. Dispara donde hasta un fallo descarte bastantes escondites.",
  "puzzle.corner.more": {
    one: "Puedes fallar {count} vez más.",
    other: "Puedes fallar {count} veces más.",
  },
  "puzzle.missAt": "{cell}: agua",
  "puzzle.hitAt": "{cell}: ¡tocado!",
  "puzzle.right": "¡Eso es, {cell}!",
  "puzzle.cornered": "¡Acorralado!",
  "puzzle.wrong": "No era {cell}",
  "puzzle.why.only": "Solo hay un escondite, y pasa por {cell}.",
  "puzzle.why.all": { other: "Los {count} escondites pasan por {cell}." },
  "puzzle.why.some": {
    one: "{count} de los {total} escondites pasa por {cell}.",
    other: "{count} de los {total} escondites pasan por {cell}.",
  },
  "puzzle.why.nowhere": "Ningún escondite pasa por {cell}.",
  "puzzle.why.corner": {
    other: "Fallar en {cell} descarta {count} de los {total} escondites.",
  },
  "puzzle.why.forced": {
    one: "Si tiras aquí a {cell}, el barco puede forzar {count} fallo.",
    other: "Si tiras aquí a {cell}, el barco puede forzar {count} fallos.",
  },
  "puzzle.why.both": "Los dos escondites pasan por {cell}.",
  "puzzle.why.room": { other: "Posiciones posibles sobre {cell}: {count}." },
  "puzzle.why.fewer": { other: "{cell} solo descarta {count}." },
  "puzzle.numbers":
    "Cada número dice de cuántas formas caben los barcos sobre esa casilla. La dorada es la buena.",
  "puzzle.numbers.misses":
    "El barco puede estar en cualquier casilla con número: son los fallos que puede forzar si tiras ahí. Las doradas son correctas.",
  "puzzle.cell": {
    one: "{cell}, {count} escondite",
    other: "{cell}, {count} escondites",
  },
  "puzzle.cell.right": "{label}, correcta",
  "puzzle.cell.misses": {
    one: "{cell}, {count} fallo como mucho",
    other: "{cell}, {count} fallos como mucho",
  },
  "puzzle.unrated": "Ya lo has intentado, así que tu nivel no cambia.",
  "puzzle.rating": "nivel",
  "puzzle.next": "Siguiente puzle",
  "puzzle.again": "Repetir",
  "puzzle.result": "Ver tu resultado",
  "puzzle.toLessons": "Volver a las lecciones",
  "puzzle.solved": "resuelto",
  "puzzle.failed": "fallado",
  "puzzle.open": "pendiente",
  "puzzle.step.easy": "Fácil",
  "puzzle.step.middle": "Medio",
  "puzzle.step.hard": "Difícil",
  "puzzle.better": "Era {cell}.",
  "puzzle.shown": "Valía {cell}",
  "puzzle.showCosts": "Ver la solución cuenta como error.",
  "puzzle.seeWhy": "Ver cuánto costaba cada primer tiro",
  "puzzle.space": "Reparte tus disparos",
  "puzzle.space.task": "Elige una casilla con mucho sitio alrededor.",
  "puzzle.space.tip":
    "Junto a un fallo o un borde caben pocos barcos. Dispara lejos de ambos.",

  // The ghost fleet
  "ghost.name": "Flota fantasma",
  "ghost.about": "Se escapa mientras puede",
  "ghost.opening": "Huye, pero no miente. Baja de {count} disparos.",
  "ghost.places": {
    one: "Queda {count} escondite.",
    other: "Quedan {count} escondites.",
  },
  "ghost.manyPlaces": "Escondites que quedan: {amount}.",

  // The record
  "record.title": "Tu historial",
  "record.streak": { one: "día de racha", other: "días de racha" },
  "record.longestStreak": "Mejor racha",
  "record.solo": "En solitario, en disparos",
  "record.assisted": "{rules}, asistido",
  "record.progress": "Tu progreso",
  "record.trend":
    "{line}: tus últimas {count} victorias llevaron {recent} disparos de media, y las {count} anteriores, {earlier}.",
  "record.duels": "Duelos",
  "record.unreadable":
    "No se pueden abrir tus totales. Se han dejado como estaban.",
  "record.best": "mejor caza clásica",
  "record.custom": "Travesía y a medida",
  "record.all": "Todas las cifras",
  "column.played": "Jugadas",
  "column.won": "Ganadas",
  "column.lost": "Perdidas",
  "column.best": "Mejor",
  "column.mean": "Media",
  "column.finished": "Terminado",
  "column.place": "Puesto",
  "column.points": "Puntos",
  "column.hits": "Impactos",
  "list.recent": "Partidas recientes",
  "list.unfinished": "Tus partidas sin terminar",
  "list.none": "Ninguna.",
  "list.older": "Anteriores",
  "list.newest": "Más recientes",
  "list.yourTurn": "Te toca.",
  "list.theirTurn": "Le toca a tu rival.",
  "waits.heading": "Partidas que te esperan",
  "waits.count": {
    one: "{count} partida te espera",
    other: "{count} partidas te esperan",
  },
  "waits.turn": "Te toca",
  "waits.fleet": "Coloca tu flota",
  "waits.rematch": "Revancha propuesta",
  "waits.result": "Ver el resultado",
  "waits.invitation": "Te han retado",
  "waits.cancelled": "Cancelada",
  "waits.duel": "Sigue con tu duelo",
  "list.unreadable": "Una partida que no se puede abrir",
  "list.started": "Empezada el {date}.",
  "list.soFar": {
    one: "{count} disparo por ahora.",
    other: "{count} disparos por ahora.",
  },
  "list.notReady": "Tu flota no está lista.",
  "list.assisted": "Asistida.",

  // Settings, and what is stored
  "settings.title": "Ajustes",
  "about.title": "Acerca de",
  "about.intro":
    "Aquí se juega gratis, sin cuenta, sin publicidad y sin rastreo.",
  "about.owner": "Quién lo gestiona",
  "about.report":
    "Cada jugador elige su nombre. Si alguno es ofensivo, envía el enlace de su página a:",
  "about.noContact":
    "Quien gestiona este sitio no ha dejado ningún contacto. Quien creó una sala o un reto puede quitar un nombre.",
  "stored.heading": "Qué se guarda",
  "stored.download": "Descargar como JSON",
  "stored.yours": "Tus datos",
  "stored.cookies":
    "Cookies en tu navegador, hasta {days} días: un número al azar que lo une a tus partidas, y tu zona horaria, idioma, últimas opciones y la sala o cola en que estés.",
  "stored.games":
    "Cada partida, {days} días desde su última jugada, o {unplayed} si apenas empezó.",
  "stored.player":
    "Tus totales, puntería, puzles, estrellas, nombre y amigos, el tipo de navegador de tus dispositivos vinculados y adónde enviar avisos si los pediste: cada dato, {days} días desde su último cambio. Un solitario empezado se guarda solo en tu navegador.",
  "stored.groups":
    "Tu nombre y resultado en un reto, {challenge} días desde su creación, y en una sala, {room}. Otros que tengan su código pueden verlos. Si borras tus datos, el resultado queda sin tu nombre, junto con una nota de que tu navegador ya usó su intento.",
  "stored.days":
    "Tus resultados de los últimos quince días que jugaste. Los ven los amigos con quienes comparas tus días, y quien tenga un enlace tuyo ve tu nombre, disparos y puntería de ese día, durante siete días.",
  "stored.recovery":
    "Una huella de tu código de recuperación, si creaste uno, hasta que lo cambies o lo borres.",
  "stored.counts":
    "Recuentos que no identifican a nadie, para siempre: cuánto se juega cada día, los resultados del tablero del día y la dificultad de cada puzle.",
  "stored.never":
    "Tu dirección de red se usa para limitar las peticiones y no se guarda. Los avisos viajan cifrados por el servicio de notificaciones de tu navegador.",
  "erase.link": "Borrar mis datos",
  "erase.question": "¿Borrar tus datos?",
  "erase.outcome":
    "Tus partidas, totales, puzles, amigos, enlaces, código de recuperación, retos y salas se borran en todos tus dispositivos, y no podrás recuperarlos. Tus resultados en salas y retos de otros se quedan, sin tu nombre. Pueden quedar rastros en el disco del servidor y en sus copias de seguridad hasta que se sobrescriban. Un amigo conserva su lado de una partida contigo, y abandonas las que estén sin terminar. Un tablero diario, reto o ronda que hayas empezado sigue contando como jugado.",
  "erase.yes": "Sí, borrarlo todo",
  "erase.no": "Conservar mis datos",
  "erase.done": "Tus datos se han borrado.",

  // Help
  "help.basics":
    "Hay una flota oculta en el tablero, con cada barco en horizontal o en vertical. Dispara pulsando una casilla, o escribiendo la letra de su fila y el número de su columna, como B7. Toca todas las casillas de un barco para hundirlo, y húndelos todos con los menos disparos posibles.",
  "help.hints": "Pistas y análisis",
  "help.example": "Dos aguas, un tocado y un crucero hundido",
  "help.hints.text":
    "Una pista muestra la probabilidad de cada casilla. Tu puntería dice cuánto se acercaron tus disparos a los mejores. La suerte influye mucho menos en ella que en el número de disparos: una partida es un buen indicio, y la media de una semana casi una prueba. Es una estimación si los barcos no se tocan y con algunas flotas a medida. Una partida con pistas o abandonada no tiene puntería. El par es lo que suele necesitar el Comodoro con las mismas reglas o, en el tablero diario, con esa flota.",
  "help.ghost": "La flota fantasma",
  "help.ghost.text":
    "El fantasma aparta sus barcos, pero nunca miente. Solo le das cuando ya no tiene escondite, así que no hay suerte. Como su flota se mueve, no tiene huella. Está en Jugar, En solitario.",
  "help.salvo": "Salva",
  "help.salvo.text":
    "En un duelo de Salva tienes un disparo por cada barco tuyo a flote. Pulsa casillas para elegirlas, y otra vez para cambiar de idea, o escríbelas separadas por espacios. Fuego las envía juntas, y conoces cada resultado.",
  "help.daily": "Hoy",
  "help.daily.text":
    "Cada día hay una caza, un solitario y tres puzles, iguales para todos. Hunde la flota, resuelve el solitario o intenta los tres puzles, y tu racha sigue. La caza da un intento y ninguna pista. Los juegos nuevos llegan a tu medianoche, o a medianoche UTC sin JavaScript. La racha sobrevive a un día perdido de cada siete, que se muestra con un ancla. Comparte tu día, y quien siga tu enlace podrá comparar sus días contigo.",
  "help.keyboard": "Con el teclado",
  "help.challenges": "Compartir y retos",
  "help.challenges.text":
    "Compartir da un enlace con el que cualquiera puede ver una partida o su repetición, hasta que lo retires. Tras una partida en solitario puedes retar a otros a hundir la misma flota, o colocar una tú en Jugar. Cada uno tiene un intento.",
  "help.proof": "¿Cómo sé que la flota nunca se movió?",
  "help.proof.text":
    "Desde la primera respuesta, el menú ⋯ muestra la huella de la flota oculta. Al final muestra también un comando que enumera los barcos e imprime esa misma huella, algo que ninguna otra flota podría. Con JavaScript tu navegador lo comprueba y te avisa si falla.",
  "help.people": "Jugar con otras personas",
  "help.people.text":
    "Envía un enlace a un amigo, compartid este dispositivo o juega con quien espere. Si se acaba tu tiempo pierdes, salvo que aún no hayas disparado. Sin reloj, puedes reclamar la victoria tras tres días de ausencia.",
  "help.keyboard.text":
    "Escribe una casilla, como B7, y pulsa Intro. O ve al tablero con Tab, muévete con las flechas y dispara con Intro. Sin JavaScript, elige «Escribir una casilla» en el menú ⋯.",
  "help.puzzles": "Puzles",
  "help.puzzles.text":
    "Un puzle es una posición de una partida real con un tiro correcto demostrable. Solo tu primer intento cambia tu nivel, y pedir la solución cuenta como fallo. Los duelos no puntúan.",
  "help.rooms": "Una clase o una fiesta",
  "help.rooms.text":
    "Elige «Un grupo» en Jugar y muestra el código. Todos buscan la misma flota a la vez y los puntos se suman ronda a ronda. Estas partidas no cuentan en tu historial.",
  "help.placing": "Esconder tu flota",
  "help.placing.text":
    "Antes de un duelo, arrastra tus barcos o barájalos. Toca el barco dorado para girarlo. Luego di que estás listo.",
  "help.characters": "Los cinco personajes",
  "help.characters.text":
    "El Cadete dispara al azar y el Cabo con un patrón. El Teniente y el Comodoro disparan donde es más probable que haya barcos. El Almirante además se esconde bien. Ninguno ve tus barcos.",
  "help.weapons": "Armas",
  "help.weapons.text":
    "En un duelo con armas, cuatro fallos cargan una. El ataque aéreo dispara a una X de nueve casillas. El torpedo recorre una fila desde la izquierda hasta dar con un barco o una roca. Elige el arma, toca una casilla para ver qué cubre y tócala otra vez para disparar.",

  // Error pages
  "error.missing": "No figura en la carta",
  "error.tooFast": "Un poco más despacio",
  "error.ours": "Algo ha ido mal",
  "error.passing": "Inténtalo de nuevo",
  "error.other": "No ha funcionado",
  "error.retry": "Reintentar",
  "error.games": "Tus partidas",

  // The results of a challenge or a round
  "finale.podium": "Podio",
  "finale.shots": { one: "{count} disparo", other: "{count} disparos" },
  "finale.hits": { one: "{count} impacto", other: "{count} impactos" },
  "finale.map": "La flota, y dónde buscó la gente",
  "finale.mapNote": "Cada número dice cuántos fallaron ahí.",
  "finale.cell": {
    one: "{cell}, aquí falló {count} jugador",
    other: "{cell}, aquí fallaron {count} jugadores",
  },
  "finale.mean": {
    one: "Quienes la hundieron usaron {count} disparo de media.",
    other: "Quienes la hundieron usaron {count} disparos de media.",
  },

  // Rooms
  "room.title": "Sala {code}",
  "room.about":
    "Todos compiten por hundir la misma flota. Gana quien dispare menos.",
  "room.name": "Tu nombre, que verá toda la sala",
  "room.nameGiven": "En esta sala se te asigna un nombre.",
  "room.join": "Entrar",
  "room.invite": "Únete a la partida",
  "room.locked": "La sala está cerrada",
  "room.empty": "Los nombres aparecen aquí según entra la gente.",
  "room.joined": {
    one: "Ha entrado {count} jugador.",
    other: "Han entrado {count} jugadores.",
  },
  "room.players": { one: "{count} jugador", other: "{count} jugadores" },
  "room.share": "Enviar el enlace",
  "room.in": "¡Estás dentro!",
  "room.wait": "Deja esta página abierta. El anfitrión empieza la ronda.",
  "room.start": "Empezar",
  "room.next": "Otra ronda",
  "room.round": "Ronda {round}",
  "room.go": "Ronda {round}: ¡ya!",
  "room.finished": {
    one: "Ha terminado {count} de {total}.",
    other: "Han terminado {count} de {total}.",
  },
  "room.fewest": "Gana quien dispare menos.",
  "room.race": "Ver la carrera",
  "room.back": "Volver a la sala",
  "room.yourHunt": "Ir a tu tablero",
  "room.playToo": "Jugar también",
  "room.end": "Terminar la ronda",
  "room.end.question": "¿Terminar la ronda ya?",
  "room.end.outcome":
    "Los demás se quedan donde están y se ordenan por impactos.",
  "room.wins": "{name} gana la ronda {round}",
  "room.winner": "¡{name} gana la general!",
  "room.tie": "Empate en la ronda {round}",
  "room.over": "Nadie disparó en la ronda {round}.",
  "room.place": "Estás en el puesto {place} de {total}.",
  "room.after": {
    one: "Puntos tras {count} ronda",
    other: "Puntos tras {count} rondas",
  },
  "room.everybody": "Ver a todos",
  "room.download": "Descargar resultados",
  "room.column": "{figure} en la ronda {round}",
  "room.manage": "Gestionar",
  "room.lock": "Cerrar la sala: no entra nadie más",
  "room.generatedNames": "Solo nombres generados",
  "room.removeAbout":
    "Se queda fuera y no puntúa en la ronda en curso. Puedes readmitirle. Cierra la sala para que no entre como alguien nuevo.",
  "room.limits":
    "Una sala admite {players} jugadores y {rounds} rondas, y se guarda {days} días. Cada ronda da un punto, y otro más por cada jugador que no lo hizo mejor.",
  "room.yours": "Tus salas",
  "room.lock.state": "Nadie más puede entrar.",
  "room.go.as": "Eres {name}.",
  "room.removedPlayers": { other: "Expulsados: {count}" },
  "room.readmit": "Readmitir",
  "room.axes": "Nombrar casillas (x, y) y disparar escribiendo",
  "room.andMore": { other: "y {count} más" },
  "room.shotsNeeded": "Disparos para hundir la flota",
  "room.mean": {
    one: "media {mean} ({count} jugador)",
    other: "media {mean} ({count} jugadores)",
  },
  "room.nobodySank": "nadie la hundió",
  "room.welcome": "Para la próxima ronda: {names}",
  "room.view.round": "Esta ronda",
  "room.view.overall": "General",
  "room.view.fleet": "La flota",
  "room.pointsOf": { one: "{count} punto", other: "{count} puntos" },
  "room.turned": "Cada jugador la tenía girada o reflejada a su manera.",
  "room.tieOverall": "¡Empate en la general!",
  "room.called": "La ronda ha empezado. ¡Entra!",
  "room.hasFinished": "La sala ha terminado. Mira quién ganó",
  "room.finish": "Terminar",
  "room.finish.question": "¿Terminar la sala?",
  "room.finish.outcome":
    "Todos ven quién gana la general, y no hay más rondas.",
  "room.finish.yes": "Mostrar quién gana",
  "room.meanOfSome": "media {mean} (solo terminaron {count} de {total})",

  // For teachers
  "teachers.title": "Para docentes",
  "teachers.intro":
    "Dos clases de unos 40 minutos. Muestra una sala en la pantalla grande y el alumnado entra con su código: sin cuentas y, desde Gestionar, sin nombres reales. Cada cual ve la flota girada o reflejada, así que copiar sirve de poco.",
  "teachers.coordinates": "Coordenadas, desde unos 7 años",
  "teachers.coordinates.first":
    "Muestra el mar de 6×6, con (1, 1) abajo a la izquierda. Los alumnos dicen un par, a la derecha y hacia arriba, y tú lo escribes. Tras cada impacto, pide los pares de al lado.",
  "teachers.coordinates.second":
    "Abre una sala y jueguen una ronda por parejas: uno señala una casilla y el otro escribe su par.",
  "teachers.coordinates.third":
    "Al acabar la ronda, muestra la flota. Los alumnos anotan los pares de las dos puntas de cada barco.",
  "teachers.coordinates.fourth":
    "Cambien de papel y pulsa «Siguiente ronda». Luego miren los puntos y pulsa «Terminar» para ver quién gana.",
  "teachers.probability": "Probabilidad, desde unos 11 años",
  "teachers.probability.first":
    "Jugad una ronda clásica sin consejos y anota la media de la sala. Disparar a ciegas cuesta unos 95 disparos.",
  "teachers.probability.second":
    "Un barco de cinco puede estar de 120 maneras. Que cuenten las que cubren una esquina (2) y una casilla central (10). Luego muéstralo.",
  "teachers.probability.third":
    "Un fallo en el centro deja 110 maneras. Pregunta qué números bajan y dónde disparar ahora. Toca casillas para añadir fallos.",
  "teachers.probability.fourth":
    "Con los cinco barcos hay demasiadas maneras para contarlas a mano, así que las casillas dan probabilidades: 8 % en una esquina y 21 % en el centro.",
  "teachers.open": "Abrir una sala",
  "teachers.board": "Mostrar el tablero",
  "teachers.noRoom": "Abre antes una sala, con el botón del paso anterior.",
  "teachers.probability.fifth":
    "Jueguen otra ronda y comparen los dos gráficos y sus medias. ¿Mejoró la clase o la flota era más fácil? ¿Cómo saberlo?",
  "teachers.more": "Más ideas",
  "teachers.more.hide":
    "Esconde tú una flota y da su código a la clase para que la cace cuando quiera.",
  "teachers.more.print":
    "Para una clase sin pantallas, imprime un solitario desde su menú ⋯. Cabe en una hoja.",
  "teachers.another": "Abrir otra sala",

  // Refusals
  "refused.malformed_request.form": "El formulario ha llegado incompleto.",
  "refused.malformed_request.address":
    "No se puede leer la dirección de la petición.",
  "refused.cross_site":
    "Ese formulario se envió desde otro sitio, así que no se ha usado.",
  "refused.method_not_allowed":
    "Esta dirección solo responde a peticiones {allow}.",
  "refused.request_timeout":
    "El formulario ha tardado demasiado en llegar. No ha cambiado nada: inténtalo de nuevo.",
  "refused.body_too_large":
    "Ese formulario supera los 4 KiB, mucho más de lo que necesita una jugada.",
  "refused.address_too_long":
    "Esa dirección supera los 4 KiB. Ninguna página de aquí tiene una así.",
  "refused.unsupported_body":
    "Envía los campos como formulario: application/x-www-form-urlencoded.",
  "refused.rate_limited.requests":
    "Han llegado demasiadas peticiones desde tu red. Inténtalo en {seconds} s.",
  "refused.rate_limited.games":
    "Han llegado demasiadas partidas nuevas desde tu red. Inténtalo en {seconds} s.",
  "refused.rate_limited.gamesToday":
    "Hoy han llegado demasiadas partidas nuevas desde tu red. Inténtalo en {hours} h.",
  "refused.not_found.page":
    "No hay ninguna página en esta dirección. Comprueba que al enlace no le falte nada.",
  "refused.not_found.game":
    "Esa partida no existe en este navegador. Una partida solo se abre donde se empezó, y se conserva {days} días desde su última jugada.",
  "refused.not_found.elsewhere":
    "Esta partida no está en este navegador. Si un amigo te ha enviado su dirección, pídele un enlace de invitación. Si es tuya, ábrela donde la empezaste y permite las cookies de este sitio.",
  "refused.not_found.no_cookie":
    "Este navegador no ha enviado ninguna cookie. Como no hay cuentas, una cookie es lo que indica cuál es tu partida: permite las cookies de este sitio.",
  "refused.not_found.invitation":
    "Esta invitación está mal escrita, retirada o caducada. Pide a tu amigo un enlace nuevo.",
  "refused.not_found.events": "Solo una partida con un amigo tiene eventos.",
  "refused.invalid_cell.empty": "Falta la casilla. Usa de A1 a {to}.",
  "refused.invalid_cell.no_row":
    "A {text} le falta la letra de la fila. Usa de A1 a {to}.",
  "refused.invalid_cell.no_column":
    "A {text} le falta el número de columna. Usa de A1 a {to}.",
  "refused.invalid_cell.row_off_board":
    "No existe la fila {text}. Usa de A1 a {to}.",
  "refused.invalid_cell.column_off_board":
    "No existe la columna {text}. Usa de A1 a {to}.",
  "refused.invalid_cell.several_cells":
    "Eso es más de una casilla. Usa de A1 a {to}.",
  "refused.invalid_cell.too_long":
    "Es demasiado largo para ser una casilla. Usa de A1 a {to}.",
  "refused.invalid_cell.unreadable":
    "Una casilla es una letra y un número. Usa de A1 a {to}.",
  "refused.invalid_cell.foreign_row":
    "No existe la fila {letter}. Usa las letras del borde del tablero.",
  "refused.invalid_cell.twice": "{cell} está dos veces en la salva.",
  "refused.invalid_cell.volley": {
    one: "Esta salva lleva {count} casilla, y has elegido {given}.",
    other: "Esta salva lleva {count} casillas, y has elegido {given}.",
  },
  "refused.invalid_field.choice": "«{field}» debe ser uno de: {expected}.",
  "refused.invalid_field.ships":
    "Indica la longitud de cada barco con un número desde 1, como 5, 4, 3, 3, 2.",
  "refused.invalid_field.too_many_ships":
    "Una flota puede tener como mucho {count} barcos.",
  "refused.invalid_field.ship_too_long":
    "Un barco de {length} no cabe en un tablero de {size}×{size}.",
  "refused.invalid_field.cannot_fit":
    "Estos barcos no caben en un tablero de {size}×{size}. Usa menos, o más cortos, o un tablero mayor.",
  "refused.invalid_field.crowded":
    "Estos barcos quedan demasiado apretados en un tablero de {size}×{size} para colocarlos con equidad. Usa menos, o más cortos, o un tablero mayor.",
  "refused.invalid_field.number":
    "«{field}» debe ser un número entero en el intervalo {expected}.",
  "refused.invalid_field.length":
    "«{field}» puede tener como mucho {expected} caracteres.",
  "refused.invalid_field.repeated": "«{field}» se ha enviado más de una vez.",
  "refused.invalid_field.file": "«{field}» debe ser texto, no un archivo.",
  "refused.invalid_field.cursor": "«before» no es una posición de esta lista.",
  "refused.already_fired.hit": "{cell} ya fue un tocado.",
  "refused.already_fired.miss": "{cell} ya fue agua.",
  "refused.known_empty":
    "{cell} está junto a un barco hundido, así que está vacía.",
  "refused.game_over": "La partida ha terminado.",
  "refused.game_over.round":
    "La ronda terminó antes de que llegara ese disparo.",
  "refused.game_over.time":
    "El tiempo se agotó antes de que llegara el disparo. La partida ha terminado.",
  "refused.game_not_over.review": "El análisis llega al terminar la partida.",
  "refused.game_not_over.rematch": "La revancha llega al terminar la partida.",
  "refused.game_not_over.leave": "Podrás irte al terminar la partida.",
  "refused.not_started": "Antes tienen que estar listas las dos flotas.",
  "refused.not_started.round": "Aún no ha empezado ninguna ronda.",
  "refused.not_your_turn": "Aún no te toca.",
  "refused.no_hints.duel": "En un duelo no hay pistas.",
  "refused.no_hints.here": "En este tipo de partida no hay pistas.",
  "refused.invalid_field.ghost":
    "La flota fantasma se juega en solitario, con las reglas Clásico o Escaramuza.",
  "refused.no_challenge.ghost":
    "El fantasma no tiene una flota fija con la que hacer un reto.",
  "refused.no_challenge.duel":
    "Solo la flota de una partida en solitario puede convertirse en reto.",
  "refused.no_challenge.tooMany":
    "Ya tienes {count} retos, el máximo por jugador.",
  "refused.no_challenge.own": "Este reto es tuyo, así que conoces la flota.",
  "refused.no_challenge.closed": "Este reto está cerrado o completo.",
  "refused.game_not_over.challenge": "El reto llega al terminar la partida.",
  "refused.game_not_over.round": "Hay una ronda en juego. Termínala primero.",
  "refused.game_not_over.race":
    "Podrás crear un reto con esta flota cuando acabe la ronda.",
  "refused.not_found.challenge":
    "Ninguna sala ni reto tiene ese código. Son seis letras y cifras: compruébalas.",
  "refused.not_found.owner":
    "Solo quien creó el reto puede hacer eso, en el navegador donde lo creó.",
  "refused.not_found.watch":
    "Este enlace se ha retirado, está mal escrito o ha caducado.",
  "refused.not_found.daily": "Ese tablero aún no ha salido.",
  "refused.not_found.day":
    "Este enlace ha caducado o se ha retirado. El enlace de un día dura siete días.",
  "refused.rate_limited.guesses":
    "Han llegado demasiados códigos erróneos desde tu red. Inténtalo en {seconds} s.",
  "refused.rate_limited.stored":
    "Hoy han llegado demasiados nombres y enlaces de dispositivo desde tu red. Inténtalo en {hours} h.",
  "refused.rate_limited.recoveries":
    "Han llegado demasiados códigos de recuperación desde tu red. Inténtalo en {seconds} s.",
  "refused.fleet_fixed.ready": "Tu flota está lista y ya no se puede mover.",
  "refused.fleet_fixed.solo": "En solitario no tienes flota que colocar.",
  "refused.illegal_placement.off_board":
    "En {cell} {direction}, el {ship} se saldría del tablero.",
  "refused.illegal_placement.overlaps":
    "En {cell} {direction}, el {ship} pisaría el {other}.",
  "refused.illegal_placement.touches":
    "En {cell} {direction}, el {ship} tocaría el {other}, y aquí no se permite.",
  "refused.own_invitation":
    "Esta invitación es tuya. Envía el enlace a tu amigo, que ocupará el otro puesto.",
  "refused.too_soon.claim":
    "Puedes reclamar una partida sin reloj cuando tu rival te haya hecho esperar {days} días.",
  "refused.too_soon.reaction": "Espera unos segundos antes de decir más.",
  "refused.too_many_devices": {
    other:
      "Un jugador puede tener {count} dispositivos como máximo. Desconecta alguno primero.",
  },
  "refused.invalid_field.name":
    "Un nombre puede tener como mucho {count} caracteres.",
  "refused.invalid_field.ships_multiplied":
    "Escribe cada barco por separado: para dos barcos de 3, escribe 3, 3.",
  "refused.invalid_field.ships_fraction":
    "La longitud de un barco es un número entero. Sepáralos con comas: 4, 3, 2.",
  "refused.invalid_field.endpoint":
    'El campo "endpoint" debe ser una dirección https del servicio push de un navegador.',
  "refused.invalid_field.push_key":
    'El campo "{field}" debe ser esa clave de una suscripción push, en base64url.',
  "refused.invalid_field.recovery":
    "Un código de recuperación tiene {count} letras y cifras, sin vocales, 0 ni 1. Revísalo.",
  "refused.invalid_field.name_taken":
    "Ese nombre, o uno que se ve igual, ya está en uso aquí. Añade una inicial o elige otro.",
  "refused.invalid_field.name_blank":
    "Ese nombre no se ve. Usa al menos una letra, un número o un símbolo.",
  "refused.not_found.link":
    "Este enlace está mal escrito, usado o sustituido, o tiene más de {minutes} minutos. Crea otro en tu otro dispositivo.",
  "refused.not_found.puzzle": "No existe ese puzle. Van del 1 al {last}.",
  "refused.not_found.friend":
    "Esa persona no está entre tus amigos. Envíale un enlace para jugar.",
  "refused.not_found.recovery":
    "Nadie tiene ese código. Puede estar mal escrito o sustituido por otro.",
  "refused.not_found.room":
    "Ninguna sala tiene ese código. Puede estar mal escrito o la sala ya no existe: se guardan {days} días.",
  "refused.not_found.host":
    "Solo el anfitrión puede hacerlo, en el navegador que abrió la sala.",
  "refused.not_found.signedOut":
    "Se cerró la sesión en este navegador, así que ya no tiene esa partida. Tus otros dispositivos sí.",
  "refused.seat_taken":
    "Otra persona ya ha ocupado este puesto. Pide a tu amigo un enlace nuevo.",
  "refused.seat_taken.perhaps_yours":
    "Alguien ya ocupó este puesto. Si fuiste tú, en otro navegador o dentro de una app de chat, sigue allí o vincula este dispositivo desde Ajustes allí. Si no, pide a tu amigo otro enlace.",
  "refused.seat_taken.locked":
    "El anfitrión ha cerrado la sala. Pídele que la abra.",
  "refused.seat_taken.full": "La sala está llena: admite {count} jugadores.",
  "refused.seat_taken.day":
    "Este enlace no puede haceros amigos, pero puedes jugar igualmente.",
  "refused.seat_taken.dayFull":
    "Este enlace o una lista de amigos está al completo, pero puedes jugar igualmente.",
  "refused.seat_taken.removed":
    "El anfitrión te ha sacado de la sala. Solo él puede dejarte volver.",
  "refused.no_rematch.solo": "En solitario no hay revancha.",
  "refused.no_rematch.left": "Tu amigo ha dejado esta partida.",
  "refused.no_rematch.expired":
    "Esa revancha ya no se conserva. Empieza una partida nueva.",
  "refused.game_changed.begun":
    "La batalla ha empezado desde que se te preguntó, así que ya no se puede cancelar.",
  "refused.game_changed.rematch":
    "Tu amigo ya ha aceptado y está esperando. Ve a la revancha para jugarla o cancelarla.",
  "refused.game_changed.puzzle":
    "El puzle ya había avanzado, así que esa pulsación no cuenta.",
  "refused.game_changed.round":
    "La sala ha pasado a otra ronda, así que esa pulsación no cuenta.",
  "refused.already_played":
    "Ya has jugado el tablero de hoy. Mañana habrá otro.",
  "refused.already_played.challenge":
    "Ya has usado tu único intento en este reto.",
  "refused.already_played.round":
    "Ya has jugado esta ronda. Podrás entrar cuando termine.",
  "refused.too_many_games":
    "Tienes {count} partidas sin terminar. Termina o abandona una antes de empezar otra.",
  "refused.too_many_games.invitations":
    "Este amigo ya tiene {count} invitaciones tuyas, que es el máximo. Cancela una o espera su respuesta.",
  "refused.too_many_games.rooms":
    "Estás en {count} salas, el máximo por jugador.",
  "refused.too_many_games.rounds":
    "Una sala tiene {count} rondas como máximo. Abre otra para seguir.",
  "refused.cookie_needed":
    "Este navegador no ha enviado ninguna cookie. Como no hay cuentas, una cookie es lo que indica cuál es tu partida: permite las cookies de este sitio.",
  "refused.damaged_record":
    "Un registro guardado está dañado y no se puede abrir. Se ha dejado como estaba, y puedes empezar otra partida.",
  "refused.newer_record":
    "Un registro guardado viene de una versión más nueva, que este servidor no puede abrir. Se ha dejado como estaba, y puedes empezar otra partida.",
  "refused.internal_error":
    "El fallo es nuestro y ha quedado registrado. Tus partidas están a salvo: inténtalo de nuevo.",
  "refused.store_unavailable.read":
    "El almacén de partidas no responde. Tu partida está a salvo: inténtalo en un momento.",
  "refused.store_unavailable.write":
    "El almacén de partidas no responde. Puede que tu jugada se haya guardado: inténtalo en un momento, y solo contará una vez.",
  "refused.busy.queue":
    "Hay demasiadas peticiones esperando para esta partida. Inténtalo en un momento.",
  "refused.busy.stopping":
    "El servidor se está reiniciando. No ha cambiado nada: inténtalo en un momento.",
  "refused.busy.solver":
    "El motor de cálculo está ocupado con otras partidas. No se pierde nada: inténtalo en unos segundos.",
  "refused.busy.streams":
    "Hay demasiadas partidas en directo abiertas. Inténtalo de nuevo.",
  "refused.busy.player":
    "Este dispositivo se acaba de vincular o desconectar. Inténtalo de nuevo.",
  "refused.no_challenge.takenDown":
    "Quien gestiona este sitio ha retirado ese reto.",
  "refused.no_challenge.daily":
    "Es una flota diaria, y tu partida ya está en otros dos retos.",
  "refused.no_challenge.sealed":
    "Abandonaste este tablero, así que su flota es secreta hasta que su día acabe en todo el mundo.",
  "refused.not_found.solitaire":
    "Esto no es un solitario con una sola solución. Mira si al enlace le falta algo.",
  "refused.not_charged": {
    one: "A tu arma le falta {count} fallo para cargarse.",
    other: "A tu arma le faltan {count} fallos para cargarse.",
  },
  "refused.not_charged.no_weapon": "Esta partida no tiene esa arma.",
  "refused.already_fired.weapon":
    "Desde ahí no alcanzaría ninguna casilla libre.",
  "refused.known_empty.rock": "{cell} es una roca.",
  "refused.illegal_placement.rock":
    "En {cell} {direction}, el {ship} quedaría sobre una roca.",
  "refused.not_found.mission": "No existe esa misión. Van de la 1 a la {last}.",
  "refused.not_started.mission":
    "La misión {number} está cerrada. Termina antes la anterior.",
  "refused.invalid_cell.pair":
    "Escribe dos números, a la derecha y hacia arriba, como 3, 4.",
  "refused.invalid_cell.pair_off_board":
    "({x}, {y}) queda fuera. Usa números del 1 al {size}, como 3, 4.",
  "refused.invalid_cell.mark":
    "«{mark}» no está en este tablero y se ha omitido.",
  "refused.invalid_field.bent_wreck":
    "El barco hundido {mark} está doblado y se ha omitido. Son rectos.",
  "refused.invalid_field.marked_twice":
    "{mark} ya tiene otra marca y se ha omitido.",
  "refused.invalid_field.no_such_ship":
    "{mark} mide {length}, y ningún barco restante mide eso. Marca antes todos los impactos del barco, o escribe abajo sus dos extremos.",
  "refused.game_over.room": "Esta sala ha terminado.",

  // Today
  "today.title": "Hoy",
  "today.description":
    "Una caza, un solitario y tres puzles, nuevos cada día e iguales para todos.",
  "today.brief": "Caza, solitario, puzles",
  "today.keep": {
    one: "Mantén tu racha de {count} día",
    other: "Mantén tu racha de {count} días",
  },
  "today.hunt": "Caza",
  "today.hunt.about": "Una flota para todos, un intento",
  "today.hunt.play": "Jugar la caza",
  "today.solitaire": "Solitario",
  "today.solitaire.play": "Jugar al solitario",
  "today.puzzles": "Tres puzles",
  "today.puzzles.about": "Un minuto cada uno",
  "today.puzzles.play": "Jugar los puzles",
  "today.solved": "{count} de {total} bien.",
  "today.gotAway": "La flota escapó.",
  "today.allDone": "Es todo por hoy. ¡Hasta mañana!",
  "day.title": "Batalla naval n.º {number}",
  "day.figures": "{shots}, puntería {aim}",
  "day.share": "Comparte tu día",
  "day.invite":
    "Comparte tu día con familia o amigos y veréis aquí vuestros resultados.",
  "day.friends": "Amigos hoy",
  "day.played": { one: "{names} ha jugado", other: "{names} han jugado" },
  "day.others": { other: "{count} más" },
  "day.nobody": "Ninguno de tus amigos ha jugado aún.",
  "day.finishToSee": "Termina un juego de hoy para ver cómo les fue.",
  "day.best": "¡El mejor resultado entre tus amigos por ahora!",
  "day.place": "Puesto {rank} entre tus amigos por ahora.",
  "day.withdraw": "Retirar mis enlaces",
  "day.withdrawn":
    "Los enlaces que compartiste ya no funcionan. Tus amigos siguen ahí.",
  "week.heading": "Mejor puntería de la semana",
  "week.leads": "Mejor puntería de la semana: {names}",
  "week.how": "Hunde tres flotas diarias de esta semana para clasificarte.",
  "week.last": "Ganó la semana pasada: {names}.",
  "week.days": "Días",
  "streak.anchor": "Sin jugar, pero tu racha aguantó",
  "dayLink.sank": {
    other: "{name} hundió la flota del día en {count} disparos",
  },
  "dayLink.plays": "{name} te invita a los juegos del día",
  "dayLink.sameFleet": "Tienes la misma flota y un solo intento.",
  "dayLink.otherDay": "Este enlace es del {date}. Hoy tienes otra flota.",
  "dayLink.thatDay": "Practicar con la flota de ese día",
  "dayLink.compare": "Jugar y comparar",
  "dayLink.shares":
    "Tú y {name} seréis amigos y veréis el nombre y los resultados diarios del otro. Cualquiera puede dejarlo.",
  "dayLink.justPlay": "Solo jugar",
  "dayLink.own":
    "Este es tu enlace. Quien lo abra puede elegir comparar sus días contigo.",

  // Solitaire
  "solitaire.title": "Solitario",
  "solitaire.total": "Solitarios resueltos",
  "solitaire.task":
    "Cada número cuenta las casillas de barco de su línea. Los barcos no se tocan.",
  "solitaire.rules":
    "Encuentra la flota. Cada número cuenta las casillas de barco de su fila o columna. Los barcos son rectos y no se tocan, ni por las esquinas. Nunca hace falta adivinar.",
  "solitaire.key":
    "Las olas son agua. Las marcas que hay al empezar son pistas.",
  "solitaire.taps":
    "Toca una vez para agua y dos para barco, o arrastra por una línea. Toca un número para llenar su línea de agua.",
  "solitaire.hold":
    "Una pulsación larga o un clic derecho marca un barco al instante.",
  "solitaire.ticks": "Marca las casillas de barco y pulsa Comprobar.",
  "solitaire.level.easy": "Fácil",
  "solitaire.level.medium": "Medio",
  "solitaire.level.hard": "Difícil",
  "solitaire.level.expert": "Experto",
  "solitaire.new": "Nuevo: {level}",
  "solitaire.more": "Más solitarios",
  "solitaire.another": "Otro más",
  "solitaire.harder": "Uno más difícil",
  "solitaire.undo": "Deshacer",
  "solitaire.redo": "Rehacer",
  "solitaire.easyFirst": "¿Primera vez? Prueba uno fácil",
  "solitaire.carryOn": "Volver al que dejaste a medias",
  "solitaire.check": "Comprobar",
  "solitaire.fill": "Rellenar",
  "solitaire.rubOut": "Borrar",
  "solitaire.clear": "Vaciar el mar",
  "solitaire.print": "Imprimir",
  "solitaire.solved": "¡Resuelto!",
  "solitaire.time": "Tiempo {time}.",
  "solitaire.noHints": "Sin pistas.",
  "solitaire.hints": { one: "{count} pista.", other: "{count} pistas." },
  "solitaire.notYet": "Aún no está",
  "solitaire.wrongFleet":
    "Los números cuadran, pero hay barcos que se tocan o no son los de la flota.",
  "solitaire.cell": "{cell}, {piece}",
  "solitaire.cell.given": "{cell}, {piece}, dado",
  "solitaire.piece.blank": "en blanco",
  "solitaire.piece.water": "agua",
  "solitaire.piece.ship": "barco",
  "solitaire.piece.boat": "bote",
  "solitaire.piece.middle": "centro",
  "solitaire.piece.top": "punta de arriba",
  "solitaire.piece.bottom": "punta de abajo",
  "solitaire.piece.left": "punta izquierda",
  "solitaire.piece.right": "punta derecha",
  "solitaire.row": "Fila {row}",
  "solitaire.column": "Columna {column}",
  "solitaire.line.open": "{line}: {found} de {count}",
  "solitaire.line.met": "{line}: {found} de {count}, completa",
  "solitaire.line.over": "{line}: {found} de {count}, demasiadas",
  "solitaire.look.row": "Mira esta fila",
  "solitaire.look.column": "Mira esta columna",
  "solitaire.look.squares": "Mira aquí",
  "solitaire.look.ship": "Piensa en el {ship}",
  "solitaire.look.mistake": "Hay un error",
  "solitaire.why.mistake": "Lo que pusiste en las casillas doradas está mal.",
  "solitaire.why.full-line":
    "No necesita más casillas de barco: el resto es agua.",
  "solitaire.why.needed-line":
    "Necesita todas las casillas que quedan: son barcos.",
  "solitaire.why.end-piece":
    "Es la punta de un barco. Sigue por su lado plano.",
  "solitaire.why.middle-piece":
    "Es el centro de un barco, y solo cabe en una dirección.",
  "solitaire.why.around": "Los barcos no se tocan: alrededor de este hay agua.",
  "solitaire.why.longest-run":
    "No queda ningún barco de más de {length}: este acaba aquí.",
  "solitaire.why.only-place":
    "La longitud {length} no cabe en otro sitio: las casillas doradas son barco.",
  "solitaire.why.shared-square":
    "Tiene que ir en lo dorado. Busca una casilla que cubra siempre.",
  "solitaire.why.touched-square":
    "Tiene que ir en lo dorado. La casilla que siempre lo toca es agua.",
  "solitaire.why.no-room": "Ningún barco de los que quedan cabe aquí: es agua.",
  "solitaire.why.crowded-line":
    "Un barco en la casilla dorada dejaría sin sitio a esta línea. Así que es agua.",
  "solitaire.why.if-ship":
    "Si la casilla dorada fuera barco, esta línea no cuadraría.",
  "solitaire.why.if-water":
    "Si la casilla dorada fuera agua, esta línea no cuadraría.",
  "solitaire.why.if-ship-fleet":
    "Si la casilla dorada fuera barco, la flota no cabría.",
  "solitaire.why.if-water-fleet":
    "Si la casilla dorada fuera agua, la flota no cabría.",
  "solitaire.why.given-away":
    "No hay una razón breve, pero la casilla dorada es barco.",
  "solitaire.teach.full-line": "Los números cuentan barcos",
  "solitaire.teach.full-line.how":
    "Esta línea no necesita más. Toca su número dorado para poner agua.",
  "solitaire.teach.around": "Los barcos no se tocan",
  "solitaire.teach.around.how":
    "Ni por las esquinas. Toca una vez cada casilla dorada: agua.",
  "solitaire.teach.end-piece": "Es la punta de un barco",
  "solitaire.teach.end-piece.how":
    "Sigue por su lado plano. Toca dos veces la casilla dorada.",
  "solitaire.teach.needed-line": "Dos toques: barco",
  "solitaire.teach.needed-line.how":
    "Esta línea necesita todas las que quedan. Toca dos veces cada dorada.",
  "solitaire.found": "{ship}, largo {length}, encontrado",
  "solitaire.missing": "{ship}, largo {length}, falta",
  "solitaire.line.short": "{line}: {found} de {count}, demasiada agua",

  // With no connection
  "offline.title": "Sin conexión",
  "offline.about":
    "No llegamos al sitio, pero puedes jugar a esto. Tus otras partidas están a salvo.",
  "offline.today": "El solitario de hoy",
  "offline.today.about": "Cuenta para tu racha cuando vuelvas",
  "offline.more.about": "Los que quieras, en cuatro niveles",
  "offline.hunt": "Caza en solitario",
  "offline.hunt.about": "Solo por diversión: no se registra",

  // Weapons
  "weapon.airstrike": "Avión",
  "weapon.torpedo": "Torpedo",
  "weapon.none": "Un disparo",
  "weapon.charge": "Carga",
  "weapon.charged": "Carga: {charge} de {full}",
  "weapon.ready": "¡Arma lista!",
  "weapon.airstrike.at": "Ataque aéreo en {cell}",
  "weapon.torpedo.at": "Torpedo en la fila {row}",
  "weapon.missed": "{strike}, sin impactos",
  "weapon.airstrike.missed": "El ataque aéreo falló",
  "weapon.torpedo.missed": "El torpedo falló",
  "weapon.hit": {
    one: "{strike}, {count} impacto",
    other: "{strike}, {count} impactos",
  },
  "weapon.yours": "{entry}.",
  "weapon.airstrike.how": "Elige una casilla para apuntar una X de nueve.",
  "weapon.airstrike.brief": "Nueve casillas",
  "weapon.torpedo.how": "Elige una fila. Va desde la izquierda hasta impactar.",
  "weapon.torpedo.brief": "Por una fila",

  // The voyage
  "voyage.title": "Travesía",
  "voyage.chart": "Mapa de la travesía",
  "meter.name": "Ganar ahora daría: {stars}",
  "meter.start": "Apunta y gana estrellas",
  "meter.likeliest": "¡Gran elección!",
  "meter.close": "Buena elección",
  "meter.fair": "No está mal",
  "meter.long-shot": "Poco probable",
  "meter.impossible": "Ahí no cabe un barco",
  "region.shallows": "Los Bajíos",
  "region.reef": "Los Arrecifes",
  "region.ice": "Los Hielos",
  "region.strait": "El Gran Estrecho",
  "region.cape": "Cabo Tormenta",
  "voyage.mission": "Misión {number} de {total}",
  "voyage.setSail": "Zarpar",
  "voyage.sailOn": "Seguir",
  "voyage.continue": "Seguir la travesía",
  "voyage.locked": "cerrada",
  "voyage.stars": { one: "{count} estrella", other: "{count} estrellas" },
  "voyage.starsOf": "Estrellas: {count} de {total}.",
  "voyage.nextStar": "Con {aim} de puntería, otra estrella.",
  "voyage.allStars": "¡Tres estrellas!",
  "voyage.best": {
    one: "Conservas tu mejor marca: {count} estrella.",
    other: "Conservas tu mejor marca: {count} estrellas.",
  },
  "voyage.moreStars": "A por más estrellas",
  "voyage.newWeapon": "Arma nueva: {weapon}",
  "voyage.tryAgain": "¿Otra vez?",
  "voyage.tip": "Consejo: {tip}.",
  "voyage.unlucky": "Apuntaste bien. Sigue jugando así.",
  "voyage.finished": "¡El mar es tuyo!",
  "voyage.salute": "Has terminado la travesía y toda la tripulación te saluda.",
  "voyage.play": "Jugar",
  "mission.harbour": "El puerto",
  "mission.harbour.about": "Elige casillas hasta hundir los tres barcos.",
  "mission.reef": "El arrecife",
  "mission.reef.about": "Sobre una roca no hay barcos: busca los huecos.",
  "mission.cadet": "Primer duelo",
  "mission.cadet.about":
    "Ahora tú también escondes una flota, y el Cadete responde.",
  "mission.apart": "Recién pintado",
  "mission.apart.about": "Estos barcos no se tocan, ni por las esquinas.",
  "mission.airstrike": "Apoyo aéreo",
  "mission.airstrike.about":
    "Cuatro fallos cargan un ataque aéreo de nueve casillas.",
  "mission.bosun": "La bahía del Cabo",
  "mission.bosun.about": "Cada impacto da otro disparo, a los dos.",
  "mission.narrows": "El estrecho",
  "mission.narrows.about": "Las islas dejan pocos sitios a un barco largo.",
  "mission.salvo": "Andanada",
  "mission.salvo.about":
    "En cada turno, elige una casilla por barco que te quede y dispara.",
  "mission.lieutenant": "El examen",
  "mission.lieutenant.about":
    "El torpedo recorre una fila desde la izquierda hasta impactar.",
  "mission.colours": "A todo color",
  "mission.colours.about": "Cada impacto te dice qué barco era.",
  "mission.ghost": "El fantasma",
  "mission.ghost.about":
    "Estos barcos se escabullen hasta que no les queda escondite.",
  "mission.commodore": "Aguas rocosas",
  "mission.commodore.about":
    "Las rocas paran los torpedos: escóndete a su derecha.",
  "mission.edges": "El escondite",
  "mission.edges.about":
    "El Almirante escondió esta flota donde se busca al final.",
  "mission.ocean": "Alta mar",
  "mission.ocean.about": "Este es el mar completo, con cinco barcos por bando.",
  "mission.admiral": "La última batalla",
  "mission.admiral.about":
    "El Almirante aprende cómo escondes: mezcla bordes y centro.",

  // The odds of any position
  "odds.title": "Probabilidades",
  "odds.description":
    "Marca fallos, impactos y barcos hundidos, y mira la probabilidad de cada casilla.",
  "odds.ways": {
    one: "{count} manera de esconderse",
    other: "{count} maneras de esconderse",
  },
  "odds.counts": "Cada número cuenta las maneras que cubren su casilla.",
  "odds.chances": "Probabilidad, en %",
  "odds.exact": "Cuenta exacta: {layouts}.",
  "odds.estimated": "Son estimaciones: {layouts}.",
  "odds.none": "Ninguna flota encaja",
  "odds.none.exact": "Estas marcas no pueden ser todas ciertas. Borra alguna.",
  "odds.none.estimated":
    "Probamos muchas maneras y ninguna encaja con estas marcas.",
  "odds.tool": "Qué marca un toque",
  "odds.tool.miss": "Agua",
  "odds.tool.hit": "Tocado",
  "odds.tool.sunk": "Hundido",
  "odds.tool.clear": "Borrar",
  "odds.wrecks": "Barcos hundidos, por sus dos puntas",
  "odds.show": "Ver probabilidades",
  "odds.explore": "Explorar esta posición",
  "odds.how": "Toca una casilla para marcarla.",
  "odds.which": "¿Qué barco se hundió?",
  "odds.which.how": "Más de uno encaja en estos impactos. Elige sus casillas.",
  "odds.squares": { one: "{count} casilla", other: "{count} casillas" },
  "odds.allSunk": "Toda la flota está hundida",
});

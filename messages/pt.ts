// Brazilian Portuguese, model-translated from en.ts. Every ship has a masculine
// name, so that "o {ship}" is always right.

import { translation } from "@/messages/types.ts";

/** Every sentence that a player reads, in this language. */
export const pt = translation({
  // The language
  "language.name": "Português",
  "language.title": "Idioma",
  "language.about":
    "Todos os idiomas, exceto o inglês, foram traduzidos por um modelo de linguagem.",
  "board.rows": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "sentence.gap": " ",
  "sentence.whole": "{words}.",

  // The site
  "site.name": "Batalha naval",
  "site.title": "Batalha naval online: jogue grátis, sozinho ou com amigos",
  "site.titled": "{title} · Batalha naval",
  "site.description":
    "Cace uma frota escondida, ou enfrente o computador ou um amigo, e veja como você jogou. Sem conta.",
  "site.picture": "Um mar azul com acertos, erros e navios afundados",
  "title.error": "Erro: {problem}",
  "nav.label": "Site",
  "nav.play": "Jogar",
  "nav.you": "Você",
  "sound.label": "Som",
  "call.waiting": "Chamamos você quando o adversário voltar.",
  "title.status": "{headline} · {detail}",
  "nav.help": "Como jogar",
  "nav.toBoard": "Ir ao tabuleiro",
  "nav.puzzles": "Enigmas",
  "share.copy": "Copiar",
  "share.copied": "Copiado",
  "share.qr": "Código QR do link",
  "share.share": "Compartilhar",
  "share.result": "Seu resultado",
  "share.daily": "Batalha naval do dia n.º {number}",
  "share.game": "Batalha naval: {game}",
  "share.practice": "Batalha naval do dia n.º {number} (treino)",
  "outbox.offline": "Sem conexão. Enviaremos suas jogadas depois.",
  "outbox.retry": "Repetir",
  "outbox.paused": "As atualizações estão em pausa.",
  "outbox.resume": "Retomar",

  // Names
  "ship.carrier": "porta-aviões",
  "ship.battleship": "couraçado",
  "ship.cruiser": "cruzador",
  "ship.submarine": "submarino",
  "ship.destroyer": "destróier",
  "ship.minesweeper": "varredor",
  "ship.frigate": "patrulheiro",
  "ship.boat": "bote",
  "letter.minesweeper": "V",
  "letter.frigate": "P",
  "letter.cruiser": "Cr",
  "letter.battleship": "Co",
  "direction.across": "na horizontal",
  "direction.down": "na vertical",
  "rules.classic": "Clássico",
  "rules.classic.about":
    "10×10, cinco navios. Você descobre qual era quando ele afunda.",
  "rules.skirmish": "Escaramuça",
  "rules.skirmish.about": "8×8, quatro navios. Cada acerto diz qual é o navio.",
  "rules.sea-battle": "Dez navios",
  "rules.sea-battle.about":
    "10×10, dez navios que nunca se tocam, nem pelos cantos.",
  "rules.little": "Mirim",
  "rules.little.about": "6×6, para crianças pequenas",
  "rules.custom": "Sob medida",
  "rules.custom.about": "Seu tabuleiro e seus navios",
  "custom.about": "{size}×{size}, navios de {lengths}.",
  "custom.mayTouch": "Os navios podem se tocar.",
  "custom.size": "Tabuleiro",
  "custom.ships": "Tamanho dos navios",
  "custom.touching": "Os navios podem se tocar?",
  "custom.preview": "Ver a frota",
  "custom.example": "Uma posição possível desta frota",
  "turns.alternate": "Um tiro cada",
  "turns.alternate.about": "Um de cada vez, acertando ou não.",
  "turns.streak": "Repete se acertar",
  "turns.streak.about": "Quem acerta atira de novo.",
  "turns.salvo": "Salva",
  "turns.salvo.about": "Um tiro por navio que lhe resta.",
  "turns.weapons": "Armas",
  "turns.weapons.about": "Quatro erros carregam uma arma.",
  "opponent.friend": "Um amigo",
  "opponent.custom": "Qualquer um, com regras sob medida",
  "opponent.anyone": "Qualquer um",
  "level.easy": "Cadete",
  "level.easy.about": "Atira ao acaso e segue os acertos",
  "level.easy.play": "Jogar contra o Cadete",
  "level.medium": "Mestre",
  "level.medium.about": "Varre o mar com um padrão",
  "level.medium.play": "Jogar contra o Mestre",
  "level.hard": "Tenente",
  "level.hard.about": "Atira onde cabem mais navios",
  "level.hard.play": "Jogar contra o Tenente",
  "level.expert": "Comodoro",
  "level.expert.about": "Calcula as chances a cada tiro",
  "level.expert.play": "Jogar contra o Comodoro",
  "level.admiral": "Almirante",
  "level.admiral.about": "Esconde-se bem e aprende como você se esconde",
  "level.admiral.play": "Jogar contra o Almirante",
  "game.ghost": "{rules}, frota fantasma",
  "game.solo": "{rules}, solo",
  "game.daily": "Do dia n.º {number}, {date}",
  "game.challenge": "Desafio {code}",
  "game.draft": "{rules}, uma frota para um desafio",
  "game.friend": "{rules} contra um amigo",
  "game.against": "{rules} contra {name}",
  "game.anyone": "{rules} contra qualquer um",
  "game.local": "{rules}, dois jogadores",
  "game.room": "Sala {code}, rodada {round}",
  "count.days": { one: "{count} dia", other: "{count} dias" },
  "cells.span": "{from}–{to}",
  "layouts.exact": { one: "{count} disposição", other: "{count} disposições" },
  "layouts.estimated": {
    one: "cerca de {count} disposição",
    other: "cerca de {count} disposições",
  },
  "layouts.millions": "cerca de {amount} de disposições",

  // A board and what stands beside it
  "waters.hidden": "As águas da frota escondida",
  "waters.theirs": "Águas do rival",
  "waters.yours": "Suas águas",
  "waters.enlarge": "Ampliar suas águas",
  "waters.back": "Voltar às águas do rival",
  "cell.miss": "{cell}, água",
  "cell.hit": "{cell}, fogo",
  "cell.empty": "{cell}, vazia",
  "cell.ship": "{cell}, {ship}",
  "cell.hitShip": "{cell}, fogo, {ship}",
  "cell.sunk": "{cell}, afundado, {ship}",
  "cell.chance": "{cell}, {chance}",
  "cell.likeliest": "{cell}, {chance}, a mais provável",
  "cell.better": "{label}, o tiro melhor",
  "cell.lastShot": "{label}, último tiro",
  "cell.yourShot": "{label}, seu tiro",
  "cell.rock": "{cell}, rocha",
  "fleet.hidden": "A frota",
  "fleet.theirs": "Frota rival",
  "fleet.yours": "Sua frota",
  "fleet.shipsLeft": "navios restantes",
  "fleet.afloat": "{ship}, tamanho {length}, flutuando",
  "fleet.sunk": "{ship}, tamanho {length}, afundado",
  "legend.heading": "Legenda",
  "legend.water": "Mar",
  "legend.miss": "Água",
  "legend.hit": "Fogo",
  "legend.empty": "Vazia",
  "legend.rock": "Rocha",
  "log.yours": "Seus tiros",
  "log.theirs": "Tiros do rival",
  "log.none": "Nenhum ainda.",
  "log.title": "Registro e legenda",
  "log.miss": "{cell} água",
  "log.hit": "{cell} fogo",
  "log.hitShip": "{cell} {ship} atingido",
  "log.sunk": "{cell} {ship} afundado",
  "controls.skip": "Pular o tabuleiro e digitar",
  "controls.cell": "Casa",
  "controls.cells": "Casas",
  "controls.fire": "Atirar",
  "controls.hint": "Dica",
  "controls.type": "Digitar uma casa",
  "controls.more": "Mais",
  "tally.shots": { one: "tiro", other: "tiros" },
  "waiting.check": "Ver se o rival jogou",
  "waiting.refreshOn": "Ativar a atualização automática",
  "waiting.refreshOff": "Desativar a atualização automática",

  // The status line
  "opening.solo": {
    one: "{count} navio escondido",
    other: "{count} navios escondidos",
  },
  "opening.solo.how": "Escolha uma casa para atirar.",
  "opening.daily": "Do dia n.º {number}",
  "opening.daily.how": "{date}: uma frota, uma chance.",
  "opening.practice": "{date}, só para treinar.",
  "opening.duel": "A postos!",
  "opening.solo.pair": "Digite x e depois y, como 3, 4.",
  "incoming.miss": "O rival errou",
  "incoming.hit": "Acertaram você!",
  "incoming.hitShip": "Acertaram seu {ship}!",
  "incoming.sunk": "Perdeu um navio!",
  "incoming.sunkShip": "Seu {ship} afundou!",
  "turn.aiming": "Esperando {name}.",
  "turn.isAiming": "{name} está mirando…",
  "lastShip.yours": "Seu último navio!",
  "lastShip.theirs": "Falta um navio!",
  "solo.miss": "Água em {cell}",
  "solo.hit": "Fogo em {cell}!",
  "solo.sunk": "Afundou em {cell}!",
  "solo.afloat": "Ainda não afundou.",
  "solo.afloatShip": "O {ship} ainda não afundou.",
  "solo.sankShip": "O {ship} foi a pique.",
  "solo.left": { one: "Resta {count} navio.", other: "Restam {count} navios." },
  "shot.miss": "{cell}: água.",
  "yours.missed": "Você errou.",
  "yours.hit": "Você acertou {cells}.",
  "shot.hit": "{cell}: fogo.",
  "shot.hitShip": "{cell}: {ship} atingido.",
  "shot.sunk": "{cell}: {ship} afundado.",
  "reply.miss": "{name} errou em {cell}.",
  "reply.hit": "{name} acertou seu {ship} em {cell}.",
  "reply.sunk": "{name} afundou seu {ship} em {cell}.",
  "reply.run": {
    one: "O rival atirou em {cells}: {count} acerto.",
    other: "O rival atirou em {cells}: {count} acertos.",
  },
  "reply.allMissed": "O rival errou.",
  "reply.hits": "O rival acertou {cells}.",
  "reply.sankOne": "Seu {ship} afundou.",
  "reply.sankSeveral": "Você perdeu {count} navios.",
  "salvo.choose": {
    one: "Escolha {count} casa.",
    other: "Escolha {count} casas.",
  },
  "salvo.size": { one: "{count} tiro", other: "{count} tiros" },
  "salvo.allMissed": "Tudo água.",
  "salvo.hits": "Fogo em {cells}.",
  "salvo.sankOne": "O {ship} foi a pique.",
  "salvo.sankSeveral": "{count} navios foram a pique.",
  "salvo.miss": "Nenhum acerto",
  "salvo.hit": "Acertou!",
  "salvo.sunk": "Afundou!",
  "hint.headline": "Dica: tente {cell}",
  "hint.exact": "A chance de acerto é {chance}.",
  "hint.estimated": "A chance de acerto é cerca de {chance}.",
  "hint.taken": "Você pediu uma dica: o jogo conta como assistido.",

  // Placing
  "placing.task": "Mova os navios ou embaralhe.",
  "placing.headline": "Esconda sua frota",
  "placing.done": "Sua frota está pronta",
  "placing.invite": "Envie o link",
  "placing.joined": "{name} entrou.",
  "placing.theyAreReady": "{name} já terminou.",
  "placing.awaitsGuest": "Esperando seu amigo abrir o link.",
  "placing.awaitsFleet": "{name} ainda está posicionando a frota.",
  "placing.shuffled": "Sua frota foi embaralhada.",
  "placing.moved": "Seu {ship} está em {span}.",
  "placing.ready": "Pronto",
  "placing.shuffle": "Sortear",
  "placing.rotate": "Girar",
  "placing.youStart": "Você atira primeiro.",
  "placing.theyStart": "O rival atira primeiro.",
  "placing.starts": "{name} atira primeiro.",
  "placing.noTouching": "Os navios não podem se tocar.",
  "placing.turning": "Aperte o navio dourado para girá-lo.",
  "mover.heading": "Mover um navio",
  "mover.how":
    "Escolha um navio e toque na casa da ponta de cima ou da esquerda.",
  "mover.keys":
    "No tabuleiro: Enter escolhe um navio, as setas e Enter o movem, e R o gira.",
  "mover.ship": "{ship}, {span}",
  "mover.direction": "Direção",
  "mover.asItIs": "como está",
  "mover.to": "Para a casa",
  "mover.move": "Mover",
  "mover.open": "Mover um navio sem arrastar",

  // The end of a game
  "ending.won.you": {
    one: "Você venceu em {count} tiro.",
    other: "Você venceu em {count} tiros.",
  },
  "outcome.cleared": "Frota afundada",
  "verdict.cleared": {
    one: "Frota afundada em {count} tiro",
    other: "Frota afundada em {count} tiros",
  },
  "verdict.beatComputer": "Você venceu o {name}",
  "verdict.beat": "Você venceu {name}",
  "verdict.beatenByComputer": "O {name} venceu",
  "verdict.beaten": "{name} venceu",
  "outcome.escaped": "Eles escaparam",
  "outcome.won": "Vitória",
  "outcome.lost": "Derrota",
  "outcome.cancelled": "Cancelado",
  "verdict.isBest": "Seu recorde!",
  "verdict.youWereShort": {
    one: "Por pouco: faltou {count} acerto.",
    other: "Faltaram {count} acertos.",
  },
  "verdict.narrowly": {
    one: "Só restava {count} casa sua.",
    other: "Só restavam {count} casas suas.",
  },
  "verdict.easily": { other: "Faltaram {count} acertos ao rival." },
  "ending.gaveUp.you": {
    one: "Você desistiu após {count} tiro.",
    other: "Você desistiu após {count} tiros.",
  },
  "ending.lost.you": "Você perdeu.",
  "ending.resigned.you": "Você abandonou.",
  "ending.time.you": "Seu tempo acabou.",
  "ending.roundEnded": "O anfitrião encerrou a rodada.",
  "ending.placingTimedOut": "O tempo para posicionar acabou: jogo cancelado.",
  "ending.nobodyCame": "Ninguém apareceu: jogo cancelado.",
  "ending.cancelled.resigned": "{name} cancelou o jogo.",
  "ending.cancelled.resigned.you": "Você cancelou o jogo.",
  "ending.cancelled.time": "{name} não posicionou a tempo: jogo cancelado.",
  "ending.cancelled.time.you": "Você não posicionou a tempo: jogo cancelado.",
  "ending.cancelled.firstShot": "{name} não atirou a tempo: o jogo não conta.",
  "ending.cancelled.firstShot.you":
    "O tempo acabou antes do seu primeiro tiro: o jogo não conta.",
  "again.question": "Jogar de novo?",
  "again.no": "Não",
  "again.yes": "Sim",
  "again.offered": "Proposta",
  "again.go": "Ir para a revanche",
  "again.newGame": "Novo jogo",
  "again.withdraw": "Retirar",
  "again.item": "Jogar de novo",
  "again.rematch": "Revanche",
  "again.accept": "Aceitar a revanche",
  "again.next": "Enfrentar o {name}",
  "rematch.offered": "Você propôs revanche.",
  "rematch.asked": "{name} propõe uma revanche.",
  "rematch.agreed": "Os dois aceitaram a revanche.",
  "rematch.declined": "Você recusou a revanche.",
  "rematch.left": "{name} saiu: não haverá revanche.",
  "giveUp.link": "Desistir",
  "giveUp.question": "Desistir?",
  "giveUp.outcome": "O jogo termina e você vê onde a frota estava.",
  "giveUp.yes": "Sim, desistir",
  "giveUp.once": "Não há segunda tentativa.",
  "giveUp.sealed": "O jogo termina. Você verá a frota quando a rodada acabar.",
  "cancel.link": "Cancelar jogo",
  "cancel.question": "Cancelar o jogo?",
  "cancel.outcome":
    "Ele termina antes do primeiro tiro e não conta para ninguém.",
  "cancel.yes": "Sim, cancelar o jogo",
  "resign.link": "Abandonar",
  "resign.question": "Abandonar?",
  "resign.outcome": "Você perde, e as duas frotas são mostradas.",
  "resign.yes": "Sim, abandonar",
  "resign.no": "Continuar jogando",
  "resign.local": "{name} perde, e as duas frotas aparecem.",
  "goodbye.title": "Até logo",
  "goodbye.heading": "Obrigado por jogar",
  "goodbye.text":
    "Até logo, e bons ventos. O mar estará aqui quando você voltar.",
  "goodbye.back": "Voltar ao tabuleiro",
  "goodbye.record": "Ver seu histórico",
  "aim.superb": "Mira excelente",
  "aim.good": "Boa mira",
  "aim.fair": "Mira razoável",
  "aim.loose": "Dá para melhorar",
  "aim.reached.none": "O Cadete ainda mira melhor",
  "aim.reached.easy": "Melhor que o Cadete",
  "aim.reached.medium": "Melhor que o Mestre",
  "aim.reached.hard": "Você mira como o Tenente",
  "aim.better": "Você mirou melhor",
  "aim.outAimed": "O rival mirou melhor",
  "aim.of": "Mira: {name}",
  "aim.inList": "{aim} de mira.",
  "aim.theirs": "{aim} de {name}",
  "aim.what": "Como você escolheu as casas",
  "aim.officers": "Oficiais",
  "aim.shared": "Mira: {score} de 100.",
  "aim.latest": {
    one: "Suas escolhas em {count} partida",
    other: "Sua média em {count} partidas",
  },
  "aim.workOn": "Treine isto agora",
  "aim.trend.up": "↗ Você está melhorando: de {from} para {to}.",
  "aim.trend.down": "↘ Caiu de {from} para {to}.",
  "aim.trend.steady": "→ Está mais ou menos igual.",
  "little.won": "Achou todos!",
  "little.cheer": "Viva! Muito bem, capitão!",
  "little.lost": "Boa tentativa, capitão!",

  // Starting a game
  "form.opponent": "Rival",
  "form.solo": "Sozinho",
  "form.solo.about": "Cace uma frota escondida",
  "form.solo.heading": "Cace uma frota escondida",
  "quick.computer": "Computador",
  "quick.anyone": "Alguém",
  "quick.waiting": "{count} à espera",
  "form.clock": "Tempo por jogada",
  "form.clock.none": "Sem relógio",
  "form.clock.seconds": "30 segundos",
  "form.clock.day": "Um dia",
  "form.clock.days": "Três dias",
  "form.rules": "Regras",
  "form.turns": "Turnos",
  "form.start": "Começar o jogo",
  "form.friend": "Amigo",
  "form.friend.about": "Agora, em vários dias ou neste aparelho",
  "form.friend.heading": "Contra um amigo",
  "form.anyone.about": "Quem estiver on-line, com relógio",
  "form.group": "Grupo",
  "form.group.about": "Uma turma ou uma festa",
  "form.group.heading": "Jogar em grupo",
  "form.computer": "Computador",
  "form.computer.about": "Cinco rivais, de Cadete a Almirante",
  "form.computer.heading": "Contra o computador",
  "form.fleet": "Tabuleiro e navios",
  "form.invite": "Convidar um amigo",
  "form.when": "Quando?",
  "form.when.now": "Agora",
  "form.when.now.about": "Você recebe um link para enviar.",
  "form.when.days": "Em vários dias",
  "form.when.days.about": "Um tiro para cada navio seu e três dias por vez.",
  "form.when.device": "Neste aparelho",
  "form.when.device.about": "Passem o aparelho um ao outro.",
  "form.room.about":
    "Mostre um código numa tela grande. Todos entram e disputam para afundar a mesma frota.",
  "form.challenge": "Criar um desafio",
  "form.challenge.about": "Esconda uma frota para outros caçarem",
  "form.teachers.about": "Duas aulas para uma turma",
  "invitation.link": "Link do convite",
  "invitation.title": "Você recebeu um convite para jogar",
  "invitation.description":
    "Um amigo desafia você para uma batalha naval. {about} Sem conta.",
  "invitation.about":
    "Cada um esconde uma frota e atira na sua vez. Vence quem afundar primeiro a do outro. Não é preciso ter conta.",
  "invitation.from": "{name} desafia você",
  "invitation.join": "Entrar no jogo",
  "invitation.host": "Este é o seu convite",
  "invitation.host.about":
    "Este link é para o seu amigo, que ocupa o outro lugar.",
  "invitation.guest": "Você já entrou",
  "invitation.go": "Ir para o jogo",
  "invitation.how": "Seu amigo abre o link ou lê o código.",

  // The five characters
  "ladder.heading": "O computador",
  "ladder.beaten": "vencido",
  "says.easy.sank": "Afundei um! De verdade!",
  "says.easy.sunk": "Ah, não, meu navio!",
  "says.easy.drought": "Calma, eu também erro muito!",
  "says.easy.comeback": "Ei, eu estava ganhando!",
  "says.easy.close": "Não consigo olhar!",
  "says.easy.won": "Eu ganhei?",
  "says.easy.lost": "Uau. Você me ensina?",
  "says.medium.sank": "Lá vai ele!",
  "says.medium.sunk": "Eu tinha acabado de pintar.",
  "says.medium.drought": "Os peixes agradecem o banho.",
  "says.medium.comeback": "De onde você surgiu?",
  "says.medium.close": "Um navio para cada. Aguente!",
  "says.medium.won": "Vá esfregar o convés!",
  "says.medium.lost": "Foi justo, marujo.",
  "says.hard.sank": "Como manda o manual.",
  "says.hard.sunk": "Isso vai para o relatório.",
  "says.hard.drought": "Seis erros. Estou contando.",
  "says.hard.comeback": "Isso não estava no plano.",
  "says.hard.close": "Últimos navios. Calma.",
  "says.hard.won": "Missão cumprida.",
  "says.hard.lost": "Presto continência.",
  "says.expert.sank": "Como calculado.",
  "says.expert.sunk": "Que improvável.",
  "says.expert.drought": "Já devia acertar. Em teoria.",
  "says.expert.comeback": "Preciso rever minha previsão.",
  "says.expert.close": "Parelho demais para calcular.",
  "says.expert.won": "Os números não mentem.",
  "says.expert.lost": "Vou rever minhas contas.",
  "says.admiral.sank": "Já vi esse truque.",
  "says.admiral.sunk": "Hum. Você promete.",
  "says.admiral.drought": "O mar é vasto, não é?",
  "says.admiral.comeback": "Então você não desiste.",
  "says.admiral.close": "Agora veremos.",
  "says.admiral.won": "O mar ainda é meu.",
  "says.admiral.lost": "A frota é sua, almirante.",
  "says.easy.before": "Também é meu primeiro dia. Vamos!",
  "says.easy.between": "Só bati nessa rocha uma vez. Ou duas.",
  "says.easy.dare": "Posso jogar contra você? Por favor?",
  "says.easy.after": "Você conseguiu!",
  "says.medium.before": "Estas águas são minhas. Cuidado com a pintura!",
  "says.medium.between": "Pegue meu avião. Teste no Cadete.",
  "says.medium.dare": "Certo, marujo. Você e eu.",
  "says.medium.after": "Caprichado, marujo.",
  "says.hard.before": "Regra um: olhe antes de atirar.",
  "says.hard.between": "Regra dois: espalhe os tiros. O Mestre espera.",
  "says.hard.dare": "Esta é a sua prova. Pode começar.",
  "says.hard.after": "Anotado. Muito bem.",
  "says.expert.before": "Cada acerto é uma pista. Use-a.",
  "says.expert.between": "Fantasmas não existem. E no entanto…",
  "says.expert.dare": "Calculei suas chances. São poucas.",
  "says.expert.after": "A resposta está certa.",
  "says.admiral.before": "Então você veio. Ache meus navios, se puder.",
  "says.admiral.between": "Passe antes pelo meu Mestre. Estarei de olho.",
  "says.admiral.dare": "Um mar. Duas frotas. Vejamos.",
  "says.admiral.after": "Hum. Nada mau.",

  // Other people
  "alias.name": "Capitão {creature} {number}",
  "alias.creatures":
    "Lontra,Fradinho,Narval,Marlim,Morsa,Pelicano,Orca,Garça,Manta,Tartaruga,Golfinho,Albatroz,Lagosta,Foca,Polvo,Pinguim",
  "name.opponent": "Seu rival",
  "name.erased": "Jogador apagado",
  "name.label": "Seu nome",
  "name.save": "Salvar",
  "name.about":
    "Os amigos veem o nome que você escolher, assim como quem abrir um link seu. Os outros só veem {alias}.",
  "name.saved": "Salvo.",
  "presence.away": "sem conexão",
  "reaction.say": "Dizer",
  "reaction.hello": "Boa sorte!",
  "reaction.nice": "Belo tiro!",
  "reaction.ouch": "Ai!",
  "reaction.close": "Quase!",
  "reaction.thanks": "Bom jogo!",
  "reaction.said": "{name}: “{words}”",
  "reaction.mute": "Ocultar o que o rival diz",
  "reaction.unmute": "Mostrar o que o rival diz",
  "series.local":
    "Jogos vencidos: Jogador 1 tem {first}, Jogador 2 tem {second}.",
  "series.wins": { one: "{count} vitória", other: "{count} vitórias" },
  "clock.seconds": { one: "Resta {count} s", other: "Restam {count} s" },
  "clock.minutes": { one: "Resta {count} min", other: "Restam {count} min" },
  "clock.hours": { one: "Resta {count} h", other: "Restam {count} h" },
  "clock.terms.none": "Sem pressa.",
  "clock.terms.seconds": "Você tem {count} segundos por jogada.",
  "clock.terms.hours": {
    one: "Você tem {count} hora por jogada.",
    other: "Você tem {count} horas por jogada.",
  },
  "clock.terms.days": { other: "Você tem {count} dias por turno." },
  "clock.warning": {
    one: "Menos de {count} segundo!",
    other: "Menos de {count} segundos!",
  },
  "clock.held": "O relógio começa quando {name} voltar.",
  "claim.win": "Três dias sem resposta: reivindicar a vitória",
  "claim.warning": "Após três dias sem jogar, o rival pode pedir a vitória.",
  "claim.cancel": "Três dias sem resposta: encerrar o jogo",
  "queue.looking": "Procurando um rival.",
  "queue.nobodyYet": "Ninguém ainda. Jogue enquanto isso e avisamos você.",
  "queue.another": "Achar outro adversário",
  "queue.meanwhile": "Enquanto espera:",
  "queue.kept": "Ainda procurando adversário…",
  "queue.stop": "Parar",
  "queue.met": "Chegou um adversário!",
  "queue.go": "Ir ao jogo",
  "queue.over": "Você não está mais esperando uma partida.",
  "queue.stopped": "Você parou de procurar um adversário.",
  "queue.left": "Você parou de procurar um desconhecido para jogar este jogo.",
  "queue.noScript":
    "Sem JavaScript, só podem encontrar você logo após carregar uma página.",
  "local.player": "Jogador {number}",
  "local.toPlace": "{name}, esconda a frota",
  "local.lookAway": "{name}, não olhe!",
  "local.uncover": "Sou o {name}",
  "local.turn": "{name}, atire!",
  "local.fired": "{name} atirou. {shot}",
  "local.fireHere": "{name}, atire aqui",
  "local.shotsOf": "Tiros do {name}",
  "local.fleetOf": "Frota do {name}",
  "local.wins": "{name} venceu!",
  "ending.won": {
    one: "{name} venceu em {count} tiro.",
    other: "{name} venceu em {count} tiros.",
  },
  "devices.heading": "Seus aparelhos",
  "devices.add": "Usar em outro aparelho",
  "devices.how":
    "Escaneie este código, ou abra o link, no seu outro aparelho. Ele vale uma vez, por {minutes} minutos. Quem o usar passa a ser você, então não o envie a ninguém.",
  "devices.link": "Link para seu outro aparelho",
  "devices.done": "Concluído",
  "devices.question": "Virar o mesmo jogador?",
  "devices.outcome":
    "Os dois aparelhos vão compartilhar tudo: os jogos em andamento e suas frotas, o histórico, o nome e o poder de apagar tudo. O que foi jogado neste aparelho é mantido e entra nesse histórico, e os aparelhos já ligados a ele vêm junto. Só continue se foi você quem criou este link.",
  "devices.yes": "Sim, compartilhar tudo",
  "devices.no": "Não, manter separados",
  "devices.unknown": "Um navegador",
  "devices.thisOne": "Este aparelho.",
  "devices.added": "Adicionado em {date}.",
  "devices.signOut": "Desconectar",
  "devices.signOut.this": "Desconectar este aparelho?",
  "devices.signOut.other": "Desconectar {name}?",
  "devices.signOut.outcome":
    "Ele recomeça sem partidas. Seus outros aparelhos ficam com tudo.",

  // Friends, notifications and recovery
  "friends.title": "Amigos",
  "friends.all": "Todos os seus amigos",
  "friends.add": "Jogar com alguém novo",
  "friends.about":
    "Aqui aparece quem joga com você por link, até {friends}. Cada um pode ter {invitations} convites seus pendentes.",
  "friends.full": {
    other:
      "Sua lista está cheia, com {count} amigos. Ninguém é adicionado até você remover alguém.",
  },
  "friends.play": "Jogar",
  "friends.ahead": "Você lidera por {won}–{lost}",
  "friends.behind": "Seu rival lidera por {lost}–{won}",
  "friends.level": "Empate em {won}–{lost}",
  "friends.invited": "Seu convite espera por {name}.",
  "friends.invites": "{name} desafia você. Confirme sua frota para aceitar.",
  "friends.decline": "Recusar",
  "friends.name": "Seu nome, se quiser",
  "friends.remove.question": "Remover {name}?",
  "friends.remove.outcome":
    "Vocês saem da lista um do outro, e o placar é esquecido. A pessoa não é avisada. Os jogos em andamento continuam. Vocês deixam de comparar os dias, e o link de um dia não retoma isso.",
  "friends.noResult": "Ainda sem resultado",
  "friends.compares": "Vocês comparam os dias",
  "friends.declined": "{name} recusou.",
  "friends.youDeclined": "Você recusou o convite de {name}.",
  "friends.yourHours": { other: "Você tem {count} h" },
  "friends.theirHours": { other: "O adversário tem {count} h" },
  "friends.secondsATurn": { other: "{count} s por vez" },
  "friends.hoursATurn": { other: "{count} h por vez" },
  "notifications.whenTurn": "Avise quando for minha vez",
  "notifications.whenJoined": "Avise quando entrar",
  "notifications.turnOn": "Ativar",
  "notifications.turnOff": "Desativar",
  "notifications.off": "Neste aparelho",
  "notifications.on": "Os avisos estão ativados.",
  "notifications.failed": "Não deu certo. Tente de novo.",
  "notifications.blocked":
    "Permita as notificações deste site nas configurações do navegador.",
  "notifications.install":
    "Adicione este site à Tela de Início e abra-o por lá.",
  "notifications.insecure": "Para isso o site precisa usar https.",
  "notifications.absent":
    "Este navegador não tem avisos. Chrome, Edge, Firefox e Safari têm.",
  "notifications.noScript": "Isto precisa de JavaScript.",
  "notifications.nudge": "Avisar que é a vez",
  "notifications.nudge.text": "É a sua vez na batalha naval:",
  "notification.invitation": "{name} desafia você",
  "notification.rematch": "{name} quer jogar de novo",
  "notification.joined": "{name} entrou no seu jogo",
  "notification.turn": "Sua vez contra {name}",
  "notification.warning": {
    one: "Falta menos de {count} hora para você jogar",
    other: "Faltam menos de {count} horas para você jogar",
  },
  "notification.accepted": "{name} aceitou seu jogo",
  "recovery.title": "Código de recuperação",
  "recovery.brief": "Caso apague os cookies ou perca o celular",
  "recovery.offer": "Obter um código de recuperação",
  "recovery.about":
    "Seus jogos, amigos e nível pertencem a este navegador. Um código de recuperação os traz para qualquer outro.",
  "recovery.replaces": "Você já tem um, que deixa de valer se criar outro.",
  "recovery.make": "Criar um código",
  "recovery.keep":
    "Anote-o e guarde só para você: quem o digitar em {address} passa a ser você.",
  "recovery.done": "Já anotei",
  "recovery.afterSignOut":
    "Aquele aparelho foi desconectado. Quem viu seu código de recuperação ainda pode usá-lo. Crie outro, e o antigo deixa de valer.",
  "recover.title": "Recupere seu histórico",
  "recover.offer": "Já jogou aqui?",
  "recover.link": "Digitar um código",
  "recover.about":
    "Digite o código que você anotou. O que você jogou neste navegador é mantido e se junta a esse histórico. Use só um código seu.",
  "recover.go": "Recuperar",
  "recover.done":
    "Que bom que voltou. Este navegador tem seu histórico de novo.",

  // Watching and replays
  "watch.heading": "{rules}, jogo compartilhado",
  "watch.invite": "Deixar outros assistirem",
  "watch.liveAbout":
    "Quem tiver o link pode assistir, e só vê o que os dois lados já sabem. Depois ele mostra o replay.",
  "watch.replayAbout":
    "Quem tiver o link pode rever o jogo e ler a análise. Um tabuleiro do dia ou um desafio aberto mostra só o placar.",
  "watch.link": "Link público",
  "watch.make": "Criar um link",
  "watch.withdraw": "Retirar o link",
  "watch.live": "Ao vivo",
  "watch.replay": "Replay",
  "watch.placing": "As frotas estão sendo escondidas.",
  "watch.step": "Tiro {step} de {total}",
  "watch.fired": "{name}: {entry}.",
  "ending.gaveUp": {
    one: "{name} desistiu após {count} tiro.",
    other: "{name} desistiu após {count} tiros.",
  },
  "ending.cleared": {
    one: "Frota afundada em {count} tiro.",
    other: "Frota afundada em {count} tiros.",
  },
  "ending.wins.you": "Você venceu!",
  "ending.resigned": "{name} abandonou.",
  "ending.time": "O tempo de {name} acabou.",
  "ending.away": "{name} ficou três dias sem jogar.",
  "ending.away.you": "Você ficou três dias sem jogar.",
  "watch.somebody": "Alguém",
  "watch.sealed":
    "Outros ainda podem caçar esta frota, então os tiros ficam em segredo.",
  "watch.fair": "Você só vê o que os dois lados sabem.",
  "watch.play": "Jogue você também",
  "watch.back": "Voltar",
  "watch.start": "Tocar",
  "watch.pause": "Pausar",
  "watch.next": "Avançar",
  "watch.end": "Fim",
  "watch.reviewOf": "Como foi escrita para {name}",
  "watch.more": "Link de replay ou desafio",
  "proof.true": "✓ Seu navegador conferiu: ela nunca se moveu.",
  "proof.unwitnessed":
    "Ela confere com a frota, mas este navegador não a viu antes do fim.",
  "proof.false":
    "A frota não bate com as respostas que seu navegador viu. Veja no menu ⋯.",
  "proof.command": "Confira: este comando imprime a digital",
  "proof.title": "Digital da frota",
  "proof.about":
    "A impressão digital é feita da frota oculta antes do seu primeiro tiro. No fim, ela prova que a frota nunca se moveu.",

  // Challenges
  "challenge.title": "Desafio",
  "challenge.titles": "Salas e desafios",
  "challenge.beat": "Supere meus {count} tiros",
  "challenge.sink": "Afunde minha frota",
  "challenge.from": "De {name}.",
  "challenge.finished": {
    one: "{count} jogador terminou.",
    other: "{count} jogadores terminaram.",
  },
  "challenge.closed": "Está encerrado.",
  "challenge.about": "Todos caçam a mesma frota, uma vez e sem dicas.",
  "challenge.name": "Seu nome nos resultados",
  "challenge.start": "Aceitar o desafio",
  "challenge.resume": "Continuar sua tentativa",
  "challenge.makeAbout":
    "Desafie um amigo ou uma turma inteira a afundar esta mesma frota, e veja como se saem.",
  "challenge.make": "Supere meus {count} nesta frota",
  "challenge.makePlain": "Desafiar outros com esta frota",
  "challenge.see": "Ver os resultados do desafio",
  "challenge.draftTask": "Toque em Pronto para receber o código do desafio.",
  "challenge.yours": "Seus desafios",
  "challenge.code": "Tem um código?",
  "challenge.open": "Abrir",
  "challenge.typeAt": "Digite este código em {address}",
  "challenge.link": "Link do desafio",
  "challenge.results": "Resultados",
  "challenge.empty":
    "Os resultados aparecem aqui conforme as pessoas terminam.",
  "challenge.more": "Mais resultados",
  "challenge.refresh": "Buscar novos resultados",
  "challenge.yourGame": "Seu jogo",
  "challenge.close": "Encerrar o desafio",
  "challenge.close.question": "Encerrar o desafio?",
  "challenge.close.outcome":
    "Ninguém mais pode começar, e ele não reabre. As tentativas em andamento ainda contam.",
  "challenge.close.yes": "Sim, encerrar",
  "challenge.remove": "Remover",
  "challenge.remove.question": "Remover este resultado?",
  "challenge.remove.outcome":
    "Ele sai da tabela, do mapa e do arquivo. Seu jogador não tem outra tentativa.",
  "challenge.remove.yes": "Sim, remover",
  "challenge.keep": "Não, voltar",
  "challenge.toBeat": { other: "A bater: {count}." },
  "challenge.won": "Você venceu {name}!",
  "challenge.tied": "Empate com {name}",
  "challenge.lost": "{name} vence",
  "challenge.theirScore": { other: "{name} precisou de {count}." },
  "challenge.leads": { other: "{name} lidera, com {count}." },
  "challenge.level": { other: "Empate em {count}." },
  "challenge.setter": "{name} (marca a bater)",
  "challenge.download": "Baixar planilha",
  "challenge.enterCode": "Digitar um código",
  "challenge.news": "Alguém jogou seu desafio",
  "challenge.unfinished": "Não terminou",
  "column.name": "Nome",
  "archive.link": "Caçadas anteriores",
  "archive.title": "Caçadas anteriores",
  "archive.about":
    "Contam no seu histórico, mas não para a sequência nem para o gráfico do dia.",
  "archive.empty":
    "Ainda não há caçadas anteriores. A de hoje estará aqui amanhã.",
  "archive.date": "{date}",
  "archive.today": "A caçada de hoje",

  // The daily board
  "daily.title": "Caçada do dia",
  "daily.description":
    "Uma frota escondida para todos, todo dia. De quantos tiros você precisa?",
  "daily.you": "Você",
  "daily.gaveUp": "Desistiu",
  "daily.cleared": {
    one: "{count} jogador já concluiu este tabuleiro.",
    other: "{count} jogadores já concluíram este tabuleiro.",
  },
  "daily.sealed": "Você verá a frota quando este dia acabar no mundo todo.",
  "daily.tooLucky":
    "Resultados abaixo de {count} tiros são raros demais para o gráfico.",
  "daily.chart": "Jogadores por tiros: {bands}.",
  "daily.band": "{players} entre {least} e {most}",
  "daily.played": "Jogado",
  "daily.streakOf": {
    one: "{count} dia seguido",
    other: "{count} dias seguidos",
  },
  "daily.rank": "{rank}º de {players}",
  "daily.practice": "Treino",

  // The review
  "review.title": "Análise",
  "review.titleAt": "Análise, tiro {step}",
  "review.back": "Voltar ao jogo",
  "review.empty": "Você não atirou, então não há o que analisar.",
  "review.luck": "Sorte",
  "review.lucky": "+{hits} acertos",
  "review.unlucky": "−{hits} acertos",
  "review.figures.about":
    "A mira é o quanto seus tiros chegaram perto da casa mais provável. A sorte são os acertos além da soma das suas chances. O par é a média do Comodoro em um jogo assim.",
  "review.estimates": "Com estas regras as chances são estimativas.",
  "review.par": "Par",
  "review.tooFew": "São poucos para julgar a mira.",
  "review.hinted": "Um jogo com dicas não tem mira.",
  "review.gaveUp": "Só um jogo levado até o fim tem mira.",
  "review.timeline": "Seus tiros em ordem",
  "review.showNumbers": "Mostrar números",
  "review.hideNumbers": "Ocultar números",
  "review.theirShots": "Como caçaram você",
  "review.theyFired": {
    one: "O rival deu {count} tiro.",
    other: "O rival deu {count} tiros.",
  },
  "review.hidden.well":
    "Bem escondida: sua frota ficou mais longe das casas prováveis que {count} em cada 10 frotas ao acaso.",
  "review.hidden.usual":
    "Sua frota era tão fácil de achar quanto uma ao acaso.",
  "review.hidden.poorly":
    "Sua frota ficou mais perto das casas prováveis que {count} em cada 10 frotas ao acaso. As bordas são vistas por último.",
  "review.step": "Tiro {step} de {total}, {entry}.",
  "review.wasLikeliest": "Tinha {chance} de chance.",
  "review.wasLessLikely": "Tinha {chance}; a estrela, {cell}, {bestChance}.",
  "review.inVolley": "Ele é julgado pelo que você sabia antes da salva.",
  "review.previous": "Tiro anterior",
  "review.next": "Próximo tiro",
  "review.failed":
    "Não foi possível carregar esse tiro. Verifique sua conexão.",
  "review.board": "O tabuleiro antes do tiro {step}",
  "review.numbersNote":
    "Chances em porcentagem antes deste tiro. Sua casa tem um aro, e a mais provável está sublinhada.",
  "review.chart": "Disposições possíveis, tiro a tiro",
  "review.chartSummary":
    "De {first} antes do primeiro tiro a {last} antes do último. Os pontos são acertos.",
  "review.chartStart": "tiro 1",
  "review.everyShot": "Todos os tiros",
  "review.ask": "Como mirei?",
  "tapTwice.title": "Tocar duas vezes para atirar",
  "tapTwice.about": "O primeiro toque só mira",
  "tapTwice.again": "Aperte de novo para atirar.",
  "review.aim": "mira",
  "review.wasLucky": "Você teve sorte.",
  "review.wasUnlucky": "Você teve azar.",
  "review.line": "Sua mira, tiro a tiro",
  "review.weapon": "Armas não mudam sua mira.",
  "verdict.likeliest": "A mais provável",
  "verdict.close": "Quase tão provável",
  "verdict.fair": "Boa tentativa",
  "verdict.long-shot": "Pouco provável",
  "verdict.impossible": "Não podia acertar",
  "verdict.equalsBest": "Você igualou seu recorde.",
  "verdict.shots": { one: "{count} tiro.", other: "{count} tiros." },
  "verdict.par": "O par é {par}.",
  "verdict.weapon": "Uma arma",
  "column.shot": "Tiro",
  "column.shots": "Tiros",
  "column.chance": "Chance",
  "column.likeliest": "Mais provável",
  "column.verdict": "Avaliação",

  // The coach
  "coach.show": "Mostre-me",
  "coach.retry": "Ache um melhor",
  "coach.learn": "Aprenda a caçar",
  "coach.card": "{card} de {total}",
  "coach.again": "Tentar de novo",
  "coach.previous": "Lição anterior",
  "coach.next": "Próxima lição",
  "coach.shot": "Tiro {step}",
  "lesson.no-fit": "Veja se cabe um navio",
  "lesson.no-fit.text":
    "Nenhum navio cabia em {cell}. O menor que restava media {length}.",
  "lesson.left-wounded": "Termine o navio atingido",
  "lesson.left-wounded.text":
    "Você acertou em {near} e foi para outro lado. Fique até afundá-lo.",
  "lesson.misread-wounded": "Leia seus acertos",
  "lesson.misread-wounded.line":
    "Seus acertos estavam em linha, e você atirou fora dela. Tente antes as pontas.",
  "lesson.misread-wounded.corner":
    "Você atirou na diagonal de um acerto. Navios são retos: tente ao lado.",
  "lesson.misread-wounded.room":
    "Você atirou no lado apertado do acerto. Tente onde há mais espaço.",
  "lesson.too-dense": "Espalhe seus tiros",
  "lesson.too-dense.text":
    "Você atirava colado aos erros. Deixe vãos: todo navio media pelo menos {length}.",
  "lesson.open-water": "Procure em mar aberto",
  "lesson.open-water.text":
    "Você procurou num canto apertado. Navios ficam mais onde há espaço.",
  "praise.heading": "O melhor que você fez",
  "praise.sinking":
    "Depois de achar o {ship} em {cell}, você o afundou sem errar.",
  "praise.run":
    "A partir de {cell}, {count} tiros seguidos foram na casa mais provável ou em uma quase igual.",
  "praise.shot":
    "Sua melhor mira foi em {cell}, com {chance} de chance de acerto.",
  "retry.task": "Você atirou em {cell}. Escolha uma casa mais provável.",
  "retry.found": "Isso!",
  "retry.better": "Melhor, não ideal",
  "retry.worse": "Essa não",
  "retry.known": "Tente outra",
  "retry.knownAt": "Você já sabia o que havia em {cell}.",
  "retry.chances": "{cell} tinha {chance}. Seu tiro, {ownChance}.",
  "learn.intro":
    "Cinco jeitos de vencer com menos tiros. Cada um tem três problemas.",
  "learn.no-fit":
    "Um navio precisa de espaço. Antes de atirar numa brecha, imagine nela o menor que resta, na horizontal e na vertical.",
  "learn.left-wounded":
    "Depois de um acerto, as casas vizinhas são as melhores do tabuleiro. Fique ali até o navio afundar.",
  "learn.misread-wounded":
    "Dois acertos lado a lado mostram a direção do navio. Tente primeiro as pontas da linha.",
  "learn.too-dense":
    "Um navio de 3 não escapa entre tiros dados a cada 3 casas. Conforme os pequenos afundam, deixe brechas maiores.",
  "learn.open-water":
    "Quanto mais espaço ao redor de uma casa, de mais jeitos cabe um navio. Mire no meio da maior área livre.",
  "learn.practise": "Praticar",

  // Puzzles
  "puzzles.today": "Os três de hoje",
  "puzzles.rating": "nível nos enigmas",
  "puzzles.solvedToday": "resolvidos hoje",
  "puzzles.history": "Seu nível nos enigmas foi de {from} a {to}.",
  "puzzles.solvedOf": "Resolvidos de primeira: {count} de {total}.",
  "puzzles.more": "Mais enigmas",
  "puzzles.tomorrow": "São os mesmos três para todos. Amanhã há novos.",
  "puzzle.title": "Enigma {number}",
  "puzzle.sure": "Ache o tiro certo",
  "puzzle.sure.task": "Escolha uma casa que só pode ter navio.",
  "puzzle.sure.tip":
    "Veja que navios restam e imagine cada lugar onde ainda cabem. Procure a casa que eles não podem evitar.",
  "puzzle.best": "Ache o melhor tiro",
  "puzzle.best.task": "Escolha a casa com mais chance de ter navio.",
  "puzzle.best.tip":
    "Imagine cada lugar onde ainda cabem os navios que restam. A melhor casa é a mais cruzada por eles.",
  "puzzle.corner": "Encurrale o último",
  "puzzle.corner.misses": {
    one: "Afunde-o com no máximo {count} erro.",
    other: "Afunde-o com no máximo {count} erros.",
  },
  "puzzle.corner.none": "Agora afunde-o sem errar.",
  "puzzle.corner.tip":
    "Este navio se esquiva: sempre dá a pior resposta para você. Atire onde até um erro elimine esconderijos suficientes.",
  "puzzle.corner.more": {
    one: "Você pode errar mais {count} vez.",
    other: "Você pode errar mais {count} vezes.",
  },
  "puzzle.missAt": "{cell}: água",
  "puzzle.hitAt": "{cell}: acertou!",
  "puzzle.right": "Isso, {cell}!",
  "puzzle.cornered": "Encurralado!",
  "puzzle.wrong": "Não era {cell}",
  "puzzle.why.only": "Só há um esconderijo, e ele passa por {cell}.",
  "puzzle.why.all": {
    other: "Todos os {count} esconderijos passam por {cell}.",
  },
  "puzzle.why.some": {
    one: "{count} dos {total} esconderijos passa por {cell}.",
    other: "{count} dos {total} esconderijos passam por {cell}.",
  },
  "puzzle.why.nowhere": "Nenhum esconderijo passa por {cell}.",
  "puzzle.why.corner": {
    other: "Errar em {cell} descarta {count} dos {total} esconderijos.",
  },
  "puzzle.why.forced": {
    one: "Atirando aqui em {cell}, o navio pode forçar {count} erro.",
    other: "Atirando aqui em {cell}, o navio pode forçar {count} erros.",
  },
  "puzzle.why.both": "Os dois esconderijos passam por {cell}.",
  "puzzle.why.room": { other: "Posições possíveis sobre {cell}: {count}." },
  "puzzle.why.fewer": { other: "{cell} descarta só {count}." },
  "puzzle.numbers":
    "Cada número diz de quantos jeitos os navios cabem sobre a casa. A dourada é a certa.",
  "puzzle.numbers.misses":
    "O navio pode estar em qualquer casa com número: são os erros que ele pode forçar se você atirar ali. As douradas são as certas.",
  "puzzle.cell": {
    one: "{cell}, {count} esconderijo",
    other: "{cell}, {count} esconderijos",
  },
  "puzzle.cell.right": "{label}, resposta certa",
  "puzzle.cell.misses": {
    one: "{cell}, no máximo {count} erro",
    other: "{cell}, no máximo {count} erros",
  },
  "puzzle.unrated": "Você já tentou este, então seu nível não muda.",
  "puzzle.rating": "nível",
  "puzzle.next": "Próximo enigma",
  "puzzle.again": "De novo",
  "puzzle.result": "Ver o resultado",
  "puzzle.toLessons": "Voltar às lições",
  "puzzle.solved": "resolvido",
  "puzzle.failed": "errado",
  "puzzle.open": "por fazer",
  "puzzle.step.easy": "Fácil",
  "puzzle.step.middle": "Médio",
  "puzzle.step.hard": "Difícil",
  "puzzle.better": "Era {cell}.",
  "puzzle.shown": "{cell} estava certa",
  "puzzle.showCosts": "Ver a solução conta como erro.",
  "puzzle.seeWhy": "Ver quanto custaria cada primeiro tiro",
  "puzzle.space": "Espalhe seus tiros",
  "puzzle.space.task": "Escolha uma casa com muito espaço em volta.",
  "puzzle.space.tip":
    "Perto de um erro ou da borda cabem poucos navios. Atire longe dos dois.",

  // The ghost fleet
  "ghost.name": "Frota fantasma",
  "ghost.about": "Ela foge enquanto pode",
  "ghost.opening": "Ela foge, mas não mente. Supere {count} tiros.",
  "ghost.places": {
    one: "Resta {count} esconderijo.",
    other: "Restam {count} esconderijos.",
  },
  "ghost.manyPlaces": "Esconderijos restantes: {amount}.",

  // The record
  "record.title": "Seu histórico",
  "record.streak": { one: "dia seguido", other: "dias seguidos" },
  "record.longestStreak": "Maior sequência",
  "record.solo": "Caçadas solo, em tiros",
  "record.assisted": "{rules}, assistido",
  "record.progress": "Seu progresso",
  "record.trend":
    "{line}: suas últimas {count} vitórias levaram {recent} tiros em média, e as {count} anteriores, {earlier}.",
  "record.duels": "Duelos",
  "record.unreadable":
    "Não é possível abrir seus totais. Eles ficaram como estavam.",
  "record.best": "melhor caçada clássica",
  "record.custom": "Viagem e sob medida",
  "record.all": "Todos os números",
  "column.played": "Jogos",
  "column.won": "Vitórias",
  "column.lost": "Derrotas",
  "column.best": "Melhor",
  "column.mean": "Média",
  "column.finished": "Terminou",
  "column.place": "Posição",
  "column.points": "Pontos",
  "column.hits": "Acertos",
  "list.recent": "Jogos recentes",
  "list.unfinished": "Seus jogos em andamento",
  "list.none": "Nenhum.",
  "list.older": "Mais antigos",
  "list.newest": "Mais recentes",
  "list.yourTurn": "Sua vez.",
  "list.theirTurn": "Vez do rival.",
  "waits.heading": "Jogos à sua espera",
  "waits.count": {
    one: "{count} jogo à sua espera",
    other: "{count} jogos à sua espera",
  },
  "waits.turn": "Sua vez",
  "waits.fleet": "Posicione sua frota",
  "waits.rematch": "Revanche proposta",
  "waits.result": "Ver o resultado",
  "waits.invitation": "Desafiaram você",
  "waits.cancelled": "Cancelado",
  "waits.duel": "Continue seu duelo",
  "list.unreadable": "Um jogo que não pode ser aberto",
  "list.started": "Começou em {date}.",
  "list.soFar": {
    one: "{count} tiro até agora.",
    other: "{count} tiros até agora.",
  },
  "list.notReady": "Sua frota não está pronta.",
  "list.assisted": "Assistido.",

  // Settings, and what is stored
  "settings.title": "Ajustes",
  "about.title": "Sobre",
  "about.intro":
    "Aqui se joga de graça, sem conta, sem anúncios e sem rastreamento.",
  "about.owner": "Quem o mantém",
  "about.report":
    "Cada jogador escolhe o próprio nome. Se algum for ofensivo, envie o link da página para:",
  "about.noContact":
    "O responsável por este site não informou um contato. Quem criou uma sala ou um desafio pode remover um nome.",
  "stored.heading": "O que é guardado",
  "stored.download": "Baixar como JSON",
  "stored.yours": "Seus dados",
  "stored.cookies":
    "Cookies no seu navegador, por até {days} dias: um número aleatório que o liga às suas partidas, seu fuso horário, idioma, últimas escolhas e a sala ou fila em que você está.",
  "stored.games":
    "Cada partida, por {days} dias após a última jogada, ou {unplayed} se mal começou.",
  "stored.player":
    "Seus totais, mira, enigmas, estrelas, nome e amigos, o tipo de navegador dos aparelhos vinculados e para onde enviar avisos, se você os pediu: cada um por {days} dias após a última mudança. Um solitário começado fica só no seu navegador.",
  "stored.groups":
    "Seu nome e resultado em um desafio, por {challenge} dias desde a criação, e em uma sala, por {room}. Quem tiver o código pode vê-los. Se você apagar seus dados, o resultado fica sem o seu nome, com uma nota de que seu navegador já usou a tentativa.",
  "stored.days":
    "Seus resultados dos últimos quinze dias jogados. Os amigos com quem você compara os dias os veem, e quem tem um link seu vê seu nome, tiros e mira daquele dia, por sete dias.",
  "stored.recovery":
    "Uma impressão digital do seu código de recuperação, se você criou um, até você trocá-lo ou apagá-lo.",
  "stored.counts":
    "Contagens que não identificam ninguém, para sempre: quanto se joga por dia, os resultados do tabuleiro do dia e a dificuldade de cada enigma.",
  "stored.never":
    "Seu endereço de rede serve para limitar os pedidos e não é guardado. Os avisos passam, criptografados, pelo serviço de notificações do seu navegador.",
  "erase.link": "Apagar meus dados",
  "erase.question": "Apagar seus dados?",
  "erase.outcome":
    "Seus jogos, totais, enigmas, amigos, links, código de recuperação, desafios e salas são apagados em todos os seus aparelhos, sem volta. Seus resultados em salas e desafios de outros ficam, sem o seu nome. Podem ficar vestígios no disco do servidor e nos backups até serem sobrescritos. Um amigo mantém o lado dele de um jogo com você, e você abandona os que estiverem em andamento. Um tabuleiro do dia, desafio ou rodada que você começou continua contando como jogado.",
  "erase.yes": "Sim, apagar tudo",
  "erase.no": "Manter meus dados",
  "erase.done": "Seus dados foram apagados.",

  // Help
  "help.basics":
    "Há uma frota escondida no tabuleiro, com cada navio na horizontal ou na vertical. Atire tocando numa casa, ou digitando a letra da linha e o número da coluna, como B7. Acerte todas as casas de um navio para afundá-lo, e afunde todos com o mínimo de tiros.",
  "help.hints": "Dicas e análises",
  "help.example": "Duas águas, um acerto e um cruzador afundado",
  "help.hints.text":
    "Uma dica mostra a chance de cada casa. Sua mira diz quão perto seus tiros ficaram dos melhores. A sorte pesa muito menos nela do que no número de tiros: um jogo é um bom indício, e a média de uma semana é quase uma prova. É uma estimativa quando os navios não se tocam e em algumas frotas personalizadas. Um jogo com dicas ou abandonado não tem mira. O par é o que o Comodoro costuma precisar com as mesmas regras ou, no tabuleiro do dia, com aquela frota.",
  "help.ghost": "A frota fantasma",
  "help.ghost.text":
    "O fantasma tira os navios do caminho, mas nunca mente. Você só acerta quando ele não tem mais onde se esconder, então não há sorte. Como a frota se move, não tem impressão digital. Fica em Jogar, Sozinho.",
  "help.salvo": "Salva",
  "help.salvo.text":
    "Num duelo de Salva você tem um tiro por navio seu que ainda flutua. Toque nas casas para escolhê-las, e de novo para mudar de ideia, ou digite-as separadas por espaços. Atirar envia todas juntas, e você fica sabendo cada resultado.",
  "help.daily": "Hoje",
  "help.daily.text":
    "Cada dia tem uma caçada, um solitário e três enigmas, iguais para todos. Afunde a frota, resolva o solitário ou tente os três enigmas, e sua série continua. A caçada dá uma tentativa e nenhuma dica. Os jogos novos chegam à sua meia-noite, ou à meia-noite UTC sem JavaScript. A série resiste a um dia perdido a cada sete, mostrado como uma âncora. Compartilhe seu dia, e quem seguir seu link poderá comparar os dias com você.",
  "help.keyboard": "Pelo teclado",
  "help.challenges": "Compartilhar e desafios",
  "help.challenges.text":
    "Compartilhar dá um link pelo qual qualquer pessoa assiste ou revê um jogo, até você retirá-lo. Depois de uma caçada solo você pode desafiar outros a afundar a mesma frota, ou posicionar uma em Jogar. Cada um tem uma tentativa.",
  "help.proof": "Como sei que a frota nunca se moveu?",
  "help.proof.text":
    "Desde a primeira resposta, o menu ⋯ mostra a digital da frota escondida. No fim mostra também um comando que lista os navios e imprime essa mesma digital, o que nenhuma outra frota faria. Com JavaScript seu navegador confere isso e avisa se falhar.",
  "help.people": "Jogar com outras pessoas",
  "help.people.text":
    "Envie um link a um amigo, dividam este aparelho ou jogue com quem estiver esperando. Se o tempo acabar você perde, a não ser que ainda não tenha atirado. Sem relógio, você pode pedir a vitória após três dias de ausência.",
  "help.keyboard.text":
    "Digite uma casa, como B7, e tecle Enter. Ou vá ao tabuleiro com Tab, ande com as setas e atire com Enter. Sem JavaScript, escolha “Digitar uma casa” no menu ⋯.",
  "help.puzzles": "Enigmas",
  "help.puzzles.text":
    "Um enigma é uma posição de um jogo real com um tiro comprovadamente certo. Só a primeira tentativa muda seu nível, e ver a solução conta como erro. Os duelos não valem nível.",
  "help.rooms": "Uma turma ou uma festa",
  "help.rooms.text":
    "Escolha “Um grupo” em Jogar e mostre o código. Todos caçam a mesma frota ao mesmo tempo, e os pontos se somam a cada rodada. Essas partidas não entram no seu histórico.",
  "help.placing": "Esconder sua frota",
  "help.placing.text":
    "Antes de um duelo, arraste seus navios ou embaralhe. Toque no navio dourado para girá-lo. Depois diga que está pronto.",
  "help.characters": "Os cinco personagens",
  "help.characters.text":
    "O Cadete atira ao acaso, e o Mestre com um padrão. O Tenente e o Comodoro atiram onde é mais provável haver navios. O Almirante também se esconde bem. Nenhum vê seus navios.",
  "help.weapons": "Armas",
  "help.weapons.text":
    "Num duelo com armas, quatro erros carregam uma. O ataque aéreo atinge um X de nove casas. O torpedo corre por uma linha desde a esquerda até acertar um navio ou uma rocha. Escolha a arma, toque numa casa para ver o que ela cobre e toque de novo para atirar.",

  // Error pages
  "error.missing": "Não está na carta",
  "error.tooFast": "Vá com mais calma",
  "error.ours": "Algo deu errado",
  "error.passing": "Tente de novo",
  "error.other": "Não funcionou",
  "error.retry": "Tentar de novo",
  "error.games": "Seus jogos",

  // The results of a challenge or a round
  "finale.podium": "Pódio",
  "finale.shots": { one: "{count} tiro", other: "{count} tiros" },
  "finale.hits": { one: "{count} acerto", other: "{count} acertos" },
  "finale.map": "A frota, e onde as pessoas procuraram",
  "finale.mapNote": "Cada número diz quantos erraram ali.",
  "finale.cell": {
    one: "{cell}, {count} jogador errou aqui",
    other: "{cell}, {count} jogadores erraram aqui",
  },
  "finale.mean": {
    one: "Quem a afundou usou em média {count} tiro.",
    other: "Quem a afundou usou em média {count} tiros.",
  },

  // Rooms
  "room.title": "Sala {code}",
  "room.about":
    "Todos correm para afundar a mesma frota. Vence quem atirar menos.",
  "room.name": "Seu nome, que toda a sala vê",
  "room.nameGiven": "Nesta sala você recebe um nome.",
  "room.join": "Entrar",
  "room.invite": "Entre no jogo",
  "room.locked": "A sala está trancada",
  "room.empty": "Os nomes aparecem aqui conforme as pessoas entram.",
  "room.joined": {
    one: "{count} jogador entrou.",
    other: "{count} jogadores entraram.",
  },
  "room.players": { one: "{count} jogador", other: "{count} jogadores" },
  "room.share": "Enviar o link",
  "room.in": "Você entrou!",
  "room.wait": "Deixe esta página aberta. O anfitrião começa a rodada.",
  "room.start": "Começar",
  "room.next": "Próxima rodada",
  "room.round": "Rodada {round}",
  "room.go": "Rodada {round}: já!",
  "room.finished": {
    one: "{count} de {total} terminou.",
    other: "{count} de {total} terminaram.",
  },
  "room.fewest": "Vence quem atirar menos.",
  "room.race": "Ver a corrida",
  "room.back": "Voltar à sala",
  "room.yourHunt": "Ir ao seu tabuleiro",
  "room.playToo": "Jogar também",
  "room.end": "Encerrar a rodada",
  "room.end.question": "Encerrar a rodada agora?",
  "room.end.outcome":
    "Os demais param onde estão e são classificados por acertos.",
  "room.wins": "{name} vence a rodada {round}",
  "room.winner": "{name} vence no geral!",
  "room.tie": "Empate na rodada {round}",
  "room.over": "Ninguém atirou na rodada {round}.",
  "room.place": "Você está no lugar {place} de {total}.",
  "room.after": {
    one: "Pontos após {count} rodada",
    other: "Pontos após {count} rodadas",
  },
  "room.everybody": "Ver todos",
  "room.download": "Baixar resultados",
  "room.column": "{figure} na rodada {round}",
  "room.manage": "Gerenciar",
  "room.lock": "Trancar a sala: ninguém mais entra",
  "room.generatedNames": "Só nomes gerados",
  "room.removeAbout":
    "A pessoa fica de fora e não pontua na rodada em andamento. Você pode readmiti-la. Tranque a sala para que não entre como alguém novo.",
  "room.limits":
    "Uma sala comporta {players} jogadores e {rounds} rodadas, e é guardada por {days} dias. Cada rodada dá um ponto, e mais um por jogador que não foi melhor.",
  "room.yours": "Suas salas",
  "room.lock.state": "Ninguém mais pode entrar.",
  "room.go.as": "Você é {name}.",
  "room.removedPlayers": { other: "Removidos: {count}" },
  "room.readmit": "Readmitir",
  "room.axes": "Nomear casas (x, y) e atirar digitando",
  "room.andMore": { other: "e mais {count}" },
  "room.shotsNeeded": "Tiros para afundar a frota",
  "room.mean": {
    one: "média {mean} ({count} jogador)",
    other: "média {mean} ({count} jogadores)",
  },
  "room.nobodySank": "ninguém a afundou",
  "room.welcome": "Para a próxima rodada: {names}",
  "room.view.round": "Esta rodada",
  "room.view.overall": "Geral",
  "room.view.fleet": "A frota",
  "room.pointsOf": { one: "{count} ponto", other: "{count} pontos" },
  "room.turned": "Cada jogador a viu girada ou espelhada de um jeito.",
  "room.tieOverall": "Empate no geral!",
  "room.called": "A rodada começou. Entre!",
  "room.hasFinished": "A sala terminou. Veja quem venceu",
  "room.finish": "Encerrar",
  "room.finish.question": "Encerrar a sala?",
  "room.finish.outcome":
    "Todos veem quem venceu no geral, e não há mais rodadas.",
  "room.finish.yes": "Mostrar quem venceu",
  "room.meanOfSome": "média {mean} (só {count} de {total} terminaram)",

  // For teachers
  "teachers.title": "Para professores",
  "teachers.intro":
    "Duas aulas de cerca de 40 minutos. Mostre uma sala no telão, e os alunos entram com o código: sem contas e, em Gerenciar, sem nomes reais. Cada um vê a frota girada ou espelhada, então copiar ajuda pouco.",
  "teachers.coordinates": "Coordenadas, a partir de uns 7 anos",
  "teachers.coordinates.first":
    "Mostre o mar de 6×6, com (1, 1) embaixo à esquerda. Os alunos dizem um par, para a direita e para cima, e você o digita. A cada acerto, peça os pares vizinhos.",
  "teachers.coordinates.second":
    "Abra uma sala e joguem uma rodada em duplas: um aponta a casa e o outro digita o par.",
  "teachers.coordinates.third":
    "Ao fim da rodada, mostre a frota. Os alunos anotam os pares das duas pontas de cada navio.",
  "teachers.coordinates.fourth":
    "Troquem os papéis e comece a próxima rodada. Depois vejam os pontos e toque em “Encerrar” para mostrar quem venceu.",
  "teachers.probability": "Probabilidade, a partir de uns 11 anos",
  "teachers.probability.first":
    "Joguem uma rodada clássica sem conselhos e anote a média da sala. Atirar às cegas leva uns 95 tiros.",
  "teachers.probability.second":
    "Um navio de cinco pode ficar de 120 jeitos. Peça que contem os que cobrem um canto (2) e uma casa central (10). Depois mostre.",
  "teachers.probability.third":
    "Um erro no centro deixa 110 jeitos. Pergunte quais números caem e onde atirar agora. Toque nas casas para somar erros.",
  "teachers.probability.fourth":
    "Com os cinco navios há jeitos demais para contar à mão, então as casas mostram chances: 8% no canto e 21% no centro.",
  "teachers.open": "Abrir uma sala",
  "teachers.board": "Mostrar o tabuleiro",
  "teachers.noRoom": "Abra antes uma sala, com o botão do passo anterior.",
  "teachers.probability.fifth":
    "Joguem outra rodada e comparem os dois gráficos e suas médias. A turma melhorou, ou a frota era mais fácil? Como saber?",
  "teachers.more": "Mais ideias",
  "teachers.more.hide":
    "Esconda você uma frota e dê o código à turma, para caçá-la quando quiser.",
  "teachers.more.print":
    "Para uma aula sem telas, imprima um solitário pelo menu ⋯. Cabe numa folha.",
  "teachers.another": "Abrir outra sala",

  // Refusals
  "refused.malformed_request.form": "O formulário chegou incompleto.",
  "refused.malformed_request.address":
    "Não é possível ler o endereço do pedido.",
  "refused.cross_site":
    "Esse formulário veio de outro site, por isso não foi usado.",
  "refused.method_not_allowed": "Este endereço só responde a pedidos {allow}.",
  "refused.request_timeout":
    "O formulário demorou demais para chegar. Nada mudou: tente de novo.",
  "refused.body_too_large":
    "Esse formulário passa de 4 KiB, bem mais do que uma jogada precisa.",
  "refused.address_too_long":
    "Esse endereço passa de 4 KiB. Nenhuma página daqui tem um assim.",
  "refused.unsupported_body":
    "Envie os campos como formulário: application/x-www-form-urlencoded.",
  "refused.rate_limited.requests":
    "Vieram pedidos demais da sua rede. Tente de novo em {seconds} s.",
  "refused.rate_limited.games":
    "Vieram jogos novos demais da sua rede. Tente de novo em {seconds} s.",
  "refused.rate_limited.gamesToday":
    "Hoje vieram jogos novos demais da sua rede. Tente de novo em {hours} h.",
  "refused.not_found.page":
    "Não há página neste endereço. Veja se falta algum pedaço no link.",
  "refused.not_found.game":
    "Esse jogo não existe neste navegador. Um jogo só abre onde foi começado, e fica guardado por {days} dias após a última jogada.",
  "refused.not_found.elsewhere":
    "Este jogo não está neste navegador. Se um amigo enviou o endereço, peça um link de convite. Se é seu, abra-o onde o começou e permita os cookies deste site.",
  "refused.not_found.no_cookie":
    "Este navegador não enviou nenhum cookie. Como não há contas, é um cookie que diz qual jogo é o seu: permita os cookies deste site.",
  "refused.not_found.invitation":
    "Este convite está errado, foi retirado ou expirou. Peça um novo link ao seu amigo.",
  "refused.not_found.events": "Só um jogo com um amigo tem eventos.",
  "refused.invalid_cell.empty": "Falta a casa. Use de A1 a {to}.",
  "refused.invalid_cell.no_row":
    "Falta a letra da linha em {text}. Use de A1 a {to}.",
  "refused.invalid_cell.no_column":
    "Falta o número da coluna em {text}. Use de A1 a {to}.",
  "refused.invalid_cell.row_off_board":
    "Não existe a linha {text}. Use de A1 a {to}.",
  "refused.invalid_cell.column_off_board":
    "Não existe a coluna {text}. Use de A1 a {to}.",
  "refused.invalid_cell.several_cells":
    "Isso é mais de uma casa. Use de A1 a {to}.",
  "refused.invalid_cell.too_long":
    "É longo demais para ser uma casa. Use de A1 a {to}.",
  "refused.invalid_cell.unreadable":
    "Uma casa é uma letra e um número. Use de A1 a {to}.",
  "refused.invalid_cell.foreign_row":
    "Não existe a linha {letter}. Use as letras ao lado do tabuleiro.",
  "refused.invalid_cell.twice": "{cell} aparece duas vezes na salva.",
  "refused.invalid_cell.volley": {
    one: "Esta salva leva {count} casa, e você escolheu {given}.",
    other: "Esta salva leva {count} casas, e você escolheu {given}.",
  },
  "refused.invalid_field.choice": "“{field}” deve ser um destes: {expected}.",
  "refused.invalid_field.ships":
    "Informe o tamanho de cada navio com um número a partir de 1, como 5, 4, 3, 3, 2.",
  "refused.invalid_field.too_many_ships":
    "Uma frota pode ter no máximo {count} navios.",
  "refused.invalid_field.ship_too_long":
    "Um navio de {length} não cabe num tabuleiro de {size}×{size}.",
  "refused.invalid_field.cannot_fit":
    "Estes navios não cabem num tabuleiro de {size}×{size}. Use menos, ou mais curtos, ou um tabuleiro maior.",
  "refused.invalid_field.crowded":
    "Estes navios ficam apertados demais num tabuleiro de {size}×{size} para um sorteio justo. Use menos, ou mais curtos, ou um tabuleiro maior.",
  "refused.invalid_field.number":
    "“{field}” deve ser um número inteiro no intervalo {expected}.",
  "refused.invalid_field.length":
    "“{field}” pode ter no máximo {expected} caracteres.",
  "refused.invalid_field.repeated": "“{field}” foi enviado mais de uma vez.",
  "refused.invalid_field.file": "“{field}” deve ser texto, não um arquivo.",
  "refused.invalid_field.cursor": "“before” não é uma posição desta lista.",
  "refused.already_fired.hit": "{cell} já foi um acerto.",
  "refused.already_fired.miss": "{cell} já foi água.",
  "refused.known_empty":
    "{cell} fica ao lado de um navio afundado, então está vazia.",
  "refused.game_over": "O jogo terminou.",
  "refused.game_over.round": "A rodada terminou antes de esse tiro chegar.",
  "refused.game_over.time":
    "O tempo acabou antes de o tiro chegar. O jogo terminou.",
  "refused.game_not_over.review": "A análise vem depois do fim do jogo.",
  "refused.game_not_over.rematch": "A revanche vem depois do fim do jogo.",
  "refused.game_not_over.leave": "Você poderá sair depois do fim do jogo.",
  "refused.not_started": "As duas frotas precisam estar prontas antes.",
  "refused.not_started.round": "Nenhuma rodada começou ainda.",
  "refused.not_your_turn": "Ainda não é sua vez.",
  "refused.no_hints.duel": "Não há dicas num duelo.",
  "refused.no_hints.here": "Não há dicas neste tipo de partida.",
  "refused.invalid_field.ghost":
    "A frota fantasma é uma caçada solo, nas regras Clássico ou Escaramuça.",
  "refused.no_challenge.ghost":
    "O fantasma não tem uma frota fixa para virar desafio.",
  "refused.no_challenge.duel":
    "Só a frota de uma caçada solo pode virar desafio.",
  "refused.no_challenge.tooMany":
    "Você já tem {count} desafios, o máximo por jogador.",
  "refused.no_challenge.own": "Este desafio é seu, então você conhece a frota.",
  "refused.no_challenge.closed": "Este desafio está encerrado ou lotado.",
  "refused.game_not_over.challenge": "O desafio vem depois do fim do jogo.",
  "refused.game_not_over.round":
    "Há uma rodada em andamento. Encerre-a primeiro.",
  "refused.game_not_over.race":
    "Você poderá criar um desafio com esta frota quando a rodada acabar.",
  "refused.not_found.challenge":
    "Nenhuma sala ou desafio tem esse código. São seis letras e números: confira.",
  "refused.not_found.owner":
    "Só quem criou o desafio pode fazer isso, no navegador em que o criou.",
  "refused.not_found.watch": "Este link foi retirado, está errado ou expirou.",
  "refused.not_found.daily": "Esse tabuleiro ainda não saiu.",
  "refused.not_found.day":
    "Este link expirou ou foi retirado. O link de um dia dura sete dias.",
  "refused.rate_limited.guesses":
    "Vieram códigos errados demais da sua rede. Tente de novo em {seconds} s.",
  "refused.rate_limited.stored":
    "Vieram nomes e links de aparelho demais da sua rede hoje. Tente em {hours} h.",
  "refused.rate_limited.recoveries":
    "Chegaram códigos de recuperação demais da sua rede. Tente em {seconds} s.",
  "refused.fleet_fixed.ready":
    "Sua frota está pronta e não pode mais ser movida.",
  "refused.fleet_fixed.solo":
    "Num jogo solo você não tem frota para posicionar.",
  "refused.illegal_placement.off_board":
    "Em {cell} {direction}, o {ship} sairia do tabuleiro.",
  "refused.illegal_placement.overlaps":
    "Em {cell} {direction}, o {ship} ficaria sobre o {other}.",
  "refused.illegal_placement.touches":
    "Em {cell} {direction}, o {ship} tocaria o {other}, e aqui isso não vale.",
  "refused.own_invitation":
    "Este convite é seu. Envie o link ao seu amigo, que ocupa o outro lugar.",
  "refused.too_soon.claim":
    "Você pode reivindicar um jogo sem relógio depois de esperar o rival por {days} dias.",
  "refused.too_soon.reaction": "Espere alguns segundos antes de dizer mais.",
  "refused.too_many_devices": {
    other:
      "Um jogador pode ter no máximo {count} aparelhos. Desconecte algum primeiro.",
  },
  "refused.invalid_field.name":
    "Um nome pode ter no máximo {count} caracteres.",
  "refused.invalid_field.ships_multiplied":
    "Escreva cada navio separado: para dois navios de 3, escreva 3, 3.",
  "refused.invalid_field.ships_fraction":
    "O comprimento de um navio é um número inteiro. Separe-os com vírgulas: 4, 3, 2.",
  "refused.invalid_field.endpoint":
    'O campo "endpoint" deve ser um endereço https do serviço push de um navegador.',
  "refused.invalid_field.push_key":
    'O campo "{field}" deve ser essa chave de uma assinatura push, em base64url.',
  "refused.invalid_field.recovery":
    "Um código de recuperação tem {count} letras e algarismos, sem vogais, 0 ou 1. Confira-o.",
  "refused.invalid_field.name_taken":
    "Esse nome, ou um que parece igual, já está em uso aqui. Acrescente uma inicial ou escolha outro.",
  "refused.invalid_field.name_blank":
    "Esse nome é invisível. Use pelo menos uma letra, um número ou um símbolo.",
  "refused.not_found.link":
    "Este link está errado, foi usado ou substituído, ou tem mais de {minutes} minutos. Crie outro no seu outro aparelho.",
  "refused.not_found.puzzle": "Esse enigma não existe. Eles vão de 1 a {last}.",
  "refused.not_found.friend":
    "Essa pessoa não está entre seus amigos. Envie um link para jogar.",
  "refused.not_found.recovery":
    "Ninguém tem esse código. Pode estar digitado errado ou ter sido substituído.",
  "refused.not_found.room":
    "Nenhuma sala tem esse código. Pode estar errado, ou a sala já não existe: ela é guardada por {days} dias.",
  "refused.not_found.host":
    "Só o anfitrião pode fazer isso, no navegador que abriu a sala.",
  "refused.not_found.signedOut":
    "Este navegador foi desconectado e não tem mais esse jogo. Seus outros aparelhos ainda têm.",
  "refused.seat_taken":
    "Outra pessoa já ocupou este lugar. Peça um novo link ao seu amigo.",
  "refused.seat_taken.perhaps_yours":
    "Alguém já ocupou este lugar. Se foi você, em outro navegador ou num app de conversa, continue lá ou vincule este aparelho nos Ajustes de lá. Se não, peça um novo link.",
  "refused.seat_taken.locked": "O anfitrião trancou a sala. Peça que a abra.",
  "refused.seat_taken.full":
    "A sala está cheia: ela comporta {count} jogadores.",
  "refused.seat_taken.day":
    "Este link não pode tornar vocês amigos, mas você ainda pode jogar.",
  "refused.seat_taken.dayFull":
    "Este link ou uma lista de amigos está cheia, mas você ainda pode jogar.",
  "refused.seat_taken.removed":
    "O anfitrião removeu você da sala. Só ele pode deixar você voltar.",
  "refused.no_rematch.solo": "Um jogo solo não tem revanche.",
  "refused.no_rematch.left": "Seu amigo saiu deste jogo.",
  "refused.no_rematch.expired":
    "Essa revanche não está mais guardada. Comece um novo jogo.",
  "refused.game_changed.begun":
    "A batalha começou nesse meio-tempo, então não pode mais ser cancelada.",
  "refused.game_changed.rematch":
    "Seu amigo já aceitou e está esperando. Vá para a revanche para jogá-la ou cancelá-la.",
  "refused.game_changed.puzzle":
    "O enigma já tinha avançado, então esse toque não contou.",
  "refused.game_changed.round":
    "A sala passou para outra rodada, então esse toque não contou.",
  "refused.already_played":
    "Você já jogou o tabuleiro de hoje. Amanhã vem outro.",
  "refused.already_played.challenge":
    "Você já usou sua única tentativa neste desafio.",
  "refused.already_played.round":
    "Você já jogou esta rodada. Poderá entrar quando ela acabar.",
  "refused.too_many_games":
    "Você tem {count} jogos em andamento. Termine ou desista de um antes de começar outro.",
  "refused.too_many_games.invitations":
    "Este amigo já tem {count} convites seus, que é o máximo. Cancele um ou espere a resposta.",
  "refused.too_many_games.rooms":
    "Você está em {count} salas, o máximo por jogador.",
  "refused.too_many_games.rounds":
    "Uma sala tem no máximo {count} rodadas. Abra outra para continuar.",
  "refused.cookie_needed":
    "Este navegador não enviou nenhum cookie. Como não há contas, é um cookie que diz qual jogo é o seu: permita os cookies deste site.",
  "refused.damaged_record":
    "Um registro salvo está danificado e não pode ser aberto. Ele ficou como estava, e você ainda pode começar um novo jogo.",
  "refused.newer_record":
    "Um registro salvo vem de uma versão mais nova, que este servidor não consegue abrir. Ele ficou como estava, e você ainda pode começar um novo jogo.",
  "refused.internal_error":
    "A falha é nossa e foi registrada. Seus jogos estão a salvo: tente de novo.",
  "refused.store_unavailable.read":
    "O armazenamento de jogos não responde. Seu jogo está a salvo: tente de novo em instantes.",
  "refused.store_unavailable.write":
    "O armazenamento de jogos não responde. Sua jogada pode ter sido salva: tente de novo em instantes, e ela só contará uma vez.",
  "refused.busy.queue":
    "Há pedidos demais esperando por este jogo. Tente de novo em instantes.",
  "refused.busy.stopping":
    "O servidor está reiniciando. Nada mudou: tente de novo em instantes.",
  "refused.busy.solver":
    "O motor de cálculo está ocupado com outros jogos. Nada se perde: tente de novo em alguns segundos.",
  "refused.busy.streams": "Há jogos ao vivo demais abertos. Tente de novo.",
  "refused.busy.player":
    "Este aparelho acabou de ser vinculado ou desconectado. Tente de novo.",
  "refused.no_challenge.takenDown":
    "O responsável por este site retirou esse desafio.",
  "refused.no_challenge.daily":
    "Esta é uma frota diária, e seu jogo já está em dois outros desafios.",
  "refused.no_challenge.sealed":
    "Você desistiu deste tabuleiro, então a frota fica em segredo até o dia dele acabar no mundo todo.",
  "refused.not_found.solitaire":
    "Este não é um solitário com uma só solução. Veja se falta algo no link.",
  "refused.not_charged": {
    one: "Falta {count} erro para carregar a arma.",
    other: "Faltam {count} erros para carregar a arma.",
  },
  "refused.not_charged.no_weapon": "Este jogo não tem essa arma.",
  "refused.already_fired.weapon": "Dali não alcançaria nenhuma casa livre.",
  "refused.known_empty.rock": "{cell} é uma rocha.",
  "refused.illegal_placement.rock":
    "Em {cell} {direction}, o {ship} ficaria sobre uma rocha.",
  "refused.not_found.mission":
    "Essa missão não existe. Elas vão de 1 a {last}.",
  "refused.not_started.mission":
    "A missão {number} está fechada. Termine antes a anterior.",
  "refused.invalid_cell.pair":
    "Digite dois números, para a direita e para cima, como 3, 4.",
  "refused.invalid_cell.pair_off_board":
    "({x}, {y}) fica fora. Use números de 1 a {size}, como 3, 4.",
  "refused.invalid_cell.mark":
    "“{mark}” não está neste tabuleiro e ficou de fora.",
  "refused.invalid_field.bent_wreck":
    "O naufrágio {mark} está torto e ficou de fora. Navios são retos.",
  "refused.invalid_field.marked_twice":
    "{mark} já tem outra marca e ficou de fora.",
  "refused.invalid_field.no_such_ship":
    "{mark} mede {length}, e nenhum navio restante mede isso. Marque antes todos os acertos do navio, ou digite abaixo suas duas pontas.",
  "refused.game_over.room": "Esta sala terminou.",

  // Today
  "today.title": "Hoje",
  "today.description":
    "Uma caçada, um solitário e três enigmas, novos a cada dia e iguais para todos.",
  "today.brief": "Caçada, solitário, enigmas",
  "today.keep": {
    one: "Mantenha a série de {count} dia",
    other: "Mantenha a série de {count} dias",
  },
  "today.hunt": "Caçada",
  "today.hunt.about": "Uma frota para todos, uma tentativa",
  "today.hunt.play": "Jogar a caçada",
  "today.solitaire": "Solitário",
  "today.solitaire.play": "Jogar o solitário",
  "today.puzzles": "Três enigmas",
  "today.puzzles.about": "Um minuto cada",
  "today.puzzles.play": "Jogar os enigmas",
  "today.solved": "{count} de {total} certos.",
  "today.gotAway": "A frota escapou.",
  "today.allDone": "Por hoje é só. Até amanhã!",
  "day.title": "Batalha naval nº {number}",
  "day.figures": "{shots}, mira {aim}",
  "day.share": "Compartilhar meu dia",
  "day.invite":
    "Compartilhe seu dia com família ou amigos e vejam aqui os resultados uns dos outros.",
  "day.friends": "Amigos hoje",
  "day.played": { one: "{names} jogou", other: "{names} jogaram" },
  "day.others": { other: "mais {count}" },
  "day.nobody": "Nenhum dos seus amigos jogou ainda.",
  "day.finishToSee": "Termine um jogo de hoje para ver como eles foram.",
  "day.best": "O melhor entre seus amigos até agora!",
  "day.place": "Por enquanto, {rank}º entre seus amigos.",
  "day.withdraw": "Retirar meus links",
  "day.withdrawn":
    "Os links que você compartilhou não funcionam mais. Seus amigos continuam.",
  "week.heading": "Melhor mira da semana",
  "week.leads": "Melhor mira da semana: {names}",
  "week.how":
    "Afunde três frotas diárias desta semana para entrar na classificação.",
  "week.last": "Venceu na semana passada: {names}.",
  "week.days": "Dias",
  "streak.anchor": "Sem jogar, mas sua sequência resistiu",
  "dayLink.sank": { other: "{name} afundou a frota do dia em {count} tiros" },
  "dayLink.plays": "{name} convida você para os jogos do dia",
  "dayLink.sameFleet": "Você tem a mesma frota e uma tentativa.",
  "dayLink.otherDay": "Este link é de {date}. Hoje você tem outra frota.",
  "dayLink.thatDay": "Treinar com a frota daquele dia",
  "dayLink.compare": "Jogar e comparar",
  "dayLink.shares":
    "Você e {name} viram amigos e veem o nome e os resultados diários um do outro. Qualquer um pode desfazer.",
  "dayLink.justPlay": "Só jogar",
  "dayLink.own":
    "Este é o seu link. Quem abrir pode escolher comparar os dias com você.",

  // Solitaire
  "solitaire.title": "Solitário",
  "solitaire.total": "Solitários resolvidos",
  "solitaire.task":
    "Cada número conta as casas de navio da sua linha. Navios não se tocam.",
  "solitaire.rules":
    "Encontre a frota. Cada número conta as casas de navio da sua linha ou coluna. Os navios são retos e nunca se tocam, nem pelo canto. Nunca é preciso chutar.",
  "solitaire.key":
    "As ondas são água. As marcas que já vêm no início são pistas.",
  "solitaire.taps":
    "Toque uma vez para água e duas para navio, ou arraste pela linha. Toque num número para encher a linha de água.",
  "solitaire.hold":
    "Um toque longo ou um clique direito marca um navio na hora.",
  "solitaire.ticks": "Marque as casas de navio e toque em Conferir.",
  "solitaire.level.easy": "Fácil",
  "solitaire.level.medium": "Médio",
  "solitaire.level.hard": "Difícil",
  "solitaire.level.expert": "Perito",
  "solitaire.new": "Novo: {level}",
  "solitaire.more": "Mais solitários",
  "solitaire.another": "Mais um",
  "solitaire.harder": "Um mais difícil",
  "solitaire.undo": "Desfazer",
  "solitaire.redo": "Refazer",
  "solitaire.easyFirst": "Primeira vez? Tente um fácil",
  "solitaire.carryOn": "Voltar ao inacabado",
  "solitaire.check": "Conferir",
  "solitaire.fill": "Preencher",
  "solitaire.rubOut": "Apagar",
  "solitaire.clear": "Limpar o mar",
  "solitaire.print": "Imprimir",
  "solitaire.solved": "Resolvido!",
  "solitaire.time": "Tempo {time}.",
  "solitaire.noHints": "Sem dicas.",
  "solitaire.hints": { one: "{count} dica.", other: "{count} dicas." },
  "solitaire.notYet": "Ainda não",
  "solitaire.wrongFleet":
    "Os números batem, mas há navios que se tocam ou não são os da frota.",
  "solitaire.cell": "{cell}, {piece}",
  "solitaire.cell.given": "{cell}, {piece}, dado",
  "solitaire.piece.blank": "em branco",
  "solitaire.piece.water": "água",
  "solitaire.piece.ship": "navio",
  "solitaire.piece.boat": "bote",
  "solitaire.piece.middle": "meio",
  "solitaire.piece.top": "ponta de cima",
  "solitaire.piece.bottom": "ponta de baixo",
  "solitaire.piece.left": "ponta esquerda",
  "solitaire.piece.right": "ponta direita",
  "solitaire.row": "Linha {row}",
  "solitaire.column": "Coluna {column}",
  "solitaire.line.open": "{line}: {found} de {count}",
  "solitaire.line.met": "{line}: {found} de {count}, completa",
  "solitaire.line.over": "{line}: {found} de {count}, demais",
  "solitaire.look.row": "Veja esta linha",
  "solitaire.look.column": "Veja esta coluna",
  "solitaire.look.squares": "Veja aqui",
  "solitaire.look.ship": "Pense no {ship}",
  "solitaire.look.mistake": "Há um erro",
  "solitaire.why.mistake": "O que você pôs nas casas douradas está errado.",
  "solitaire.why.full-line": "Não faltam casas de navio, então o resto é água.",
  "solitaire.why.needed-line":
    "Precisa de todas as casas que restam: são navios.",
  "solitaire.why.end-piece": "É a ponta de um navio. Ele segue pelo lado reto.",
  "solitaire.why.middle-piece":
    "É o meio de um navio, e ele só cabe numa direção.",
  "solitaire.why.around": "Navios não se tocam, então há água em volta deste.",
  "solitaire.why.longest-run":
    "Não resta navio maior que {length}: este acaba aqui.",
  "solitaire.why.only-place":
    "O comprimento {length} não cabe em outro lugar: as casas douradas são navio.",
  "solitaire.why.shared-square":
    "Ele tem de ir no dourado. Ache uma casa que ele sempre cobre.",
  "solitaire.why.touched-square":
    "Ele tem de ir no dourado. A casa que sempre o toca é água.",
  "solitaire.why.no-room": "Nenhum navio que resta cabe aqui: é água.",
  "solitaire.why.crowded-line":
    "Um navio na casa dourada deixaria esta linha sem espaço. Então é água.",
  "solitaire.why.if-ship":
    "Se a casa dourada fosse navio, esta linha não fecharia.",
  "solitaire.why.if-water":
    "Se a casa dourada fosse água, esta linha não fecharia.",
  "solitaire.why.if-ship-fleet":
    "Se a casa dourada fosse navio, a frota não caberia.",
  "solitaire.why.if-water-fleet":
    "Se a casa dourada fosse água, a frota não caberia.",
  "solitaire.why.given-away":
    "Não há motivo curto, mas a casa dourada é navio.",
  "solitaire.teach.full-line": "Os números contam navios",
  "solitaire.teach.full-line.how":
    "Esta linha não precisa de mais. Toque no número dourado para pôr água.",
  "solitaire.teach.around": "Navios nunca se tocam",
  "solitaire.teach.around.how":
    "Nem pelo canto. Toque uma vez em cada casa dourada: água.",
  "solitaire.teach.end-piece": "É a ponta de um navio",
  "solitaire.teach.end-piece.how":
    "Ele segue pelo lado reto. Toque duas vezes na casa dourada.",
  "solitaire.teach.needed-line": "Dois toques: navio",
  "solitaire.teach.needed-line.how":
    "Esta linha precisa de todas as que restam. Toque duas vezes nas douradas.",
  "solitaire.found": "{ship}, tamanho {length}, achado",
  "solitaire.missing": "{ship}, tamanho {length}, falta",
  "solitaire.line.short": "{line}: {found} de {count}, água demais",

  // With no connection
  "offline.title": "Sem conexão",
  "offline.about":
    "Não alcançamos o site, mas dá para jogar estes. Seus outros jogos estão a salvo.",
  "offline.today": "O solitário de hoje",
  "offline.today.about": "Conta para a série quando você voltar",
  "offline.more.about": "Quantos quiser, em quatro níveis",
  "offline.hunt": "Caçada solo",
  "offline.hunt.about": "Só por diversão: não é registrada",

  // Weapons
  "weapon.airstrike": "Avião",
  "weapon.torpedo": "Torpedo",
  "weapon.none": "Um tiro",
  "weapon.charge": "Carga",
  "weapon.charged": "Carga: {charge} de {full}",
  "weapon.ready": "Arma pronta!",
  "weapon.airstrike.at": "Ataque aéreo em {cell}",
  "weapon.torpedo.at": "Torpedo na linha {row}",
  "weapon.missed": "{strike}, sem acertos",
  "weapon.airstrike.missed": "O ataque aéreo errou",
  "weapon.torpedo.missed": "O torpedo errou",
  "weapon.hit": {
    one: "{strike}, {count} acerto",
    other: "{strike}, {count} acertos",
  },
  "weapon.yours": "{entry}.",
  "weapon.airstrike.how": "Escolha uma casa para mirar um X de nove.",
  "weapon.airstrike.brief": "Nove casas",
  "weapon.torpedo.how": "Escolha uma linha. Ele vai da esquerda até acertar.",
  "weapon.torpedo.brief": "Por uma linha",

  // The voyage
  "voyage.title": "Viagem",
  "voyage.chart": "Mapa da viagem",
  "meter.name": "Vencer agora daria: {stars}",
  "meter.start": "Mire e ganhe estrelas",
  "meter.likeliest": "Ótima escolha!",
  "meter.close": "Boa escolha",
  "meter.fair": "Razoável",
  "meter.long-shot": "Pouco provável",
  "meter.impossible": "Ali não cabe navio",
  "region.shallows": "Os Baixios",
  "region.reef": "Os Recifes",
  "region.ice": "O Gelo",
  "region.strait": "O Longo Estreito",
  "region.cape": "Cabo das Tormentas",
  "voyage.mission": "Missão {number} de {total}",
  "voyage.setSail": "Zarpar",
  "voyage.sailOn": "Seguir",
  "voyage.continue": "Continuar a viagem",
  "voyage.locked": "fechada",
  "voyage.stars": { one: "{count} estrela", other: "{count} estrelas" },
  "voyage.starsOf": "Estrelas: {count} de {total}.",
  "voyage.nextStar": "Com {aim} de mira, mais uma estrela.",
  "voyage.allStars": "Três estrelas!",
  "voyage.best": {
    one: "Seu melhor aqui continua: {count} estrela.",
    other: "Seu melhor aqui continua: {count} estrelas.",
  },
  "voyage.moreStars": "Buscar mais estrelas",
  "voyage.newWeapon": "Arma nova: {weapon}",
  "voyage.tryAgain": "De novo?",
  "voyage.tip": "Dica: {tip}.",
  "voyage.unlucky": "Você mirou bem. Continue assim.",
  "voyage.finished": "O mar é seu!",
  "voyage.salute":
    "Você terminou a viagem, e toda a tripulação bate continência.",
  "voyage.play": "Jogar",
  "mission.harbour": "O porto",
  "mission.harbour.about": "Escolha casas até afundar os três navios.",
  "mission.reef": "O recife",
  "mission.reef.about": "Não há navio sobre rocha: procure os vãos.",
  "mission.cadet": "Primeiro duelo",
  "mission.cadet.about":
    "Agora você também esconde uma frota, e o Cadete revida.",
  "mission.apart": "Tinta fresca",
  "mission.apart.about": "Estes navios nunca se tocam, nem pelo canto.",
  "mission.airstrike": "Apoio aéreo",
  "mission.airstrike.about":
    "Quatro erros carregam um ataque aéreo de nove casas.",
  "mission.bosun": "A baía do Mestre",
  "mission.bosun.about": "Cada acerto dá outro tiro, para os dois.",
  "mission.narrows": "O estreito",
  "mission.narrows.about":
    "As ilhas deixam poucos lugares para um navio longo.",
  "mission.salvo": "Bordada",
  "mission.salvo.about":
    "A cada vez, escolha uma casa por navio que lhe resta e atire.",
  "mission.lieutenant": "A prova",
  "mission.lieutenant.about":
    "O torpedo corre pela linha desde a esquerda até acertar.",
  "mission.colours": "Em cores",
  "mission.colours.about": "Cada acerto diz qual navio era.",
  "mission.ghost": "O fantasma",
  "mission.ghost.about": "Estes navios escapam até não terem onde se esconder.",
  "mission.commodore": "Águas rochosas",
  "mission.commodore.about":
    "Rochas param torpedos: esconda-se à direita delas.",
  "mission.edges": "Esconde-esconde",
  "mission.edges.about":
    "O Almirante escondeu esta frota onde se procura por último.",
  "mission.ocean": "Alto-mar",
  "mission.ocean.about": "Este é o mar inteiro, com cinco navios de cada lado.",
  "mission.admiral": "A última batalha",
  "mission.admiral.about":
    "O Almirante aprende como você esconde: misture bordas e meio.",

  // The odds of any position
  "odds.title": "As chances",
  "odds.description":
    "Marque erros, acertos e naufrágios e veja a chance de cada casa.",
  "odds.ways": {
    one: "{count} jeito de esconder",
    other: "{count} jeitos de esconder",
  },
  "odds.counts": "Cada número conta os jeitos que cobrem sua casa.",
  "odds.chances": "Chance de acerto, em %",
  "odds.exact": "Contagem exata: {layouts}.",
  "odds.estimated": "São estimativas: {layouts}.",
  "odds.none": "Nenhuma frota cabe",
  "odds.none.exact": "Estas marcas não podem estar todas certas. Apague uma.",
  "odds.none.estimated":
    "Tentamos muitos jeitos, e nenhum combina com estas marcas.",
  "odds.tool": "O que um toque marca",
  "odds.tool.miss": "Erro",
  "odds.tool.hit": "Acerto",
  "odds.tool.sunk": "Afundou",
  "odds.tool.clear": "Apagar",
  "odds.wrecks": "Naufrágios, pelas duas pontas",
  "odds.show": "Ver as chances",
  "odds.explore": "Explorar esta posição",
  "odds.how": "Toque em uma casa para marcá-la.",
  "odds.which": "Qual navio afundou?",
  "odds.which.how": "Mais de um cabe nestes acertos. Escolha as casas dele.",
  "odds.squares": { one: "{count} casa", other: "{count} casas" },
  "odds.allSunk": "Toda a frota foi afundada",
});

// Russian, model-translated from en.ts. Sentences keep ships and players in the
// nominative, and avoid verbs that show their gender. `other` also serves as
// the plural form "many".

import { translation } from "@/messages/types.ts";

/** Every sentence that a player reads, in this language. */
export const ru = translation({
  // The language
  "language.name": "Русский",
  "language.title": "Язык",
  "language.about":
    "На все языки, кроме английского, сайт перевела языковая модель.",
  "board.rows": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ",
  "sentence.gap": " ",
  "sentence.whole": "{words}.",

  // The site
  "site.name": "Морской бой",
  "site.title": "Морской бой онлайн: бесплатно, в одиночку или с друзьями",
  "site.titled": "{title} · Морской бой",
  "site.description":
    "Найдите спрятанный флот, сразитесь с компьютером или другом и узнайте, насколько хорошо сыграли. Без регистрации.",
  "site.picture":
    "Синее море с попаданиями, промахами и потопленными кораблями",
  "title.error": "Ошибка: {problem}",
  "nav.label": "Сайт",
  "nav.play": "Игра",
  "nav.you": "Вы",
  "sound.label": "Звук",
  "call.waiting": "Позовём, когда соперник вернётся.",
  "title.status": "{headline} · {detail}",
  "nav.help": "Как играть",
  "nav.toBoard": "К полю",
  "nav.puzzles": "Задачи",
  "share.copy": "Копировать",
  "share.copied": "Скопировано",
  "share.qr": "QR-код ссылки",
  "share.share": "Поделиться",
  "share.result": "Ваш результат",
  "share.daily": "Морской бой, поле дня № {number}",
  "share.game": "Морской бой: {game}",
  "share.practice": "Морской бой, поле дня № {number} (тренировка)",
  "outbox.offline": "Нет сети. Ходы отправятся, когда она появится.",
  "outbox.retry": "Повторить",
  "outbox.paused": "Обновления приостановлены.",
  "outbox.resume": "Продолжить",

  // Names
  "ship.carrier": "авианосец",
  "ship.battleship": "линкор",
  "ship.cruiser": "крейсер",
  "ship.submarine": "подлодка",
  "ship.destroyer": "эсминец",
  "ship.minesweeper": "тральщик",
  "ship.frigate": "фрегат",
  "ship.boat": "катер",
  "letter.minesweeper": "Т",
  "letter.frigate": "Ф",
  "letter.cruiser": "К",
  "letter.battleship": "Л",
  "direction.across": "по горизонтали",
  "direction.down": "по вертикали",
  "rules.classic": "Классика",
  "rules.classic.about":
    "10×10, пять кораблей. Тип корабля вы узнаете, когда он утонет.",
  "rules.skirmish": "Стычка",
  "rules.skirmish.about":
    "8×8, четыре корабля. Каждое попадание называет корабль.",
  "rules.sea-battle": "Школьный",
  "rules.sea-battle.about":
    "10×10, десять кораблей, которые не касаются друг друга даже углами.",
  "rules.little": "Детский",
  "rules.little.about": "6×6, для малышей",
  "rules.custom": "Свои",
  "rules.custom.about": "Своё поле и свои корабли",
  "custom.about": "{size}×{size}, корабли длиной {lengths}.",
  "custom.mayTouch": "Корабли могут касаться.",
  "custom.size": "Поле",
  "custom.ships": "Длины кораблей",
  "custom.touching": "Могут ли корабли касаться?",
  "custom.preview": "Посмотреть флот",
  "custom.example": "Одна из возможных расстановок",
  "turns.alternate": "По очереди",
  "turns.alternate.about": "Стреляете по очереди, даже после попадания.",
  "turns.streak": "До промаха",
  "turns.streak.about": "Попал — стреляй ещё.",
  "turns.salvo": "Залп",
  "turns.salvo.about": "По выстрелу на каждый ваш корабль.",
  "turns.weapons": "Оружие",
  "turns.weapons.about": "Четыре промаха заряжают оружие.",
  "opponent.friend": "Друг",
  "opponent.custom": "Любой, по своим правилам",
  "opponent.anyone": "Кто угодно",
  "level.easy": "Юнга",
  "level.easy.about": "Бьёт наугад, а попав, добивает",
  "level.easy.play": "Сразиться с Юнгой",
  "level.medium": "Боцман",
  "level.medium.about": "Прочёсывает море по сетке",
  "level.medium.play": "Сразиться с Боцманом",
  "level.hard": "Лейтенант",
  "level.hard.about": "Бьёт туда, где кораблям просторнее",
  "level.hard.play": "Сразиться с Лейтенантом",
  "level.expert": "Коммодор",
  "level.expert.about": "Считает шансы перед каждым выстрелом",
  "level.expert.play": "Сразиться с Коммодором",
  "level.admiral": "Адмирал",
  "level.admiral.about": "Хорошо прячется и разгадывает вашу манеру",
  "level.admiral.play": "Сразиться с Адмиралом",
  "game.ghost": "{rules}, флот-призрак",
  "game.solo": "{rules}, в одиночку",
  "game.daily": "Поле дня № {number}, {date}",
  "game.challenge": "Вызов {code}",
  "game.draft": "{rules}, флот для вызова",
  "game.friend": "{rules}, с другом",
  "game.against": "{rules}, соперник — {name}",
  "game.anyone": "{rules}, с кем угодно",
  "game.local": "{rules}, вдвоём",
  "game.room": "Комната {code}, раунд {round}",
  "count.days": {
    one: "{count} день",
    few: "{count} дня",
    other: "{count} дней",
  },
  "cells.span": "{from}–{to}",
  "layouts.exact": {
    one: "{count} расстановка",
    few: "{count} расстановки",
    other: "{count} расстановок",
  },
  "layouts.estimated": {
    one: "примерно {count} расстановка",
    few: "примерно {count} расстановки",
    other: "примерно {count} расстановок",
  },
  "layouts.millions": "примерно {amount} расстановок",

  // A board and what stands beside it
  "waters.hidden": "Поле спрятанного флота",
  "waters.theirs": "Поле соперника",
  "waters.yours": "Ваше поле",
  "waters.enlarge": "Увеличить своё поле",
  "waters.back": "К полю соперника",
  "cell.miss": "{cell}, мимо",
  "cell.hit": "{cell}, ранил",
  "cell.empty": "{cell}, пусто",
  "cell.ship": "{cell}, {ship}",
  "cell.hitShip": "{cell}, ранил, {ship}",
  "cell.sunk": "{cell}, убил, {ship}",
  "cell.chance": "{cell}, {chance}",
  "cell.likeliest": "{cell}, {chance}, самая вероятная",
  "cell.better": "{label}, выстрел получше",
  "cell.lastShot": "{label}, последний выстрел",
  "cell.yourShot": "{label}, ваш выстрел",
  "cell.rock": "{cell}, скала",
  "fleet.hidden": "Флот",
  "fleet.theirs": "Флот соперника",
  "fleet.yours": "Ваш флот",
  "fleet.shipsLeft": "на плаву",
  "fleet.afloat": "{ship}, длина {length}, на плаву",
  "fleet.sunk": "{ship}, длина {length}, на дне",
  "legend.heading": "Обозначения",
  "legend.water": "Вода",
  "legend.miss": "Мимо",
  "legend.hit": "Ранил",
  "legend.empty": "Пусто",
  "legend.rock": "Скала",
  "log.yours": "Ваши выстрелы",
  "log.theirs": "Выстрелы соперника",
  "log.none": "Пока нет.",
  "log.title": "Журнал и обозначения",
  "log.miss": "{cell} мимо",
  "log.hit": "{cell} ранил",
  "log.hitShip": "{cell} ранил: {ship}",
  "log.sunk": "{cell} убил: {ship}",
  "controls.skip": "Пропустить поле и ввести клетку",
  "controls.cell": "Клетка",
  "controls.cells": "Клетки",
  "controls.fire": "Огонь",
  "controls.hint": "Совет",
  "controls.type": "Ввести клетку",
  "controls.more": "Ещё",
  "tally.shots": { one: "выстрел", few: "выстрела", other: "выстрелов" },
  "waiting.check": "Проверить ход соперника",
  "waiting.refreshOn": "Включить автообновление",
  "waiting.refreshOff": "Выключить автообновление",

  // The status line
  "opening.solo": {
    one: "В море {count} корабль",
    few: "В море {count} корабля",
    other: "В море {count} кораблей",
  },
  "opening.solo.how": "Нажмите на клетку.",
  "opening.daily": "Поле дня № {number}",
  "opening.daily.how": "{date}: один флот, одна попытка.",
  "opening.practice": "{date}, для тренировки.",
  "opening.duel": "К бою!",
  "opening.solo.pair": "Введите x, потом y, например 3, 4.",
  "incoming.miss": "Промах соперника",
  "incoming.hit": "В вас попали!",
  "incoming.hitShip": "У вас горит {ship}!",
  "incoming.sunk": "Корабль потерян!",
  "incoming.sunkShip": "У вас тонет {ship}!",
  "turn.aiming": "Ходит {name}.",
  "turn.isAiming": "{name} целится…",
  "lastShip.yours": "Ваш последний корабль!",
  "lastShip.theirs": "Остался один!",
  "solo.miss": "{cell}: мимо",
  "solo.hit": "{cell}: ранил!",
  "solo.sunk": "{cell}: убил!",
  "solo.afloat": "Корабль ещё на плаву.",
  "solo.afloatShip": "Ещё на плаву: {ship}.",
  "solo.sankShip": "Ко дну идёт {ship}.",
  "solo.left": {
    one: "Остался {count} корабль.",
    few: "Осталось {count} корабля.",
    other: "Осталось {count} кораблей.",
  },
  "shot.miss": "{cell}: мимо.",
  "yours.missed": "Вы промахнулись.",
  "yours.hit": "Вы попали: {cells}.",
  "shot.hit": "{cell}: ранил.",
  "shot.hitShip": "{cell}: ранил ({ship}).",
  "shot.sunk": "{cell}: убил ({ship}).",
  "reply.miss": "{name}, {cell}: мимо.",
  "reply.hit": "{name}, {cell}: ранил ({ship}).",
  "reply.sunk": "{name}, {cell}: убил ({ship}).",
  "reply.run": {
    one: "Соперник, {cells}: {count} попадание.",
    few: "Соперник, {cells}: {count} попадания.",
    other: "Соперник, {cells}: {count} попаданий.",
  },
  "reply.allMissed": "У соперника всё мимо.",
  "reply.hits": "Соперник попал: {cells}.",
  "reply.sankOne": "У вас тонет {ship}.",
  "reply.sankSeveral": {
    one: "Вы теряете {count} корабль.",
    few: "Вы теряете {count} корабля.",
    other: "Вы теряете {count} кораблей.",
  },
  "salvo.choose": {
    one: "Выберите {count} клетку.",
    few: "Выберите {count} клетки.",
    other: "Выберите {count} клеток.",
  },
  "salvo.size": {
    one: "{count} выстрел",
    few: "{count} выстрела",
    other: "{count} выстрелов",
  },
  "salvo.allMissed": "Всё мимо.",
  "salvo.hits": "Попадание: {cells}.",
  "salvo.sankOne": "Ко дну идёт {ship}.",
  "salvo.sankSeveral": {
    one: "Ко дну идёт {count} корабль.",
    few: "Ко дну идут {count} корабля.",
    other: "Ко дну идут {count} кораблей.",
  },
  "salvo.miss": "Всё мимо",
  "salvo.hit": "Есть попадание!",
  "salvo.sunk": "Потоплен!",
  "hint.headline": "Совет: {cell}",
  "hint.exact": "Шанс попасть: {chance}.",
  "hint.estimated": "Шанс попасть: около {chance}.",
  "hint.taken": "Вы взяли совет, поэтому игра считается игрой с подсказкой.",

  // Placing
  "placing.task": "Двигайте корабли или перемешайте.",
  "placing.headline": "Спрячьте свой флот",
  "placing.done": "Ваш флот готов",
  "placing.invite": "Отправьте ссылку",
  "placing.joined": "{name} в игре.",
  "placing.theyAreReady": "{name} ждёт вас.",
  "placing.awaitsGuest": "Ждём, когда друг откроет ссылку.",
  "placing.awaitsFleet": "{name} ещё расставляет корабли.",
  "placing.shuffled": "Флот расставлен заново.",
  "placing.moved": "Теперь {ship} стоит на {span}.",
  "placing.ready": "Готово",
  "placing.shuffle": "Наугад",
  "placing.rotate": "Поворот",
  "placing.youStart": "Вы стреляете первыми.",
  "placing.theyStart": "Первым стреляет соперник.",
  "placing.starts": "{name} стреляет первым.",
  "placing.noTouching": "Корабли не должны касаться.",
  "placing.turning": "Нажмите на золотой корабль, чтобы повернуть его.",
  "mover.heading": "Передвинуть корабль",
  "mover.how":
    "Выберите корабль, затем клетку для его верхнего или левого конца.",
  "mover.keys":
    "На поле: Enter выбирает корабль, стрелки и Enter двигают его, R поворачивает.",
  "mover.ship": "{ship}, {span}",
  "mover.direction": "Направление",
  "mover.asItIs": "как есть",
  "mover.to": "На клетку",
  "mover.move": "Передвинуть",
  "mover.open": "Передвинуть корабль без перетаскивания",

  // The end of a game
  "ending.won.you": {
    one: "Вы победили за {count} выстрел.",
    few: "Вы победили за {count} выстрела.",
    other: "Вы победили за {count} выстрелов.",
  },
  "outcome.cleared": "Флот потоплен",
  "verdict.cleared": {
    one: "Флот потоплен за {count} выстрел",
    few: "Флот потоплен за {count} выстрела",
    other: "Флот потоплен за {count} выстрелов",
  },
  "verdict.beatComputer": "{name} разбит!",
  "verdict.beat": "Победа! Соперник: {name}",
  "verdict.beatenByComputer": "{name} побеждает",
  "verdict.beaten": "{name} побеждает",
  "outcome.escaped": "Флот ушёл",
  "outcome.won": "Победа",
  "outcome.lost": "Поражение",
  "outcome.cancelled": "Отменена",
  "verdict.isBest": "Ваш рекорд!",
  "verdict.youWereShort": {
    one: "Вам не хватило {count} попадания.",
    other: "Вам не хватило {count} попаданий.",
  },
  "verdict.narrowly": {
    one: "У вас уцелела лишь {count} клетка.",
    few: "У вас уцелели лишь {count} клетки.",
    other: "У вас уцелело лишь {count} клеток.",
  },
  "verdict.easily": { other: "Сопернику не хватило попаданий: {count}." },
  "ending.gaveUp.you": {
    one: "Вы сдались после {count} выстрела.",
    other: "Вы сдались после {count} выстрелов.",
  },
  "ending.lost.you": "Вы проиграли.",
  "ending.resigned.you": "Вы сдались.",
  "ending.time.you": "Ваше время вышло.",
  "ending.roundEnded": "Ведущий завершил раунд.",
  "ending.placingTimedOut": "Время на расстановку вышло, игра отменена.",
  "ending.nobodyCame": "Никто не пришёл, игра отменена.",
  "ending.cancelled.resigned": "{name} отменяет игру.",
  "ending.cancelled.resigned.you": "Вы отменили игру.",
  "ending.cancelled.time": "{name} не успевает расставить флот, игра отменена.",
  "ending.cancelled.time.you": "Вы не успели расставить флот, игра отменена.",
  "ending.cancelled.firstShot":
    "{name}: время вышло до первого выстрела. Игра не в счёт.",
  "ending.cancelled.firstShot.you":
    "Время вышло до вашего первого выстрела. Игра не в счёт.",
  "again.question": "Ещё раз?",
  "again.no": "Нет",
  "again.yes": "Да",
  "again.offered": "Предложено",
  "again.go": "К реваншу",
  "again.newGame": "Новая игра",
  "again.withdraw": "Отозвать",
  "again.item": "Сыграть ещё раз",
  "again.rematch": "Реванш",
  "again.accept": "Принять реванш",
  "again.next": "Дальше: {name}",
  "rematch.offered": "Вы предложили реванш.",
  "rematch.asked": "{name} предлагает реванш.",
  "rematch.agreed": "Вы договорились о реванше.",
  "rematch.declined": "Вы отказались от реванша.",
  "rematch.left": "{name} уходит, реванша не будет.",
  "giveUp.link": "Сдаться",
  "giveUp.question": "Сдаться?",
  "giveUp.outcome": "Игра закончится, и вы увидите, где стоял флот.",
  "giveUp.yes": "Да, сдаться",
  "giveUp.once": "Второй попытки не будет.",
  "giveUp.sealed": "Игра закончится. Флот вы увидите после конца раунда.",
  "cancel.link": "Отменить игру",
  "cancel.question": "Отменить игру?",
  "cancel.outcome":
    "Она закончится до первого выстрела и никому не засчитается.",
  "cancel.yes": "Да, отменить игру",
  "resign.link": "Сдаться",
  "resign.question": "Сдаться?",
  "resign.outcome": "Вы проиграете, и оба флота откроются.",
  "resign.yes": "Да, сдаться",
  "resign.no": "Играть дальше",
  "resign.local": "{name} проигрывает, оба флота будут открыты.",
  "goodbye.title": "До встречи",
  "goodbye.heading": "Спасибо за игру",
  "goodbye.text": "До встречи, и семь футов под килем. Море вас дождётся.",
  "goodbye.back": "Вернуться к полю",
  "goodbye.record": "Ваши результаты",
  "aim.superb": "Отличная меткость",
  "aim.good": "Хорошая меткость",
  "aim.fair": "Неплохая меткость",
  "aim.loose": "Есть куда расти",
  "aim.reached.none": "Юнга пока метче",
  "aim.reached.easy": "Метче Юнги",
  "aim.reached.medium": "Метче Боцмана",
  "aim.reached.hard": "Вы метки, как Лейтенант",
  "aim.better": "Вы целились лучше",
  "aim.outAimed": "Соперник целился лучше",
  "aim.of": "Меткость: {name}",
  "aim.inList": "Меткость: {aim}.",
  "aim.theirs": "{aim} — {name}",
  "aim.what": "Как хорошо вы выбирали клетки",
  "aim.officers": "Офицеры",
  "aim.shared": "Меткость: {score} из 100.",
  "aim.latest": {
    one: "В среднем за {count} игру",
    few: "В среднем за {count} игры",
    other: "В среднем за {count} игр",
  },
  "aim.workOn": "Над чем поработать",
  "aim.trend.up": "↗ Вы растёте: с {from} до {to}.",
  "aim.trend.down": "↘ Снизилась с {from} до {to}.",
  "aim.trend.steady": "→ Пока без перемен.",
  "little.won": "Все найдены!",
  "little.cheer": "Ура! Молодец, капитан!",
  "little.lost": "Хорошая попытка, капитан!",

  // Starting a game
  "form.opponent": "Соперник",
  "form.solo": "Одиночная",
  "form.solo.about": "Найдите спрятанный флот",
  "form.solo.heading": "Найдите спрятанный флот",
  "quick.computer": "Компьютер",
  "quick.anyone": "Любой",
  "quick.waiting": { one: "{count} ждёт", other: "{count} ждут" },
  "form.clock": "Время на ход",
  "form.clock.none": "Без часов",
  "form.clock.seconds": "30 секунд",
  "form.clock.day": "Сутки",
  "form.clock.days": "Три дня",
  "form.rules": "Правила",
  "form.turns": "Очерёдность",
  "form.start": "Начать игру",
  "form.friend": "Друг",
  "form.friend.about": "Сейчас, не спеша или на этом устройстве",
  "form.friend.heading": "Игра с другом",
  "form.anyone.about": "Кто сейчас в сети, с часами",
  "form.group": "Компания",
  "form.group.about": "Класс или вечеринка",
  "form.group.heading": "Игра в компании",
  "form.computer": "Компьютер",
  "form.computer.about": "Пять соперников, от Юнги до Адмирала",
  "form.computer.heading": "Игра с компьютером",
  "form.fleet": "Поле и корабли",
  "form.invite": "Пригласить друга",
  "form.when": "Когда?",
  "form.when.now": "Сейчас",
  "form.when.now.about": "Вы получите ссылку для друга.",
  "form.when.days": "Не спеша",
  "form.when.days.about": "По выстрелу за каждый ваш корабль и три дня на ход.",
  "form.when.device": "На этом экране",
  "form.when.device.about": "Передавайте устройство друг другу.",
  "form.room.about":
    "Покажите код на большом экране. Все заходят и наперегонки топят один и тот же флот.",
  "form.challenge": "Бросить вызов",
  "form.challenge.about": "Спрячьте флот, а другие поищут когда угодно",
  "form.teachers.about": "Два урока для класса",
  "invitation.link": "Ссылка-приглашение",
  "invitation.title": "Вас приглашают сыграть",
  "invitation.description":
    "Друг зовёт вас в морской бой. {about} Без регистрации.",
  "invitation.about":
    "Каждый прячет свой флот, и вы стреляете по очереди. Побеждает тот, кто первым потопит чужой. Регистрация не нужна.",
  "invitation.from": "{name} вызывает вас на бой",
  "invitation.join": "Вступить в игру",
  "invitation.host": "Это ваше приглашение",
  "invitation.host.about":
    "Эта ссылка для друга, который займёт второе место за столом.",
  "invitation.guest": "Вы уже в игре",
  "invitation.go": "К игре",
  "invitation.how": "Друг откроет её или отсканирует код.",

  // The five characters
  "ladder.heading": "Компьютер",
  "ladder.beaten": "побеждён",
  "says.easy.sank": "Получилось! Честно!",
  "says.easy.sunk": "Ой, мой корабль!",
  "says.easy.drought": "Ничего, я тоже часто мажу!",
  "says.easy.comeback": "Эй, я же выигрывал!",
  "says.easy.close": "Боюсь смотреть!",
  "says.easy.won": "Это я победил?",
  "says.easy.lost": "Ого. Научите меня?",
  "says.medium.sank": "Ко дну!",
  "says.medium.sunk": "Только что покрасил.",
  "says.medium.drought": "Рыбам нравится ваш душ.",
  "says.medium.comeback": "Откуда вы взялись?",
  "says.medium.close": "По одному кораблю. Держись!",
  "says.medium.won": "Марш драить палубу!",
  "says.medium.lost": "Всё по-честному, матрос.",
  "says.hard.sank": "Строго по уставу.",
  "says.hard.sunk": "Укажу это в рапорте.",
  "says.hard.drought": "Шесть промахов. Я считаю.",
  "says.hard.comeback": "Этого не было в плане.",
  "says.hard.close": "Последние корабли. Спокойно.",
  "says.hard.won": "Задача выполнена.",
  "says.hard.lost": "Отдаю честь.",
  "says.expert.sank": "Как и рассчитано.",
  "says.expert.sunk": "Маловероятно, однако.",
  "says.expert.drought": "Пора бы попасть. В теории.",
  "says.expert.comeback": "Придётся уточнить прогноз.",
  "says.expert.close": "Тут уже не сосчитать.",
  "says.expert.won": "Цифры не лгут.",
  "says.expert.lost": "Надо пересчитать.",
  "says.admiral.sank": "Эту уловку я знаю.",
  "says.admiral.sunk": "Хм. Вы подаёте надежды.",
  "says.admiral.drought": "Море широкое, не так ли?",
  "says.admiral.comeback": "Значит, вы не сдаётесь.",
  "says.admiral.close": "Сейчас всё решится.",
  "says.admiral.won": "Море по-прежнему моё.",
  "says.admiral.lost": "Флот ваш, адмирал.",
  "says.easy.before": "У меня тоже первый день. Вперёд!",
  "says.easy.between": "На этой скале у меня всего одна авария. Или две.",
  "says.easy.dare": "А можно мне против вас? Ну пожалуйста!",
  "says.easy.after": "Получилось!",
  "says.medium.before": "Это мои воды. Краску не поцарапайте!",
  "says.medium.between": "Берите мой самолёт. Испытайте на Юнге.",
  "says.medium.dare": "Ну, матрос. Один на один.",
  "says.medium.after": "Полный порядок, матрос.",
  "says.hard.before": "Правило первое: смотри, потом стреляй.",
  "says.hard.between": "Правило второе: бей вразброс. Боцман ждёт.",
  "says.hard.dare": "Это ваш экзамен. Можете начинать.",
  "says.hard.after": "Записано. Хвалю.",
  "says.expert.before": "Каждое попадание — подсказка. Пользуйтесь.",
  "says.expert.between": "Призраков не бывает. И всё же…",
  "says.expert.dare": "Ваши шансы подсчитаны. Они невелики.",
  "says.expert.after": "Ответ верный.",
  "says.admiral.before": "Вот и вы. Найдите мои корабли, если сможете.",
  "says.admiral.between": "Сначала одолейте моего Боцмана. Я посмотрю.",
  "says.admiral.dare": "Одно море. Два флота. Посмотрим.",
  "says.admiral.after": "Хм. Недурно.",

  // Other people
  "alias.name": "Капитан {creature} {number}",
  "alias.creatures":
    "Выдра,Буревестник,Нарвал,Марлин,Морж,Пеликан,Косатка,Цапля,Скат,Черепаха,Дельфин,Альбатрос,Омар,Нерпа,Осьминог,Пингвин",
  "name.opponent": "Ваш соперник",
  "name.erased": "Удалённый игрок",
  "name.label": "Ваше имя",
  "name.save": "Сохранить",
  "name.about":
    "Друзья видят выбранное вами имя. Для незнакомцев вы — {alias}.",
  "name.saved": "Сохранено.",
  "presence.away": "не в сети",
  "reaction.say": "Сказать",
  "reaction.hello": "Удачи!",
  "reaction.nice": "Метко!",
  "reaction.ouch": "Ой!",
  "reaction.close": "Почти!",
  "reaction.thanks": "Хорошая игра!",
  "reaction.said": "{name}: «{words}»",
  "reaction.mute": "Скрыть реплики соперника",
  "reaction.unmute": "Показывать реплики соперника",
  "series.local": "Счёт по играм: Игрок 1 — {first}, Игрок 2 — {second}.",
  "series.wins": {
    one: "{count} победа",
    few: "{count} победы",
    other: "{count} побед",
  },
  "clock.seconds": "Ещё {count} с",
  "clock.minutes": "Ещё {count} мин",
  "clock.hours": "Ещё {count} ч",
  "clock.terms.none": "Можно не спешить.",
  "clock.terms.seconds": {
    one: "На каждый ход — {count} секунда.",
    few: "На каждый ход — {count} секунды.",
    other: "На каждый ход — {count} секунд.",
  },
  "clock.terms.hours": {
    one: "На каждый ход — {count} час.",
    few: "На каждый ход — {count} часа.",
    other: "На каждый ход — {count} часов.",
  },
  "clock.terms.days": {
    one: "На ход даётся {count} день.",
    few: "На ход даётся {count} дня.",
    other: "На ход даётся {count} дней.",
  },
  "clock.warning": {
    one: "Меньше {count} секунды!",
    few: "Меньше {count} секунд!",
    other: "Меньше {count} секунд!",
  },
  "clock.held": "Часы пойдут, когда {name} вернётся.",
  "claim.win": "Три дня тишины: забрать победу",
  "claim.warning":
    "Через три дня без хода соперник сможет засчитать себе победу.",
  "claim.cancel": "Три дня тишины: завершить игру",
  "queue.looking": "Ищем соперника.",
  "queue.nobodyYet": "Пока никого. Поиграйте, а мы вас позовём.",
  "queue.another": "Найти другого соперника",
  "queue.meanwhile": "Пока ждёте:",
  "queue.kept": "Ищем соперника…",
  "queue.stop": "Хватит",
  "queue.met": "Соперник пришёл!",
  "queue.go": "К игре",
  "queue.over": "Вы больше не ждёте игру.",
  "queue.stopped": "Вы прекратили поиск соперника.",
  "queue.left": "Ради этой игры вы прекратили поиск случайного соперника.",
  "queue.noScript":
    "Без JavaScript вас могут найти только сразу после загрузки страницы.",
  "local.player": "Игрок {number}",
  "local.toPlace": "{name}, прячьте флот",
  "local.lookAway": "{name}, отвернитесь!",
  "local.uncover": "Я — {name}",
  "local.turn": "{name}, огонь!",
  "local.fired": "Стрелял {name}. {shot}",
  "local.fireHere": "{name}, стреляйте сюда",
  "local.shotsOf": "{name}: выстрелы",
  "local.fleetOf": "{name}: флот",
  "local.wins": "Побеждает {name}!",
  "ending.won": {
    one: "{name} побеждает за {count} выстрел.",
    few: "{name} побеждает за {count} выстрела.",
    other: "{name} побеждает за {count} выстрелов.",
  },
  "devices.heading": "Ваши устройства",
  "devices.add": "Играть на другом устройстве",
  "devices.how":
    "Отсканируйте код или откройте ссылку на другом своём устройстве. Она сработает один раз и действует {minutes} мин. Тот, кто её откроет, станет вами, поэтому никому её не отправляйте.",
  "devices.link": "Ссылка для другого устройства",
  "devices.done": "Готово",
  "devices.question": "Стать одним игроком?",
  "devices.outcome":
    "У обоих устройств всё станет общим: начатые игры и их флоты, результаты, имя и право всё стереть. Сыгранное на этом устройстве сохранится и войдёт в общие результаты, а уже связанные с ним устройства присоединятся тоже. Продолжайте, только если эту ссылку создали вы сами.",
  "devices.yes": "Да, объединить всё",
  "devices.no": "Нет, оставить раздельно",
  "devices.unknown": "Браузер",
  "devices.thisOne": "Это устройство.",
  "devices.added": "Добавлено {date}",
  "devices.signOut": "Отключить",
  "devices.signOut.this": "Отключить это устройство?",
  "devices.signOut.other": "Отключить: {name}?",
  "devices.signOut.outcome":
    "Оно начнёт заново, без партий. На других ваших устройствах всё останется.",

  // Friends, notifications and recovery
  "friends.title": "Друзья",
  "friends.all": "Все друзья",
  "friends.add": "Сыграть с кем-то новым",
  "friends.about":
    "Здесь все, с кем вы играли по ссылке, до {friends} человек. Каждого могут ждать не больше {invitations} ваших приглашений.",
  "friends.full": {
    other:
      "Ваш список полон: друзей в нём {count}. Новые не добавятся, пока вы кого-нибудь не удалите.",
  },
  "friends.play": "Играть",
  "friends.ahead": "Вы ведёте {won}:{lost}",
  "friends.behind": "Соперник ведёт {lost}:{won}",
  "friends.level": "Счёт {won}:{lost}",
  "friends.invited": "Приглашение отправлено. {name} пока не отвечает.",
  "friends.invites":
    "{name} зовёт вас играть. Подтвердите флот, чтобы принять.",
  "friends.decline": "Отказаться",
  "friends.name": "Ваше имя, если хотите",
  "friends.remove.question": "Убрать из друзей: {name}?",
  "friends.remove.outcome":
    "Вы пропадёте из списков друг друга, а счёт забудется. Уведомления не будет. Начатые партии продолжатся. Сравнение дней прекратится, и ссылка на день его не вернёт.",
  "friends.noResult": "Пока без счёта",
  "friends.compares": "Вы сравниваете дни",
  "friends.declined": "{name}: приглашение отклонено.",
  "friends.youDeclined": "Вы отклонили приглашение ({name}).",
  "friends.yourHours": { other: "У вас ещё {count} ч" },
  "friends.theirHours": { other: "У соперника ещё {count} ч" },
  "friends.secondsATurn": { other: "{count} с на ход" },
  "friends.hoursATurn": { other: "{count} ч на ход" },
  "notifications.whenTurn": "Сообщать о моём ходе",
  "notifications.whenJoined": "Сообщить, когда друг придёт",
  "notifications.turnOn": "Включить",
  "notifications.turnOff": "Выключить",
  "notifications.off": "На этом устройстве",
  "notifications.on": "Уведомления включены.",
  "notifications.failed": "Не получилось. Попробуйте ещё раз.",
  "notifications.blocked":
    "Разрешите этому сайту уведомления в настройках браузера.",
  "notifications.install":
    "Добавьте сайт на экран «Домой» и откройте его оттуда.",
  "notifications.insecure": "Для этого сайт должен работать по https.",
  "notifications.absent":
    "В этом браузере нет уведомлений. Они есть в Chrome, Edge, Firefox и Safari.",
  "notifications.noScript": "Для этого нужен JavaScript.",
  "notifications.nudge": "Напомнить о ходе",
  "notifications.nudge.text": "Твой ход в морском бое:",
  "notification.invitation": "{name} зовёт вас играть",
  "notification.rematch": "{name} хочет сыграть ещё",
  "notification.joined": "{name} теперь в вашей игре",
  "notification.turn": "Ваш ход. Соперник: {name}",
  "notification.warning": {
    one: "На ход осталось меньше {count} часа",
    few: "На ход осталось меньше {count} часов",
    other: "На ход осталось меньше {count} часов",
  },
  "notification.accepted": "{name}: приглашение принято",
  "recovery.title": "Код восстановления",
  "recovery.brief": "На случай очистки cookie или потери телефона",
  "recovery.offer": "Получить код восстановления",
  "recovery.about":
    "Ваши партии, друзья и рейтинг привязаны к этому браузеру. Код восстановления вернёт их в любом другом.",
  "recovery.replaces":
    "Код у вас уже есть. Он перестанет работать, если создать новый.",
  "recovery.make": "Создать код",
  "recovery.keep":
    "Запишите его и никому не показывайте: кто введёт его на {address}, станет вами.",
  "recovery.done": "Код записан",
  "recovery.afterSignOut":
    "Устройство отключено. Тот, кто видел ваш код восстановления, ещё может им воспользоваться. Создайте новый, и старый перестанет работать.",
  "recover.title": "Вернуть свои результаты",
  "recover.offer": "Уже играли здесь?",
  "recover.link": "Ввести код",
  "recover.about":
    "Введите записанный код. Сыгранное в этом браузере сохранится и добавится к тем результатам. Вводите только свой код.",
  "recover.go": "Восстановить",
  "recover.done": "С возвращением! Ваши данные снова в этом браузере.",

  // Watching and replays
  "watch.heading": "{rules}, открытая игра",
  "watch.invite": "Позвать зрителей",
  "watch.liveAbout":
    "По ссылке можно следить за игрой и видеть только то, что уже знают обе стороны. Потом она покажет повтор.",
  "watch.replayAbout":
    "По ссылке можно посмотреть повтор и прочитать разбор. Для поля дня и открытого вызова виден только счёт.",
  "watch.link": "Открытая ссылка",
  "watch.make": "Создать ссылку",
  "watch.withdraw": "Отозвать ссылку",
  "watch.live": "Прямой эфир",
  "watch.replay": "Повтор",
  "watch.placing": "Идёт расстановка.",
  "watch.step": "Выстрел {step} из {total}",
  "watch.fired": "{name}: {entry}.",
  "ending.gaveUp": {
    one: "{name} сдаётся после {count} выстрела.",
    other: "{name} сдаётся после {count} выстрелов.",
  },
  "ending.cleared": {
    one: "Флот потоплен за {count} выстрел.",
    few: "Флот потоплен за {count} выстрела.",
    other: "Флот потоплен за {count} выстрелов.",
  },
  "ending.wins.you": "Вы победили!",
  "ending.resigned": "{name} сдаётся.",
  "ending.time": "{name} не успевает сделать ход.",
  "ending.away": "{name}: три дня без хода.",
  "ending.away.you": "Вы не ходили три дня.",
  "watch.somebody": "Игрок",
  "watch.sealed": "Этот флот ещё могут искать другие, поэтому выстрелы скрыты.",
  "watch.fair": "Вы видите только то, что знают обе стороны.",
  "watch.play": "Сыграть самим",
  "watch.back": "Назад",
  "watch.start": "Пуск",
  "watch.pause": "Пауза",
  "watch.next": "Далее",
  "watch.end": "Конец",
  "watch.reviewOf": "Разбор написан для игрока: {name}",
  "watch.more": "Ссылка на повтор или вызов",
  "proof.true": "✓ Ваш браузер проверил: флот не двигался.",
  "proof.unwitnessed":
    "Он подходит к флоту, но до конца игры этот браузер его не видел.",
  "proof.false":
    "Флот не сходится с ответами, которые видел ваш браузер. См. меню ⋯.",
  "proof.command": "Проверьте сами: эта команда выводит отпечаток",
  "proof.title": "Отпечаток флота",
  "proof.about":
    "Отпечаток вычисляется по спрятанному флоту до вашего первого выстрела. После игры он доказывает, что флот не двигался.",

  // Challenges
  "challenge.title": "Вызов",
  "challenge.titles": "Комнаты и вызовы",
  "challenge.beat": "Побейте мой счёт: {count}",
  "challenge.sink": "Потопите мой флот",
  "challenge.from": "Автор: {name}.",
  "challenge.finished": {
    one: "Закончил {count} игрок.",
    few: "Закончили {count} игрока.",
    other: "Закончили {count} игроков.",
  },
  "challenge.closed": "Вызов закрыт.",
  "challenge.about": "Все ищут один и тот же флот: одна попытка, без советов.",
  "challenge.name": "Ваше имя в таблице",
  "challenge.start": "Принять вызов",
  "challenge.resume": "Продолжить попытку",
  "challenge.makeAbout":
    "Предложите другу или целому классу потопить этот же флот и посмотрите, что у них выйдет.",
  "challenge.make": "Побейте мой счёт на этом флоте: {count}",
  "challenge.makePlain": "Бросить вызов с этим флотом",
  "challenge.see": "Результаты вызова",
  "challenge.draftTask": "Нажмите «Готово», чтобы получить код вызова.",
  "challenge.yours": "Ваши вызовы",
  "challenge.code": "Есть код?",
  "challenge.open": "Открыть",
  "challenge.typeAt": "Введите этот код на {address}",
  "challenge.link": "Ссылка на вызов",
  "challenge.results": "Результаты",
  "challenge.empty":
    "Результаты будут появляться здесь, как только кто-то закончит.",
  "challenge.more": "Ещё результаты",
  "challenge.refresh": "Проверить новые результаты",
  "challenge.yourGame": "Ваша игра",
  "challenge.close": "Закрыть вызов",
  "challenge.close.question": "Закрыть вызов?",
  "challenge.close.outcome":
    "Начать его больше нельзя, и открыть снова тоже. Начатые попытки засчитаются.",
  "challenge.close.yes": "Да, закрыть",
  "challenge.remove": "Убрать",
  "challenge.remove.question": "Убрать этот результат?",
  "challenge.remove.outcome":
    "Он исчезнет из таблицы, с карты и из файла. Второй попытки у игрока не будет.",
  "challenge.remove.yes": "Да, убрать",
  "challenge.keep": "Нет, назад",
  "challenge.toBeat": { other: "Нужно побить: {count}." },
  "challenge.won": "{name} позади!",
  "challenge.tied": "Ничья: вы и {name}",
  "challenge.lost": "Побеждает {name}",
  "challenge.theirScore": { other: "{name}: {count}." },
  "challenge.leads": { other: "Впереди {name}: {count}." },
  "challenge.level": { other: "Ничья: по {count}." },
  "challenge.setter": "{name} (автор вызова)",
  "challenge.download": "Скачать таблицу",
  "challenge.enterCode": "Ввести код",
  "challenge.news": "Ваш вызов приняли",
  "challenge.unfinished": "Не закончено",
  "column.name": "Имя",
  "archive.link": "Прошлые охоты",
  "archive.title": "Прошлые охоты",
  "archive.about":
    "Они идут в вашу статистику, но не в серию и не в график дня.",
  "archive.empty": "Прошлых охот пока нет. Сегодняшняя появится здесь завтра.",
  "archive.date": "{date}",
  "archive.today": "Охота дня",

  // The daily board
  "daily.title": "Охота дня",
  "daily.description":
    "Каждый день один спрятанный флот на всех. Сколько выстрелов нужно вам?",
  "daily.you": "Вы",
  "daily.gaveUp": "Сдались",
  "daily.cleared": {
    one: "Это поле уже прошёл {count} игрок.",
    few: "Это поле уже прошли {count} игрока.",
    other: "Это поле уже прошли {count} игроков.",
  },
  "daily.sealed": "Флот вы увидите, когда этот день закончится везде.",
  "daily.tooLucky": {
    one: "Результаты меньше {count} выстрела слишком редки для графика.",
    other: "Результаты меньше {count} выстрелов слишком редки для графика.",
  },
  "daily.chart": "Игроки по числу выстрелов: {bands}.",
  "daily.band": "от {least} до {most} — {players}",
  "daily.played": "Сыграно",
  "daily.streakOf": {
    one: "{count} день подряд",
    few: "{count} дня подряд",
    other: "{count} дней подряд",
  },
  "daily.rank": "Место {rank} из {players}",
  "daily.practice": "Тренировка",

  // The review
  "review.title": "Разбор",
  "review.titleAt": "Разбор, выстрел {step}",
  "review.back": "Назад к игре",
  "review.empty": "Вы не стреляли, поэтому разбирать нечего.",
  "review.luck": "Везение",
  "review.lucky": "+{hits} попад.",
  "review.unlucky": "−{hits} попад.",
  "review.figures.about":
    "Меткость — насколько ваши выстрелы были близки к самой вероятной клетке. Везение — попадания сверх суммы ваших шансов. Норма — средний результат Коммодора в такой игре.",
  "review.estimates": "При этих правилах шансы оценены приблизительно.",
  "review.par": "Норма",
  "review.tooFew": "Слишком мало для оценки.",
  "review.hinted": "В игре с подсказками меткость не считается.",
  "review.gaveUp": "Меткость считается только в доигранной игре.",
  "review.timeline": "Ваши выстрелы по порядку",
  "review.showNumbers": "Показать числа",
  "review.hideNumbers": "Скрыть числа",
  "review.theirShots": "Как искали ваш флот",
  "review.theyFired": {
    one: "Соперник сделал {count} выстрел.",
    few: "Соперник сделал {count} выстрела.",
    other: "Соперник сделал {count} выстрелов.",
  },
  "review.hidden.well":
    "Хорошо спрятано: ваш флот стоял дальше от вероятных клеток, чем {count} из 10 случайных.",
  "review.hidden.usual":
    "Найти ваш флот было примерно так же легко, как случайный.",
  "review.hidden.poorly":
    "Ваш флот стоял ближе к вероятным клеткам, чем {count} из 10 случайных. По краям ищут в последнюю очередь.",
  "review.step": "Выстрел {step} из {total}, {entry}.",
  "review.wasLikeliest": "Шанс: {chance}.",
  "review.wasLessLikely": "Шанс: {chance}; у звезды, {cell}: {bestChance}.",
  "review.inVolley": "Он оценён по тому, что вы знали до залпа.",
  "review.previous": "Предыдущий",
  "review.next": "Следующий",
  "review.failed": "Не удалось загрузить выстрел. Проверьте связь.",
  "review.board": "Поле перед выстрелом {step}",
  "review.numbersNote":
    "Шансы в процентах перед этим выстрелом. Ваша клетка обведена, самая вероятная подчёркнута.",
  "review.chart": "Возможные расстановки, выстрел за выстрелом",
  "review.chartSummary":
    "Перед первым выстрелом — {first}, перед последним — {last}. Точки — попадания.",
  "review.chartStart": "выстрел 1",
  "review.everyShot": "Все выстрелы",
  "review.ask": "Моя меткость",
  "tapTwice.title": "Выстрел по второму касанию",
  "tapTwice.about": "Первое касание только наводит",
  "tapTwice.again": "Нажмите ещё раз для выстрела.",
  "review.aim": "меткость",
  "review.wasLucky": "Вам повезло.",
  "review.wasUnlucky": "Вам не повезло.",
  "review.line": "Меткость каждого выстрела",
  "review.weapon": "Оружие не влияет на меткость.",
  "verdict.likeliest": "Самая вероятная",
  "verdict.close": "Почти так же",
  "verdict.fair": "Неплохо",
  "verdict.long-shot": "Маловероятно",
  "verdict.impossible": "Попасть было нельзя",
  "verdict.equalsBest": "Вы повторили свой рекорд.",
  "verdict.shots": {
    one: "{count} выстрел.",
    few: "{count} выстрела.",
    other: "{count} выстрелов.",
  },
  "verdict.par": "Норма — {par}.",
  "verdict.weapon": "Оружие",
  "column.shot": "Выстрел",
  "column.shots": "Выстрелы",
  "column.chance": "Шанс",
  "column.likeliest": "Вероятнее всего",
  "column.verdict": "Оценка",

  // The coach
  "coach.show": "Показать",
  "coach.retry": "Найдите лучше",
  "coach.learn": "Как искать корабли",
  "coach.card": "{card} из {total}",
  "coach.again": "Попробовать снова",
  "coach.previous": "Предыдущий урок",
  "coach.next": "Следующий урок",
  "coach.shot": "Выстрел {step}",
  "lesson.no-fit": "Проверьте, поместится ли корабль",
  "lesson.no-fit.text":
    "В {cell} не помещался ни один корабль. Длина самого малого была {length}.",
  "lesson.left-wounded": "Добивайте раненый корабль",
  "lesson.left-wounded.text":
    "Вы попали в {near} и ушли. Бейте рядом, пока не потопите.",
  "lesson.misread-wounded": "Читайте свои попадания",
  "lesson.misread-wounded.line":
    "Попадания шли в ряд, а вы выстрелили вбок. Сначала проверьте концы.",
  "lesson.misread-wounded.corner":
    "Вы выстрелили наискосок от попадания. Корабли прямые: бейте рядом.",
  "lesson.misread-wounded.room":
    "Вы выстрелили с тесной стороны от попадания. Бейте там, где просторнее.",
  "lesson.too-dense": "Не стреляйте так кучно",
  "lesson.too-dense.text":
    "Вы били вплотную к промахам. Оставляйте зазоры: длина кораблей была от {length}.",
  "lesson.open-water": "Ищите на открытой воде",
  "lesson.open-water.text":
    "Вы искали в тесном месте. Корабли чаще там, где просторно.",
  "praise.heading": "Что удалось лучше всего",
  "praise.sinking":
    "Найдя корабль ({ship}) на {cell}, вы потопили его без единого промаха.",
  "praise.run": {
    one:
      "Начиная с {cell}, вы {count} раз подряд выбирали самую вероятную клетку или почти такую же.",
    few:
      "Начиная с {cell}, вы {count} раза подряд выбирали самую вероятную клетку или почти такую же.",
    other:
      "Начиная с {cell}, вы {count} раз подряд выбирали самую вероятную клетку или почти такую же.",
  },
  "praise.shot":
    "Лучше всего вы прицелились в {cell}: шанс попасть был {chance}.",
  "retry.task": "Вы стреляли в {cell}. Нажмите клетку повероятнее.",
  "retry.found": "Да!",
  "retry.better": "Лучше, но не идеал",
  "retry.worse": "Не эта",
  "retry.known": "Выберите другую",
  "retry.knownAt": "Что в {cell}, вы уже знали.",
  "retry.chances": "У {cell} шанс {chance}, у вашего выстрела — {ownChance}.",
  "learn.intro": "Пять способов победить быстрее. К каждому — три задачи.",
  "learn.no-fit":
    "Кораблю нужно место. Прежде чем стрелять в просвет, представьте в нём самый малый из оставшихся, вдоль и поперёк.",
  "learn.left-wounded":
    "После попадания соседние клетки — лучшие на поле. Не уходите, пока корабль не утонет.",
  "learn.misread-wounded":
    "Два попадания рядом показывают, как стоит корабль. Сначала стреляйте по концам этой линии.",
  "learn.too-dense":
    "Корабль длиной 3 не проскочит между выстрелами в каждую третью клетку. Когда мелкие потоплены, оставляйте просветы шире.",
  "learn.open-water":
    "Чем больше места вокруг клетки, тем больше способов поставить на неё корабль. Цельтесь в середину самого большого свободного участка.",
  "learn.practise": "Потренироваться",

  // Puzzles
  "puzzles.today": "Три задачи дня",
  "puzzles.rating": "рейтинг в задачах",
  "puzzles.solvedToday": "решено сегодня",
  "puzzles.history": "Ваш рейтинг в задачах: было {from}, стало {to}.",
  "puzzles.solvedOf": "Решено с первой попытки: {count} из {total}.",
  "puzzles.more": "Ещё задачи",
  "puzzles.tomorrow": "Эти три задачи у всех одни. Завтра будут новые.",
  "puzzle.title": "Задача {number}",
  "puzzle.sure": "Найдите верный выстрел",
  "puzzle.sure.task": "Нажмите клетку, где точно есть корабль.",
  "puzzle.sure.tip":
    "Посмотрите, какие корабли остались и где они ещё помещаются. Ищите клетку, которую им не обойти.",
  "puzzle.best": "Найдите лучший выстрел",
  "puzzle.best.task": "Нажмите клетку, где корабль вероятнее всего.",
  "puzzle.best.tip":
    "Представьте все места, где помещаются оставшиеся корабли. Лучшая клетка та, через которую их проходит больше.",
  "puzzle.corner": "Загоните последний",
  "puzzle.corner.misses": {
    one: "Потопите его. В запасе {count} промах.",
    few: "Потопите его. В запасе {count} промаха.",
    other: "Потопите его. В запасе {count} промахов.",
  },
  "puzzle.corner.none": "Теперь потопите его без промаха.",
  "puzzle.corner.tip":
    "Этот корабль ускользает: его ответ всегда худший для вас. Стреляйте туда, где и промах исключит достаточно укрытий.",
  "puzzle.corner.more": {
    one: "В запасе ещё {count} промах.",
    few: "В запасе ещё {count} промаха.",
    other: "В запасе ещё {count} промахов.",
  },
  "puzzle.missAt": "{cell}: мимо",
  "puzzle.hitAt": "{cell}: ранил!",
  "puzzle.right": "Верно, {cell}!",
  "puzzle.cornered": "Попался!",
  "puzzle.wrong": "Не {cell}",
  "puzzle.why.only": "Укрытие только одно, и оно проходит через {cell}.",
  "puzzle.why.all": { other: "Через {cell} проходят все укрытия: их {count}." },
  "puzzle.why.some": { other: "Укрытий через {cell}: {count} из {total}." },
  "puzzle.why.nowhere": "Через {cell} не проходит ни одно укрытие.",
  "puzzle.why.corner": {
    other: "Промах в {cell} исключает укрытий: {count} из {total}.",
  },
  "puzzle.why.forced": {
    one: "Выстрел в {cell} здесь может стоить {count} промаха.",
    few: "Выстрел в {cell} здесь может стоить {count} промахов.",
    other: "Выстрел в {cell} здесь может стоить {count} промахов.",
  },
  "puzzle.why.both": "Оба укрытия проходят через {cell}.",
  "puzzle.why.room": { other: "Положений через {cell}: {count}." },
  "puzzle.why.fewer": { other: "{cell} исключает только {count}." },
  "puzzle.numbers":
    "Число — сколькими способами корабли ложатся на клетку. Золотая — верная.",
  "puzzle.numbers.misses":
    "Корабль может стоять на любой клетке с числом. Столько промахов он навяжет, если выстрелить туда. Золотые верны.",
  "puzzle.cell": { other: "{cell}, укрытий: {count}" },
  "puzzle.cell.right": "{label}, верный ответ",
  "puzzle.cell.misses": { other: "{cell}, промахов в худшем случае: {count}" },
  "puzzle.unrated": "Вы уже решали эту задачу, поэтому рейтинг не изменится.",
  "puzzle.rating": "рейтинг",
  "puzzle.next": "Следующая",
  "puzzle.again": "Ещё раз",
  "puzzle.result": "К итогам",
  "puzzle.toLessons": "К урокам",
  "puzzle.solved": "решена",
  "puzzle.failed": "не решена",
  "puzzle.open": "впереди",
  "puzzle.step.easy": "Легко",
  "puzzle.step.middle": "Средне",
  "puzzle.step.hard": "Трудно",
  "puzzle.better": "Верно: {cell}.",
  "puzzle.shown": "Верно: {cell}",
  "puzzle.showCosts": "Просмотр ответа считается ошибкой.",
  "puzzle.seeWhy": "Во что обошёлся бы каждый первый выстрел",
  "puzzle.space": "Стреляйте вразброс",
  "puzzle.space.task": "Выберите клетку, вокруг которой много места.",
  "puzzle.space.tip":
    "Рядом с промахом или краем кораблям тесно. Стреляйте подальше от них.",

  // The ghost fleet
  "ghost.name": "Флот-призрак",
  "ghost.about": "Ускользает, пока может",
  "ghost.opening": "Ускользает, но не лжёт. Побейте счёт {count}.",
  "ghost.places": {
    one: "Ещё {count} укрытие.",
    few: "Ещё {count} укрытия.",
    other: "Ещё {count} укрытий.",
  },
  "ghost.manyPlaces": "Осталось укрытий: {amount}.",

  // The record
  "record.title": "Ваши результаты",
  "record.streak": {
    one: "день подряд",
    few: "дня подряд",
    other: "дней подряд",
  },
  "record.longestStreak": "Лучшая серия",
  "record.solo": "Одиночные игры, в выстрелах",
  "record.assisted": "{rules}, с подсказкой",
  "record.progress": "Ваш прогресс",
  "record.trend":
    "{line}: в последних {count} победах в среднем {recent} выстрела, а в {count} до них — {earlier}.",
  "record.duels": "Дуэли",
  "record.unreadable": "Ваши итоги не удаётся открыть. Они оставлены как есть.",
  "record.best": "рекорд в классике",
  "record.custom": "Поход и свои",
  "record.all": "Все цифры",
  "column.played": "Игр",
  "column.won": "Побед",
  "column.lost": "Пораж.",
  "column.best": "Рекорд",
  "column.mean": "Средн.",
  "column.finished": "Завершено",
  "column.place": "Место",
  "column.points": "Очки",
  "column.hits": "Попадания",
  "list.recent": "Недавние игры",
  "list.unfinished": "Ваши начатые игры",
  "list.none": "Нет.",
  "list.older": "Более ранние",
  "list.newest": "Самые новые",
  "list.yourTurn": "Ваш ход.",
  "list.theirTurn": "Ход соперника.",
  "waits.heading": "Игры, которые вас ждут",
  "waits.count": {
    one: "Вас ждёт {count} игра",
    few: "Вас ждут {count} игры",
    other: "Вас ждут {count} игр",
  },
  "waits.turn": "Ваш ход",
  "waits.fleet": "Расставьте флот",
  "waits.rematch": "Предложен реванш",
  "waits.result": "Узнать итог",
  "waits.invitation": "Вас вызывают",
  "waits.cancelled": "Игра отменена",
  "waits.duel": "Продолжить дуэль",
  "list.unreadable": "Игра, которую не удаётся открыть",
  "list.started": "Начата {date}",
  "list.soFar": {
    one: "Пока {count} выстрел.",
    few: "Пока {count} выстрела.",
    other: "Пока {count} выстрелов.",
  },
  "list.notReady": "Ваш флот не готов.",
  "list.assisted": "С подсказкой.",

  // Settings, and what is stored
  "settings.title": "Настройки",
  "about.title": "О сайте",
  "about.intro": "Здесь играют бесплатно: без регистрации, рекламы и слежки.",
  "about.owner": "Кто ведёт сайт",
  "about.report":
    "Игроки сами выбирают имена. Если имя оскорбительно, пришлите ссылку на его страницу:",
  "about.noContact":
    "Владелец сайта не указал контактов. Убрать имя из комнаты или вызова может их создатель.",
  "stored.heading": "Что хранится",
  "stored.download": "Скачать в JSON",
  "stored.yours": "Ваши данные",
  "stored.cookies":
    "Cookie в вашем браузере, до {days} дн.: случайное число, которое связывает его с вашими играми, часовой пояс, язык, последние настройки и ваша комната или место в очереди.",
  "stored.games":
    "Каждая игра: {days} дн. после последнего хода или {unplayed} дн., если она едва началась.",
  "stored.player":
    "Ваши итоги, меткость, задачи, звёзды, имя и друзья, вид браузера на связанных устройствах и адрес для уведомлений, если они включены: {days} дней после последнего изменения. Начатый пасьянс хранится только в вашем браузере.",
  "stored.groups":
    "Ваше имя и результат в вызове: {challenge} дн. с его создания, в комнате: {room} дн. Их могут видеть те, у кого есть код. Если вы удалите свои данные, результат останется без имени, как и отметка, что ваш браузер уже использовал попытку.",
  "stored.days":
    "Ваши результаты за последние пятнадцать игровых дней. Их видят друзья, с которыми вы сравниваете дни, а по вашей ссылке семь дней видны имя, выстрелы и меткость за тот день.",
  "stored.recovery":
    "Отпечаток кода восстановления, если он создан, пока вы его не замените или не удалите.",
  "stored.counts":
    "Обезличенные счётчики, бессрочно: сколько играют в день, результаты поля дня и сложность каждой задачи.",
  "stored.never":
    "Ваш сетевой адрес нужен для ограничения запросов и не сохраняется. Уведомления идут в зашифрованном виде через службу вашего браузера.",
  "erase.link": "Стереть мои данные",
  "erase.question": "Стереть ваши данные?",
  "erase.outcome":
    "Ваши игры, итоги, задачи, друзья, ссылки, код восстановления, вызовы и комнаты будут удалены на всех ваших устройствах, и вернуть их нельзя. Ваши результаты в чужих комнатах и вызовах останутся без вашего имени. Следы могут оставаться на диске сервера и в резервных копиях, пока их не перезапишут. У друга останется его сторона вашей общей игры, а в незаконченных играх вы сдадитесь. Начатое поле дня, вызов или раунд останутся сыгранными.",
  "erase.yes": "Да, стереть всё",
  "erase.no": "Оставить данные",
  "erase.done": "Ваши данные стёрты.",

  // Help
  "help.basics":
    "На поле спрятан флот, каждый корабль стоит по горизонтали или по вертикали. Стреляйте, нажимая на клетку или вводя букву строки и номер столбца, например Б7. Чтобы убить корабль, попадите во все его клетки. Потопите весь флот за наименьшее число выстрелов.",
  "help.hints": "Советы и разборы",
  "help.example": "Два промаха, попадание и убитый крейсер",
  "help.hints.text":
    "Подсказка показывает шанс каждой клетки. Меткость говорит, насколько ваши выстрелы близки к лучшим. Везение влияет на неё куда меньше, чем на число выстрелов: одна игра — хороший признак, а среднее за неделю — почти доказательство. Если корабли не соприкасаются, а также для некоторых своих флотов это оценка. В игре с подсказками и в сданной игре меткость не считается. Норма — обычный результат Коммодора при тех же правилах, а на поле дня — с этим флотом.",
  "help.ghost": "Флот-призрак",
  "help.ghost.text":
    "Призрак уводит корабли, но никогда не врёт. Попасть можно, только когда ему негде прятаться, так что везения нет. Его флот движется, поэтому отпечатка у него нет. Он в разделе одиночной игры.",
  "help.salvo": "Залп",
  "help.salvo.text":
    "В дуэли залпами у вас по выстрелу на каждый свой корабль на плаву. Нажимайте клетки, чтобы выбрать их, и ещё раз, чтобы передумать, или вводите их через пробел. «Огонь» отправит их разом, и вы узнаете каждый результат.",
  "help.daily": "Сегодня",
  "help.daily.text":
    "Каждый день есть охота, пасьянс и три задачи, одни на всех. Потопите флот, решите пасьянс или попробуйте все три задачи, и серия продолжится. В охоте одна попытка и нет советов. Новые игры выходят в вашу полночь, а без JavaScript — в полночь по UTC. Серия выдерживает один пропуск за любые семь дней; он отмечен якорем. Поделитесь своим днём, и тот, кто откроет ссылку, сможет сравнивать дни с вами.",
  "help.keyboard": "С клавиатуры",
  "help.challenges": "Ссылки и вызовы",
  "help.challenges.text":
    "«Поделиться» даёт ссылку, по которой любой может следить за игрой или смотреть повтор, пока вы её не отзовёте. После одиночной игры можно предложить другим потопить тот же флот или расставить свой в разделе «Игра». У каждого одна попытка.",
  "help.proof": "Откуда мне знать, что флот не двигался?",
  "help.proof.text":
    "С первого ответа в меню ⋯ виден отпечаток спрятанного флота. В конце там появляется команда со списком кораблей, которая выводит тот же отпечаток: с другим флотом так не выйдет. С JavaScript браузер проверяет это сам и предупреждает, если что-то не сходится.",
  "help.people": "Игра с людьми",
  "help.people.text":
    "Отправьте другу ссылку, играйте на одном устройстве или с тем, кто ждёт. Если время вышло, вы проиграли, но только если уже стреляли. Без часов победу можно забрать после трёх дней молчания.",
  "help.keyboard.text":
    "Наберите клетку, например Б7, и нажмите Enter. Или перейдите к полю клавишей Tab, двигайтесь стрелками и стреляйте клавишей Enter. Без JavaScript выберите «Ввести клетку» в меню ⋯.",
  "help.puzzles": "Задачи",
  "help.puzzles.text":
    "Задача — это позиция из настоящей партии с доказуемо верным выстрелом. Рейтинг меняет только первая попытка, а просмотр ответа считается ошибкой. Дуэли на рейтинг не влияют.",
  "help.rooms": "Класс или вечеринка",
  "help.rooms.text":
    "Выберите «Компания» в разделе «Игра» и покажите код. Все одновременно ищут один флот, а очки за раунды складываются. В вашу статистику эти партии не идут.",
  "help.placing": "Расстановка флота",
  "help.placing.text":
    "Перед дуэлью перетащите корабли или перемешайте их. Коснитесь золотого корабля, чтобы повернуть его. Затем подтвердите готовность.",
  "help.characters": "Пять персонажей",
  "help.characters.text":
    "Юнга бьёт наугад, Боцман — по сетке. Лейтенант и Коммодор бьют туда, где корабль вероятнее всего. Адмирал ещё и хорошо прячется. Ваших кораблей никто из них не видит.",
  "help.weapons": "Оружие",
  "help.weapons.text":
    "В дуэли с оружием его заряжают четыре промаха. Авиаудар накрывает крест из девяти клеток. Торпеда идёт по строке слева, пока не встретит корабль или скалу. Выберите оружие, нажмите на клетку, чтобы увидеть, что оно накроет, и нажмите ещё раз для выстрела.",

  // Error pages
  "error.missing": "На карте этого нет",
  "error.tooFast": "Чуть помедленнее",
  "error.ours": "Что-то пошло не так",
  "error.passing": "Попробуйте ещё раз",
  "error.other": "Не получилось",
  "error.retry": "Повторить",
  "error.games": "Ваши игры",

  // The results of a challenge or a round
  "finale.podium": "Пьедестал",
  "finale.shots": {
    one: "{count} выстрел",
    few: "{count} выстрела",
    other: "{count} выстрелов",
  },
  "finale.hits": {
    one: "{count} попадание",
    few: "{count} попадания",
    other: "{count} попаданий",
  },
  "finale.map": "Флот и где его искали",
  "finale.mapNote": "Число — сколько игроков здесь промахнулось.",
  "finale.cell": { other: "{cell}, промахов здесь: {count}" },
  "finale.mean": {
    one: "Потопившим флот в среднем хватило {count} выстрела.",
    few: "Потопившим флот в среднем хватило {count} выстрелов.",
    other: "Потопившим флот в среднем хватило {count} выстрелов.",
  },

  // Rooms
  "room.title": "Комната {code}",
  "room.about": "Все ищут один флот. Побеждает тот, у кого меньше выстрелов.",
  "room.name": "Ваше имя — его увидят все в комнате",
  "room.nameGiven": "В этой комнате имя выдаётся автоматически.",
  "room.join": "Войти",
  "room.invite": "Присоединяйтесь",
  "room.locked": "Комната закрыта",
  "room.empty": "Имена появятся здесь, когда игроки войдут.",
  "room.joined": {
    one: "В комнате {count} игрок.",
    few: "В комнате {count} игрока.",
    other: "В комнате {count} игроков.",
  },
  "room.players": {
    one: "{count} игрок",
    few: "{count} игрока",
    other: "{count} игроков",
  },
  "room.share": "Отправить ссылку",
  "room.in": "Вы в игре!",
  "room.wait": "Не закрывайте страницу. Раунд начнёт ведущий.",
  "room.start": "Начать",
  "room.next": "Следующий раунд",
  "room.round": "Раунд {round}",
  "room.go": "Раунд {round}: старт!",
  "room.finished": { other: "Закончили: {count} из {total}." },
  "room.fewest": "Меньше выстрелов — выше место.",
  "room.race": "Смотреть гонку",
  "room.back": "Вернуться в комнату",
  "room.yourHunt": "К своему полю",
  "room.playToo": "Тоже сыграть",
  "room.end": "Закончить раунд",
  "room.end.question": "Закончить раунд сейчас?",
  "room.end.outcome":
    "Остальные остановятся и получат места по числу попаданий.",
  "room.wins": "Раунд {round} выигрывает {name}",
  "room.winner": "По сумме побеждает {name}!",
  "room.tie": "В раунде {round} ничья",
  "room.over": "В раунде {round} никто не стрелял.",
  "room.place": "Ваше место: {place} из {total}.",
  "room.after": {
    one: "Очки за {count} раунд",
    few: "Очки за {count} раунда",
    other: "Очки за {count} раундов",
  },
  "room.everybody": "Показать всех",
  "room.download": "Скачать результаты",
  "room.column": "{figure} в раунде {round}",
  "room.manage": "Управление",
  "room.lock": "Закрыть комнату для новых игроков",
  "room.generatedNames": "Только выданные имена",
  "room.removeAbout":
    "Игрок останется снаружи и не получит очков в текущем раунде. Его можно вернуть. Закройте комнату, чтобы он не вошёл как новичок.",
  "room.limits":
    "В комнате до {players} игроков и {rounds} раундов, она хранится {days} дней. За раунд даётся очко и ещё по одному за каждого, кто сыграл не лучше.",
  "room.yours": "Ваши комнаты",
  "room.lock.state": "Больше никто не войдёт.",
  "room.go.as": "Вы — {name}.",
  "room.removedPlayers": { other: "Убраны: {count}" },
  "room.readmit": "Вернуть",
  "room.axes": "Называть клетки (x, y) и стрелять вводом",
  "room.andMore": { other: "и ещё {count}" },
  "room.shotsNeeded": "Выстрелов до победы",
  "room.mean": { other: "среднее {mean} (игроков: {count})" },
  "room.nobodySank": "никто не потопил",
  "room.welcome": "Ждут следующего раунда: {names}",
  "room.view.round": "Раунд",
  "room.view.overall": "Общий счёт",
  "room.view.fleet": "Флот",
  "room.pointsOf": {
    one: "{count} очко",
    few: "{count} очка",
    other: "{count} очков",
  },
  "room.turned": "У каждого он был повёрнут или отражён по-своему.",
  "room.tieOverall": "По сумме ничья!",
  "room.called": "Раунд начался. Скорее!",
  "room.hasFinished": "Игра в комнате окончена. Кто победил?",
  "room.finish": "Завершить",
  "room.finish.question": "Завершить игру в комнате?",
  "room.finish.outcome":
    "Все увидят общего победителя, и раундов больше не будет.",
  "room.finish.yes": "Показать победителя",
  "room.meanOfSome": "среднее {mean} (закончили только {count} из {total})",

  // For teachers
  "teachers.title": "Учителям",
  "teachers.intro":
    "Два урока примерно по 40 минут. Покажите комнату на большом экране, и ученики войдут по коду: без учётных записей, а через «Управление» — и без настоящих имён. У каждого флот повёрнут или отражён, так что подглядывать почти бесполезно.",
  "teachers.coordinates": "Координаты, примерно с 7 лет",
  "teachers.coordinates.first":
    "Покажите поле 6×6, где (1, 1) внизу слева. Ученики называют пару — вправо, потом вверх, — а вы её вводите. После попадания спросите соседние пары.",
  "teachers.coordinates.second":
    "Откройте комнату и сыграйте раунд в парах: один показывает клетку, другой вводит её координаты.",
  "teachers.coordinates.third":
    "После раунда покажите флот. Ученики записывают координаты обоих концов каждого корабля.",
  "teachers.coordinates.fourth":
    "Поменяйтесь ролями и начните следующий раунд. Потом посмотрите очки и нажмите «Завершить», чтобы показать победителей.",
  "teachers.probability": "Вероятность, примерно с 11 лет",
  "teachers.probability.first":
    "Сыграйте классический раунд без подсказок и запишите среднее. При стрельбе наугад нужно около 95 выстрелов.",
  "teachers.probability.second":
    "Корабль длиной пять можно поставить 120 способами. Пусть ученики посчитают, сколько из них занимают угол (2) и клетку в центре (10). Потом покажите.",
  "teachers.probability.third":
    "Промах в центре оставляет 110 способов. Спросите, какие числа уменьшатся и куда стрелять дальше. Нажимайте на клетки, чтобы добавить промахи.",
  "teachers.probability.fourth":
    "С пятью кораблями способов слишком много для счёта вручную, поэтому в клетках шансы: 8 % в углу и 21 % в центре.",
  "teachers.open": "Открыть комнату",
  "teachers.board": "Показать поле",
  "teachers.noRoom": "Сначала откройте комнату кнопкой из предыдущего шага.",
  "teachers.probability.fifth":
    "Сыграйте второй раунд и сравните две диаграммы и средние. Класс стал играть лучше или флот был проще? Как это проверить?",
  "teachers.more": "Ещё идеи",
  "teachers.more.hide":
    "Спрячьте флот сами и дайте классу код, чтобы искать его в любое время.",
  "teachers.more.print":
    "Для урока без экранов напечатайте пасьянс из его меню ⋯. Он помещается на одном листе.",
  "teachers.another": "Открыть другую комнату",

  // Refusals
  "refused.malformed_request.form": "Форма дошла не целиком.",
  "refused.malformed_request.address": "Не удаётся прочитать адрес запроса.",
  "refused.cross_site":
    "Эта форма отправлена с другого сайта, поэтому не принята.",
  "refused.method_not_allowed":
    "Этот адрес отвечает только на запросы {allow}.",
  "refused.request_timeout":
    "Форма шла слишком долго. Ничего не изменилось: попробуйте ещё раз.",
  "refused.body_too_large":
    "Форма больше 4 КиБ, а это намного больше, чем нужно для хода.",
  "refused.address_too_long":
    "Адрес длиннее 4 КиБ. Страниц с таким адресом здесь нет.",
  "refused.unsupported_body":
    "Отправьте поля как форму: application/x-www-form-urlencoded.",
  "refused.rate_limited.requests":
    "Из вашей сети слишком много запросов. Повторите через {seconds} с.",
  "refused.rate_limited.games":
    "Из вашей сети слишком много новых игр. Повторите через {seconds} с.",
  "refused.rate_limited.gamesToday":
    "Сегодня из вашей сети слишком много новых игр. Повторите через {hours} ч.",
  "refused.not_found.page":
    "По этому адресу нет страницы. Проверьте, целиком ли скопирована ссылка.",
  "refused.not_found.game":
    "В этом браузере такой игры нет. Игра открывается только там, где начата, и хранится {days} дн. после последнего хода.",
  "refused.not_found.elsewhere":
    "Этой игры нет в этом браузере. Если адрес прислал друг, попросите у него ссылку-приглашение. Если игра ваша, откройте её там, где начали, и разрешите cookie для этого сайта.",
  "refused.not_found.no_cookie":
    "Браузер не прислал cookie. Учётных записей здесь нет, и узнать вашу игру можно только по cookie: разрешите их для этого сайта.",
  "refused.not_found.invitation":
    "В приглашении опечатка, либо оно отозвано или устарело. Попросите у друга новую ссылку.",
  "refused.not_found.events": "События есть только у игры с другом.",
  "refused.invalid_cell.empty": "Клетка не указана. Нужна от А1 до {to}.",
  "refused.invalid_cell.no_row":
    "К {text} нужна буква строки. Клетки — от А1 до {to}.",
  "refused.invalid_cell.no_column":
    "К {text} нужен номер столбца. Клетки — от А1 до {to}.",
  "refused.invalid_cell.row_off_board":
    "Строки {text} нет. Клетки — от А1 до {to}.",
  "refused.invalid_cell.column_off_board":
    "Столбца {text} нет. Клетки — от А1 до {to}.",
  "refused.invalid_cell.several_cells":
    "Здесь больше одной клетки. Нужна одна, от А1 до {to}.",
  "refused.invalid_cell.too_long":
    "Слишком длинно для клетки. Клетки — от А1 до {to}.",
  "refused.invalid_cell.unreadable":
    "Клетка — это буква и число, от А1 до {to}.",
  "refused.invalid_cell.foreign_row":
    "Строки {letter} нет. Вводите русские буквы, как слева от поля.",
  "refused.invalid_cell.twice": "{cell} входит в залп дважды.",
  "refused.invalid_cell.volley": {
    one: "В этом залпе {count} клетка, а выбрано {given}.",
    few: "В этом залпе {count} клетки, а выбрано {given}.",
    other: "В этом залпе {count} клеток, а выбрано {given}.",
  },
  "refused.invalid_field.choice": "«{field}» должно быть одним из: {expected}.",
  "refused.invalid_field.ships":
    "Укажите длину каждого корабля числом от 1, например 5, 4, 3, 3, 2.",
  "refused.invalid_field.too_many_ships": {
    one: "Во флоте может быть не больше {count} корабля.",
    other: "Во флоте может быть не больше {count} кораблей.",
  },
  "refused.invalid_field.ship_too_long":
    "Корабль длиной {length} не поместится на поле {size}×{size}.",
  "refused.invalid_field.cannot_fit":
    "Эти корабли не поместятся на поле {size}×{size}. Возьмите их меньше или короче либо увеличьте поле.",
  "refused.invalid_field.crowded":
    "На поле {size}×{size} этим кораблям слишком тесно для честной расстановки. Возьмите их меньше или короче либо увеличьте поле.",
  "refused.invalid_field.number":
    "«{field}» должно быть целым числом в пределах {expected}.",
  "refused.invalid_field.length":
    "Наибольшее число знаков в «{field}»: {expected}.",
  "refused.invalid_field.repeated": "«{field}» отправлено больше одного раза.",
  "refused.invalid_field.file": "«{field}» должно быть текстом, а не файлом.",
  "refused.invalid_field.cursor":
    "«before» не указывает на место в этом списке.",
  "refused.already_fired.hit": "В {cell} вы уже попали.",
  "refused.already_fired.miss": "В {cell} уже стреляли: мимо.",
  "refused.known_empty": "{cell} рядом с убитым кораблём, значит, там пусто.",
  "refused.game_over": "Игра окончена.",
  "refused.game_over.round": "Раунд закончился раньше, чем дошёл этот выстрел.",
  "refused.game_over.time":
    "Время вышло раньше, чем дошёл выстрел. Игра окончена.",
  "refused.game_not_over.review": "Разбор будет после окончания игры.",
  "refused.game_not_over.rematch": "Реванш возможен после окончания игры.",
  "refused.game_not_over.leave": "Уйти можно после окончания игры.",
  "refused.not_started": "Сначала оба флота должны быть готовы.",
  "refused.not_started.round": "Ни один раунд ещё не начат.",
  "refused.not_your_turn": "Сейчас не ваш ход.",
  "refused.no_hints.duel": "В дуэли советов нет.",
  "refused.no_hints.here": "В такой игре советов нет.",
  "refused.invalid_field.ghost":
    "Флот-призрак — одиночная игра по правилам «Классика» или «Стычка».",
  "refused.no_challenge.ghost":
    "У призрака нет постоянного флота, из которого вышел бы вызов.",
  "refused.no_challenge.duel":
    "Вызов можно сделать только из флота одиночной игры.",
  "refused.no_challenge.tooMany": {
    one: "У вас уже {count} вызов, больше одному игроку нельзя.",
    few: "У вас уже {count} вызова, больше одному игроку нельзя.",
    other: "У вас уже {count} вызовов, больше одному игроку нельзя.",
  },
  "refused.no_challenge.own": "Это ваш собственный вызов, и флот вам известен.",
  "refused.no_challenge.closed": "Этот вызов закрыт или заполнен.",
  "refused.game_not_over.challenge":
    "Вызов можно бросить после окончания игры.",
  "refused.game_not_over.round": "Раунд ещё идёт. Сначала закончите его.",
  "refused.game_not_over.race":
    "Вызов с этим флотом можно создать после конца раунда.",
  "refused.not_found.challenge":
    "Нет ни комнаты, ни вызова с таким кодом. В нём шесть букв и цифр: проверьте их.",
  "refused.not_found.owner":
    "Это может только автор вызова, в том браузере, где он создан.",
  "refused.not_found.watch": "Эта ссылка отозвана, неверна или устарела.",
  "refused.not_found.daily": "Это поле ещё не вышло.",
  "refused.not_found.day":
    "Срок ссылки истёк, или её отозвали. Ссылка дня действует семь дней.",
  "refused.rate_limited.guesses":
    "Из вашей сети слишком много неверных кодов. Повторите через {seconds} с.",
  "refused.rate_limited.stored":
    "Сегодня из вашей сети пришло слишком много имён и ссылок для устройств. Попробуйте через {hours} ч.",
  "refused.rate_limited.recoveries":
    "Из вашей сети пришло слишком много кодов восстановления. Повторите через {seconds} с.",
  "refused.fleet_fixed.ready": "Ваш флот готов, двигать его уже нельзя.",
  "refused.fleet_fixed.solo": "В одиночной игре у вас нет своего флота.",
  "refused.illegal_placement.off_board":
    "С {cell} {direction} {ship} выйдет за край поля.",
  "refused.illegal_placement.overlaps":
    "С {cell} {direction} {ship} и {other} пересекутся.",
  "refused.illegal_placement.touches":
    "С {cell} {direction} {ship} и {other} коснутся, а здесь так нельзя.",
  "refused.own_invitation":
    "Это ваше собственное приглашение. Отправьте ссылку другу, он и станет соперником.",
  "refused.too_soon.claim":
    "Игру без часов можно забрать, если соперник не отвечает {days} дн.",
  "refused.too_soon.reaction":
    "Подождите несколько секунд, прежде чем сказать ещё.",
  "refused.too_many_devices": {
    other:
      "Устройств у игрока может быть не больше {count}. Сначала отключите лишние.",
  },
  "refused.invalid_field.name": {
    one: "В имени может быть не больше {count} знака.",
    other: "В имени может быть не больше {count} знаков.",
  },
  "refused.invalid_field.ships_multiplied":
    "Пишите каждый корабль отдельно: для двух кораблей длиной 3 — 3, 3.",
  "refused.invalid_field.ships_fraction":
    "Длина корабля — целое число. Разделяйте корабли запятыми: 4, 3, 2.",
  "refused.invalid_field.endpoint":
    "Поле «endpoint» должно быть https-адресом push-службы браузера.",
  "refused.invalid_field.push_key":
    "Поле «{field}» должно быть этим ключом push-подписки в base64url.",
  "refused.invalid_field.recovery":
    "В коде восстановления {count} латинских букв и цифр, без гласных, 0 и 1. Проверьте его.",
  "refused.invalid_field.name_taken":
    "Это имя или такое же на вид здесь занято. Добавьте букву или выберите другое.",
  "refused.invalid_field.name_blank":
    "Такое имя не видно. Нужна хотя бы одна буква, цифра или знак.",
  "refused.not_found.link":
    "В ссылке опечатка, либо она использована, заменена или старше {minutes} мин. Создайте новую на другом устройстве.",
  "refused.not_found.puzzle": "Такой задачи нет. Их номера — от 1 до {last}.",
  "refused.not_found.friend":
    "Этого игрока нет среди ваших друзей. Отправьте ему ссылку на игру.",
  "refused.not_found.recovery":
    "Такого кода ни у кого нет. Возможно, в нём опечатка или его заменил новый.",
  "refused.not_found.room":
    "Комнаты с таким кодом нет. Либо в нём опечатка, либо её уже нет: комнаты хранятся {days} дней.",
  "refused.not_found.host":
    "Это может только ведущий — в браузере, где создана комната.",
  "refused.not_found.signedOut":
    "Этот браузер отключили, и игры в нём больше нет. На других ваших устройствах она осталась.",
  "refused.seat_taken": "Это место уже занято. Попросите у друга новую ссылку.",
  "refused.seat_taken.perhaps_yours":
    "Это место уже занято. Если это были вы — в другом браузере или в мессенджере, — продолжайте там или привяжите это устройство в настройках там. Иначе попросите новую ссылку.",
  "refused.seat_taken.locked": "Ведущий закрыл комнату. Попросите её открыть.",
  "refused.seat_taken.full":
    "Комната заполнена: в ней не больше {count} игроков.",
  "refused.seat_taken.day":
    "По этой ссылке подружиться нельзя, но играть можно.",
  "refused.seat_taken.dayFull":
    "Ссылка исчерпана или список друзей полон, но играть можно.",
  "refused.seat_taken.removed":
    "Ведущий убрал вас из комнаты. Вернуть вас может только он.",
  "refused.no_rematch.solo": "В одиночной игре реванша нет.",
  "refused.no_rematch.left": "Ваш друг покинул эту игру.",
  "refused.no_rematch.expired":
    "Этот реванш больше не хранится. Начните новую игру.",
  "refused.game_changed.begun":
    "Бой тем временем начался, и отменить его уже нельзя.",
  "refused.game_changed.rematch":
    "Друг уже согласился и ждёт. Перейдите к реваншу, чтобы сыграть или отменить его.",
  "refused.game_changed.puzzle":
    "Задача уже ушла вперёд, поэтому нажатие не засчитано.",
  "refused.game_changed.round":
    "В комнате уже другой раунд, это нажатие не учтено.",
  "refused.already_played":
    "Сегодняшнее поле вы уже сыграли. Завтра будет новое.",
  "refused.already_played.challenge":
    "Вы уже использовали свою единственную попытку в этом вызове.",
  "refused.already_played.round":
    "Вы уже играли в этом раунде. Войти можно, когда он закончится.",
  "refused.too_many_games": {
    one:
      "У вас {count} начатая игра. Закончите одну или сдайтесь, а потом начните новую.",
    few:
      "У вас {count} начатые игры. Закончите одну или сдайтесь, а потом начните новую.",
    other:
      "У вас {count} начатых игр. Закончите одну или сдайтесь, а потом начните новую.",
  },
  "refused.too_many_games.invitations":
    "Этого друга уже ждут ваши приглашения: {count}, больше нельзя. Отмените одно или дождитесь ответа.",
  "refused.too_many_games.rooms": "У вас уже {count} комнат, больше нельзя.",
  "refused.too_many_games.rounds":
    "В комнате не больше {count} раундов. Откройте новую, чтобы продолжить.",
  "refused.cookie_needed":
    "Браузер не прислал cookie. Учётных записей здесь нет, и узнать вашу игру можно только по cookie: разрешите их для этого сайта.",
  "refused.damaged_record":
    "Сохранённая запись повреждена и не открывается. Она оставлена как есть, а новую игру начать можно.",
  "refused.newer_record":
    "Сохранённая запись сделана более новой версией, и этот сервер не может её открыть. Она оставлена как есть, а новую игру начать можно.",
  "refused.internal_error":
    "Это наша ошибка, и она записана в журнал. Ваши игры в сохранности: попробуйте ещё раз.",
  "refused.store_unavailable.read":
    "Хранилище игр не отвечает. Игра в сохранности: повторите чуть позже.",
  "refused.store_unavailable.write":
    "Хранилище игр не отвечает. Возможно, ход сохранён: повторите чуть позже, он засчитается только один раз.",
  "refused.busy.queue":
    "К этой игре слишком много запросов. Повторите чуть позже.",
  "refused.busy.stopping":
    "Сервер перезапускается. Ничего не изменилось: повторите чуть позже.",
  "refused.busy.solver":
    "Расчёт занят другими играми. Ничего не потеряно: повторите через несколько секунд.",
  "refused.busy.streams":
    "Открыто слишком много игр в прямом эфире. Попробуйте ещё раз.",
  "refused.busy.player":
    "Это устройство только что привязали или отключили. Попробуйте ещё раз.",
  "refused.no_challenge.takenDown": "Владелец сайта удалил этот вызов.",
  "refused.no_challenge.daily":
    "Это флот дня, а ваша игра с ним уже участвует в двух других вызовах.",
  "refused.no_challenge.sealed":
    "Вы сдались на этом поле, поэтому его флот скрыт, пока этот день не закончится везде.",
  "refused.not_found.solitaire":
    "Это не пасьянс с единственным решением. Проверьте, цела ли ссылка.",
  "refused.not_charged": {
    other: "Оружие не заряжено. Нужно ещё промахов: {count}.",
  },
  "refused.not_charged.no_weapon": "В этой игре нет такого оружия.",
  "refused.already_fired.weapon":
    "Отсюда оно не достанет ни одной открытой клетки.",
  "refused.known_empty.rock": "{cell} — это скала.",
  "refused.illegal_placement.rock":
    "На {cell} {direction} {ship} попадёт на скалу.",
  "refused.not_found.mission":
    "Такого задания нет. Их номера — от 1 до {last}.",
  "refused.not_started.mission":
    "Задание {number} закрыто. Сначала пройдите предыдущее.",
  "refused.invalid_cell.pair":
    "Введите два числа: вправо и вверх, например 3, 4.",
  "refused.invalid_cell.pair_off_board":
    "({x}, {y}) за краем поля. Нужны числа от 1 до {size}, например 3, 4.",
  "refused.invalid_cell.mark": "«{mark}» нет на этом поле, отметка пропущена.",
  "refused.invalid_field.bent_wreck":
    "Корабль {mark} изогнут и пропущен. Корабли прямые.",
  "refused.invalid_field.marked_twice":
    "У {mark} уже другая отметка, эта пропущена.",
  "refused.invalid_field.no_such_ship":
    "Длина {mark} — {length}, а такого корабля не осталось. Сначала отметьте все попадания в корабль или введите ниже оба его конца.",
  "refused.game_over.room": "Игра в этой комнате окончена.",

  // Today
  "today.title": "Сегодня",
  "today.description":
    "Охота, пасьянс и три задачи: каждый день новые и одни на всех.",
  "today.brief": "Охота, пасьянс, задачи",
  "today.keep": { other: "Продлите серию: {count} дн." },
  "today.hunt": "Охота",
  "today.hunt.about": "Один флот на всех, одна попытка",
  "today.hunt.play": "Начать охоту",
  "today.solitaire": "Пасьянс",
  "today.solitaire.play": "Решить пасьянс",
  "today.puzzles": "Три задачи",
  "today.puzzles.about": "По минуте на каждую",
  "today.puzzles.play": "Решить задачи",
  "today.solved": "Верно: {count} из {total}.",
  "today.gotAway": "Флот ушёл.",
  "today.allDone": "На сегодня всё. До завтра!",
  "day.title": "Морской бой № {number}",
  "day.figures": "{shots}, меткость {aim}",
  "day.share": "Поделиться днём",
  "day.invite":
    "Поделитесь днём с родными или друзьями, и здесь будут видны результаты друг друга.",
  "day.friends": "Друзья сегодня",
  "day.played": { other: "Уже сыграли: {names}" },
  "day.others": { other: "ещё {count}" },
  "day.nobody": "Никто из ваших друзей ещё не играл.",
  "day.finishToSee":
    "Закончите одну из сегодняшних игр, чтобы увидеть их результаты.",
  "day.best": "Пока лучший результат среди друзей!",
  "day.place": "Пока {rank}-е место среди друзей.",
  "day.withdraw": "Отозвать мои ссылки",
  "day.withdrawn": "Отправленные ссылки больше не работают. Друзья остались.",
  "week.heading": "Лучшая меткость недели",
  "week.leads": "Лучшая меткость недели: {names}",
  "week.how": "Потопите три флота дня на этой неделе, чтобы попасть в таблицу.",
  "week.last": "Победитель прошлой недели: {names}.",
  "week.days": "Дни",
  "streak.anchor": "Пропуск, но серия сохранилась",
  "dayLink.sank": {
    one: "{name}: флот дня потоплен за {count} выстрел",
    few: "{name}: флот дня потоплен за {count} выстрела",
    other: "{name}: флот дня потоплен за {count} выстрелов",
  },
  "dayLink.plays": "{name} зовёт вас в игры дня",
  "dayLink.sameFleet": "У вас тот же флот и одна попытка.",
  "dayLink.otherDay": "Это ссылка за {date}. Сегодня у вас другой флот.",
  "dayLink.thatDay": "Потренироваться на том флоте",
  "dayLink.compare": "Играть и сравнивать",
  "dayLink.shares":
    "Вы и {name} станете друзьями и будете видеть имена и результаты дня друг друга. Любой может это прекратить.",
  "dayLink.justPlay": "Просто играть",
  "dayLink.own":
    "Это ваша ссылка. Открывший её может сравнивать свои дни с вашими.",

  // Solitaire
  "solitaire.title": "Пасьянс",
  "solitaire.task": "Число — это клетки кораблей в линии. Корабли не касаются.",
  "solitaire.rules":
    "Найдите флот. Число показывает, сколько клеток кораблей в строке или столбце. Корабли прямые и не касаются даже углами. Угадывать не придётся.",
  "solitaire.taps":
    "Одно нажатие — вода, два — корабль; можно вести пальцем. Нажмите на число, чтобы залить линию водой.",
  "solitaire.ticks": "Отметьте клетки кораблей и нажмите «Проверить».",
  "solitaire.level.easy": "Лёгкий",
  "solitaire.level.medium": "Средний",
  "solitaire.level.hard": "Трудный",
  "solitaire.level.expert": "Эксперт",
  "solitaire.new": "Новый: {level}",
  "solitaire.more": "Ещё пасьянсы",
  "solitaire.another": "Ещё один",
  "solitaire.harder": "Потруднее",
  "solitaire.undo": "Отменить",
  "solitaire.carryOn": "Вернуться к начатой",
  "solitaire.check": "Проверить",
  "solitaire.fill": "Заполнить",
  "solitaire.rubOut": "Стереть",
  "solitaire.clear": "Очистить поле",
  "solitaire.print": "Напечатать",
  "solitaire.solved": "Решено!",
  "solitaire.time": "Время {time}.",
  "solitaire.noHints": "Без советов.",
  "solitaire.hints": {
    one: "{count} совет.",
    few: "{count} совета.",
    other: "{count} советов.",
  },
  "solitaire.notYet": "Пока не решено",
  "solitaire.wrongFleet":
    "Числа сходятся, но корабли касаются или флот не тот.",
  "solitaire.cell": "{cell}, {piece}",
  "solitaire.cell.given": "{cell}, {piece}, дано",
  "solitaire.piece.blank": "пусто",
  "solitaire.piece.water": "вода",
  "solitaire.piece.ship": "корабль",
  "solitaire.piece.boat": "катер",
  "solitaire.piece.middle": "середина",
  "solitaire.piece.top": "верхний конец",
  "solitaire.piece.bottom": "нижний конец",
  "solitaire.piece.left": "левый конец",
  "solitaire.piece.right": "правый конец",
  "solitaire.row": "Строка {row}",
  "solitaire.column": "Столбец {column}",
  "solitaire.line.open": "{line}: найдено {found} из {count}",
  "solitaire.line.met": "{line}: {found} из {count}, готово",
  "solitaire.line.over": "{line}: {found} из {count}, слишком много",
  "solitaire.look.row": "Вот эта строка",
  "solitaire.look.column": "Вот этот столбец",
  "solitaire.look.squares": "Посмотрите сюда",
  "solitaire.look.ship": "Ищем: {ship}",
  "solitaire.look.mistake": "Есть ошибка",
  "solitaire.why.mistake": "В золотых клетках отмечено неверно.",
  "solitaire.why.full-line":
    "Кораблей в линии хватает, значит остальное — вода.",
  "solitaire.why.needed-line":
    "Нужны все оставшиеся клетки, значит это корабли.",
  "solitaire.why.end-piece":
    "Это конец корабля. Он продолжается с плоской стороны.",
  "solitaire.why.middle-piece":
    "Это середина корабля, и лежать он может только так.",
  "solitaire.why.around": "Корабли не касаются, значит вокруг вода.",
  "solitaire.why.longest-run":
    "Кораблей длиннее {length} не осталось, значит этот кончается.",
  "solitaire.why.only-place":
    "Недостающие корабли длиной {length} встают лишь одним способом.",
  "solitaire.why.shared-square":
    "Он стоит в золотом. Найдите клетку, которую он займёт всегда.",
  "solitaire.why.touched-square":
    "Он стоит в золотом. Клетка, что всегда его касается, — вода.",
  "solitaire.why.no-room":
    "Ни один оставшийся корабль сюда не встанет. Это вода.",
  "solitaire.why.if-ship":
    "Будь в золотой клетке корабль, эта линия не сошлась бы.",
  "solitaire.why.if-water":
    "Будь в золотой клетке вода, эта линия не сошлась бы.",
  "solitaire.why.if-ship-fleet":
    "Будь в золотой клетке корабль, флот не поместился бы.",
  "solitaire.why.if-water-fleet":
    "Будь в золотой клетке вода, флот не поместился бы.",
  "solitaire.why.given-away":
    "Коротко не объяснить, но в золотой клетке корабль.",
  "solitaire.teach.full-line": "Число — клетки кораблей",
  "solitaire.teach.full-line.how":
    "Здесь их хватает. Нажмите на золотое число, чтобы залить воду.",
  "solitaire.teach.around": "Корабли не касаются",
  "solitaire.teach.around.how":
    "Даже углами. Нажмите по разу на золотые клетки: это вода.",
  "solitaire.teach.end-piece": "Это конец корабля",
  "solitaire.teach.end-piece.how":
    "Он идёт дальше с плоской стороны. Нажмите на золотую клетку дважды.",
  "solitaire.teach.needed-line": "Два нажатия — корабль",
  "solitaire.teach.needed-line.how":
    "Здесь нужны все оставшиеся клетки. Нажмите на каждую дважды.",
  "solitaire.found": "{ship}, длина {length}, на месте",
  "solitaire.missing": "{ship}, длина {length}, ещё в поиске",
  "solitaire.line.short": "{line}: {found} из {count}, слишком много воды",

  // With no connection
  "offline.title": "Нет связи",
  "offline.about":
    "Сайт недоступен, но в это играть можно. Остальные ваши игры в сохранности.",
  "offline.today": "Пасьянс дня",
  "offline.today.about": "Зачтётся в серию, когда будет связь",
  "offline.more.about": "Сколько угодно, четыре уровня",
  "offline.hunt": "Одиночная охота",
  "offline.hunt.about": "Просто так: в итоги не идёт",

  // Weapons
  "weapon.airstrike": "Авиаудар",
  "weapon.torpedo": "Торпеда",
  "weapon.none": "Один выстрел",
  "weapon.charge": "Заряд",
  "weapon.charged": "Заряд: {charge} из {full}",
  "weapon.ready": "Оружие готово!",
  "weapon.airstrike.at": "Авиаудар по {cell}",
  "weapon.torpedo.at": "Торпеда по строке {row}",
  "weapon.missed": "{strike}, мимо",
  "weapon.airstrike.missed": "Авиаудар мимо",
  "weapon.torpedo.missed": "Торпеда мимо",
  "weapon.hit": {
    one: "{strike}, {count} попадание",
    few: "{strike}, {count} попадания",
    other: "{strike}, {count} попаданий",
  },
  "weapon.yours": "{entry}.",
  "weapon.airstrike.how": "Нажмите на клетку, чтобы навести крест из девяти.",
  "weapon.airstrike.brief": "Девять клеток",
  "weapon.torpedo.how": "Выберите строку. Она идёт слева до попадания.",
  "weapon.torpedo.brief": "Вдоль строки",

  // The voyage
  "voyage.title": "Поход",
  "voyage.chart": "Карта похода",
  "voyage.mission": "Задание {number} из {total}",
  "voyage.setSail": "Отплыть",
  "voyage.sailOn": "Плыть дальше",
  "voyage.continue": "Продолжить поход",
  "voyage.locked": "закрыто",
  "voyage.stars": {
    one: "{count} звезда",
    few: "{count} звезды",
    other: "{count} звёзд",
  },
  "voyage.starsOf": "Звёзды: {count} из {total}.",
  "voyage.nextStar": "Меткость {aim} даст ещё звезду.",
  "voyage.allStars": "Три звезды!",
  "voyage.best": {
    one: "Ваш лучший результат остаётся: {count} звезда.",
    few: "Ваш лучший результат остаётся: {count} звезды.",
    other: "Ваш лучший результат остаётся: {count} звёзд.",
  },
  "voyage.moreStars": "За новыми звёздами",
  "voyage.newWeapon": "Новое оружие: {weapon}",
  "voyage.tryAgain": "Ещё раз?",
  "voyage.tip": "Совет: {tip}.",
  "voyage.unlucky": "Меткость хорошая. Играйте так же.",
  "voyage.finished": "Море ваше!",
  "voyage.salute": "Поход окончен, и вся команда отдаёт вам честь.",
  "voyage.play": "Играть",
  "mission.harbour": "Гавань",
  "mission.harbour.about": "Нажимайте на клетки, пока не потопите три корабля.",
  "mission.reef": "Риф",
  "mission.reef.about": "На скале корабля не бывает, ищите просветы.",
  "mission.cadet": "Первая дуэль",
  "mission.cadet.about": "Теперь и вы прячете флот, а Юнга стреляет в ответ.",
  "mission.apart": "Окрашено",
  "mission.apart.about": "Эти корабли не касаются даже углами.",
  "mission.airstrike": "С воздуха",
  "mission.airstrike.about":
    "Четыре промаха заряжают авиаудар по девяти клеткам.",
  "mission.bosun": "Бухта Боцмана",
  "mission.bosun.about": "Попадание даёт ещё выстрел — обоим.",
  "mission.narrows": "Пролив",
  "mission.narrows.about": "Среди островов длинному кораблю мало места.",
  "mission.salvo": "Залп",
  "mission.salvo.about":
    "За ход выберите по клетке на каждый свой корабль и стреляйте.",
  "mission.lieutenant": "Экзамен",
  "mission.lieutenant.about":
    "Торпеда идёт по строке слева до первого попадания.",
  "mission.colours": "Под своим флагом",
  "mission.colours.about": "Каждое попадание называет корабль.",
  "mission.ghost": "Призрак",
  "mission.ghost.about": "Эти корабли ускользают, пока есть где прятаться.",
  "mission.commodore": "Среди скал",
  "mission.commodore.about":
    "Скалы останавливают торпеды: прячьтесь справа от них.",
  "mission.edges": "Прятки",
  "mission.edges.about": "Адмирал спрятал этот флот там, где ищут в конце.",
  "mission.ocean": "Открытое море",
  "mission.ocean.about": "Это море в полный размер, по пять кораблей.",
  "mission.admiral": "Последний бой",
  "mission.admiral.about":
    "Адмирал учится вашим привычкам: чередуйте края и центр.",

  // The odds of any position
  "odds.title": "Шансы",
  "odds.description":
    "Отметьте промахи, попадания и потопленные корабли и узнайте шанс каждой клетки.",
  "odds.ways": {
    one: "{count} способ спрятать",
    few: "{count} способа спрятать",
    other: "{count} способов спрятать",
  },
  "odds.counts": "Число — сколько способов занимают эту клетку.",
  "odds.chances": "Шанс попасть, %",
  "odds.exact": "Точный подсчёт: {layouts}.",
  "odds.estimated": "Это оценка: {layouts}.",
  "odds.none": "Флот не помещается",
  "odds.none.exact": "Все отметки не могут быть верны. Сотрите одну.",
  "odds.none.estimated": "Перебрали много способов, и ни один не подошёл.",
  "odds.tool": "Что отмечает нажатие",
  "odds.tool.miss": "Мимо",
  "odds.tool.hit": "Ранен",
  "odds.tool.sunk": "Убит",
  "odds.tool.clear": "Стереть",
  "odds.wrecks": "Потопленные: два конца, латинскими буквами",
  "odds.show": "Показать шансы",
  "odds.explore": "Разобрать эту позицию",
  "odds.how": "Нажмите на клетку, чтобы отметить её.",
  "odds.which": "Какой корабль затонул?",
  "odds.which.how": "К этим попаданиям подходит не один. Выберите его клетки.",
  "odds.squares": {
    one: "{count} клетка",
    few: "{count} клетки",
    other: "{count} клеток",
  },
  "odds.allSunk": "Весь флот потоплен",
});

import { latencies, timed } from "@/tests/bench/statistics.ts";
import { Player, UPDATE } from "@/tests/support/player.ts";
import { answerOverHttp, cellsFor } from "@/tests/support/puzzles.ts";
import { openEngine } from "@/tests/support/kv_engine.ts";
import { startRemoteKv } from "@/tests/support/remote_kv.ts";
import { startServer } from "@/tests/support/server.ts";
import { timesInOrder } from "@/tests/support/simulated_players.ts";

const CROWD = 200;

export default async function () {
  await speeds();
  console.log(
    `30%, 60% and 90% rated in that order after 30 puzzles: ${
      timesInOrder(1000)
    } of 1000`,
  );
  await crowd();
}

/** The two players take turns, so that both meet the same machine. */
async function speeds() {
  await using server = await startServer();
  const cases = [];
  for (const done of [20, 2000]) {
    const player = new Player(server.url);
    for (let count = 0; count < done; count++) {
      await answerOverHttp(
        player,
        (await player.ok("/puzzles")).puzzle.id,
        count % 2 === 0,
      );
    }
    cases.push({ done, player, next: [], answer: [] });
  }
  for (let round = 0; round < 100; round++) {
    for (const { player, next, answer } of cases) {
      next.push(await timed(() => player.send("/puzzles")));
      const { puzzle: { id } } = await player.ok("/puzzles");
      const times = [];
      for (const target of cellsFor(id, round % 2 === 0)) {
        times.push(
          await timed(() => player.send(`/puzzles/${id}`, { target }, UPDATE)),
        );
      }
      answer.push(times.at(-1));
    }
  }
  for (const { done, next, answer } of cases) {
    console.log(
      `after ${done} puzzles: the next page ${
        latencies(next)
      }; a rated answer ${latencies(answer)}`,
    );
  }
}

async function crowd() {
  using remote = startRemoteKv(openEngine());
  const env = { ...remote.env, BATTLESHIP_RATE_LIMIT: "600" };
  await using one = await startServer(env);
  await using two = await startServer(env);
  const players = Array.from(
    { length: CROWD },
    (_, at) => new Player([one, two][at % 2].url),
  );
  const [[{ id }]] = await Promise.all(
    players.map(async (it) => (await it.ok("/puzzles/today")).puzzles),
  );
  const [target] = cellsFor(id);
  const answers = await Promise.all(
    players.map((it) => it.send(`/puzzles/${id}`, { target }, UPDATE)),
  );
  console.log(
    `${CROWD} answer today's first at once: ${
      answers.filter(({ status }) => status !== 200).length
    } refused`,
  );
}

// The player of run.py's jobs for the C# package.
using System;
using System.IO;
using System.Linq;
using Sandtable;

static class Player {
    static void Step(State state, Bot[] bots) {
        for (int seat = 0; seat < bots.Length; seat++) {
            Command command;
            while (bots[seat].Choose(state, seat, out command)) {
                state.Send(command);
                if (state.Game.TickRate == 0) return;
            }
        }
        state.Step();
    }

    static void Run(string pack, string level, string bot, int seats, ulong seed, int steps, string load, string save) {
        using (var game = new Game(File.ReadAllBytes(pack)))
        using (State state = game.Start(level, seed, events: false)) {
            if (load != "-") state.Load(File.ReadAllBytes(load));
            Bot[] bots = Enumerable.Range(0, seats).Select(seat => new Bot(game, bot, seed)).ToArray();
            for (; steps > 0 && state.Outcome() == Outcome.Playing; steps--) Step(state, bots);
            File.WriteAllBytes(save, state.Save());
            Console.WriteLine(state.Hash().ToString("x16"));
        }
    }

    static void Main(string[] arguments) {
        foreach (string[] job in File.ReadLines(arguments[0]).Select(line => line.Split('\t')))
            Run(job[0], job[1], job[2], int.Parse(job[3]), ulong.Parse(job[4]), int.Parse(job[5]), job[6], job[7]);
    }
}

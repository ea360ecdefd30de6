// Bots play packs through a Runner, in frames of uneven length. Usage: play (PACK SEATS)...
using System;
using System.IO;
using System.Linq;
using Sandtable;

public static class Play {
    public static void Main(string[] arguments) {
        for (int i = 0; i < arguments.Length; i += 2) {
            string[] bots = Enumerable.Repeat("greedy", int.Parse(arguments[i + 1])).ToArray();
            using (var game = new Game(File.ReadAllBytes(arguments[i])))
            using (State state = game.Start(seed: 7))
            using (var runner = new Runner(state, 0, bots, 7) { Speed = 16, BotDelay = 0 }) {
                int deaths = 0;
                uint died = game.Word("died");
                runner.EventHappened += happened => deaths += happened.Kind == died ? 1 : 0;
                runner.Ended += outcome => Console.WriteLine($"{outcome} {state.Hash():x16} {deaths}".ToLowerInvariant());
                for (int frame = 0; frame < 20000; frame++) runner.Advance(0.016 + frame % 7 * 0.03);
            }
        }
    }
}

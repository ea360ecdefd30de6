// The C# package's tests. Usage: tests.exe TOLL-PACK BUSY-PACK
using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading;
using Sandtable;

static class Tests {
    const string Build = "{\"do\": \"build\", \"slot\": 0, \"template\": \"archer\"}", Call = "{\"do\": \"call_wave\"}";
    static readonly Field Gold = new Field("gold");
    static byte[] toll, busy;

    [DllImport("sandtable")]
    static extern void scarce_allow(int count);

    [DllImport("sandtable")]
    static extern int scarce_blocks();

    static void Equal<T>(T found, T wanted) {
        if (!Equals(found, wanted)) throw new Exception($"found {found}, wanted {wanted}");
    }

    static T Throws<T>(Action action) where T : Exception {
        try {
            action();
        } catch (T error) {
            return error;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    static State Win(Game game) {
        State state = game.Start("toll", record: true);
        state.Send(new Command { Kind = game.Word("build"), Name = game.Word("archer"), Flags = Marks.HasIndex });
        state.Send(state.ParseCommand(Call));
        state.Step(10000);
        return state;
    }

    static void PlaysAndSaves() {
        var game = new Game(toll);
        State state = Win(game), other = game.Start();
        Equal(state.Outcome(), Outcome.Victory);
        Equal<double>(state.Get(Gold).Value, 12 - 10 + 3);
        Equal(state.Get(new Field("nothing")), null);
        Entity[] entities = null;
        Equal(state.Entities(ref entities), 1);
        Equal($"{game.Text(entities[0].TemplateName)} {entities[0].X} {entities[0].Y}", "archer 8 1.5");
        var events = new GameEvent[1];
        int count = state.Events(ref events);
        Equal(game.Text(events[count - 1].Kind), "victory");
        Equal(other.Preview(other.ParseCommand(Build)), 0u);
        Equal(other.PreviewJson(other.ParseCommand(Build)).Contains("\"cost\""), true);
        other.Load(state.Save());
        Equal(other.Hash(), state.Hash());
        var replay = new Replay(state.Recording());
        replay.Seek(replay.Length);
        Equal(replay.State.Clone().Hash(), state.Hash());
        Equal($"{replay.Jump(3)} {replay.Position} {replay.State.Time} {replay.State.Events(ref events)}", "3 3 3 0");
        Equal(replay.Game.Info().Contains("\"bridge\""), true);
    }

    static void CarriesACampaign() {
        var campaign = new Campaign(new Game(toll));
        Equal(campaign.Battle("bridge"), null);
        Equal(campaign.Buy("purse"), Refusal.TooFewStars);
        Equal(campaign.Finish(Win(campaign.Battle("toll"))), 3);
        Equal(campaign.Buy("purse"), Refusal.None);
        var loaded = new Campaign(new Game(toll));
        loaded.Load(campaign.Save());
        Equal<double>(loaded.Battle("bridge").Start("bridge").Get(Gold).Value, 12 + 5);
    }

    static void RollsBack() {
        State state = new Game(toll).Start();
        var match = new Match(state);
        match.Input(0, 0, ticks: 10);
        match.Step(10);
        match.Input(1, 0, new[] { state.ParseCommand(Build, 1) }, 1, ticks: 10);
        match.Step(0);
        Equal(match.Status.ConfirmedTick, 10);
        Equal<double>(match.Present.Get(Gold).Value, 12 - 10);
        Equal(match.Hash(10), match.Confirmed.Hash());
        Equal(match.Hash(11), null);
        Equal(match.Locate(match.Trace(5)), null);
        Throws<ArgumentOutOfRangeException>(() => match.Input(0, 10, new Command[1], 2));
    }

    static void RefusesBadInput() {
        var error = Throws<SandtableException>(() => new Game("{\"format\": 1, \"ruleset\": \"chess\"}"));
        Equal(error.Code, ErrorCode.Data);
        Equal(error.Problems.Contains("chess"), true);
        Throws<SandtableException>(() => new Game(new byte[0]));
        Throws<SandtableException>(() => new Replay(toll));
        State state = new Game(toll).Start();
        Throws<SandtableException>(() => state.Load(toll));
        Equal(Throws<SandtableException>(() => state.Query("leagl")).Problems.Contains("did you mean"), true);
        Throws<ArgumentNullException>(() => state.CopyFrom(null));
        Throws<ArgumentOutOfRangeException>(() => state.Step(-1));
        Equal(Throws<SandtableException>(() => state.Game.Start("moon")).Code, ErrorCode.NotFound);
        Equal(Throws<SandtableException>(() => state.CopyFrom(new Game(toll).Start())).Code, ErrorCode.WrongGame);
    }

    static void RefusesFreedHandles() {
        var game = new Game(toll);
        State won = Win(game), state = game.Start();
        var replay = new Replay(won.Recording());
        var match = new Match(state);
        State clone = replay.State.Clone();
        foreach (Resource resource in new Resource[] { game, won, replay, match, game, won }) resource.Dispose();
        Throws<ObjectDisposedException>(() => game.Start());
        Throws<ObjectDisposedException>(() => won.Step());
        Throws<ObjectDisposedException>(() => state.CopyFrom(won));
        Throws<ObjectDisposedException>(() => replay.State.Hash());
        Throws<ObjectDisposedException>(() => match.Present.Hash());
        Equal(state.Step(5) + clone.Step(5), 10); // each keeps its game's memory alive
    }

    static void SurvivesEveryFailedAllocation() {
        for (int allowed = 0;; allowed++) {
            scarce_allow(allowed);
            try {
                var replay = new Replay(Win(new Game(toll)).Recording());
                replay.Seek(replay.Length);
                Equal(replay.State.Outcome(), Outcome.Victory);
                Equal(allowed > 10, true);
                return;
            } catch (SandtableException error) {
                Equal(error.Code, ErrorCode.Memory);
            } finally {
                scarce_allow(-1);
            }
        }
    }

    static long GarbageOfFrames() {
        var game = new Game(busy);
        State state = game.Start();
        var bot = new Bot(game, "greedy");
        var match = new Match(state, seats: 1);
        var clock = new Clock { TickRate = game.TickRate };
        var entities = new Entity[4096];
        var events = new GameEvent[4096];
        var commands = new Command[4096];
        for (uint word = 0; word < 4096; word++) game.Text(word); // each string is made once
        long seen = 0, before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0, tick = 0; frame < 6000; frame++) {
            for (int ticks = clock.Advance(1 / 60.0); ticks > 0; ticks--) {
                int count = bot.Choose(state, 0, out commands[0]) ? 1 : 0;
                if (count > 0 && state.Preview(commands[0]) == 0) state.Send(commands[0]);
                match.Input(0, tick++, commands, count);
                seen += state.Step() + match.Step();
            }
            for (int i = state.Entities(ref entities) - 1; i >= 0; i--)
                seen += game.Text(entities[i].TemplateName).Length;
            seen += state.Events(ref events) + match.Events(ref events) + state.Legal(ref commands, 0);
            seen += state.Get(Gold).Value.Raw + (int)state.Outcome() + (int)clock.Fraction + match.Status.Tick;
            seen += (long)(state.Hash() & 1) + state.Time;
            state.ClearEvents();
            match.ClearEvents();
        }
        long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        Equal(seen > 0 && state.Get(new Field("kills")).Value > 0, true);
        state.Query("state");
        Equal(GC.GetAllocatedBytesForCurrentThread() > before + garbage, true); // the meter does move
        return garbage;
    }

    static void MakesNoGarbageInAFrame() {
        GarbageOfFrames(); // the runtime allocates as it first binds each native function
        Equal(GarbageOfFrames(), 0);
    }

    static void RunAll() {
        PlaysAndSaves();
        CarriesACampaign();
        RollsBack();
        RefusesBadInput();
        RefusesFreedHandles();
        SurvivesEveryFailedAllocation();
        MakesNoGarbageInAFrame();
    }

    static void Main(string[] arguments) {
        toll = File.ReadAllBytes(arguments[0]);
        busy = File.ReadAllBytes(arguments[1]);
        var thread = new Thread(RunAll); // once it ends, no stack can keep a handle from the collector
        thread.Start();
        thread.Join();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal(scarce_blocks(), 0);
    }
}

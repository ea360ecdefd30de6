// A frame loop, for any host: the clock, the bots, and events in order.
using System;
using static Sandtable.Interop;

namespace Sandtable {
    /// <summary>Plays a state, which it does not own. Call Advance once a frame.</summary>
    public sealed class Runner : IDisposable {
        const int BotCommandsInTick = 256; // a bot that is never content must not stop the frame
        static readonly Field SeatToAct = new Field("seat");

        readonly Bot[] bots;
        Clock clock;
        GameEvent[] events;
        Entity[] entities;
        double botWaited;
        bool isRaising, isStale, isDisposed;

        /// <summary>The viewer is the player's seat. There is a bot's spec for each seat; an empty one is a person.</summary>
        public Runner(State state, int viewer = 0, string[] bots = null, ulong botSeed = 1) {
            State = Given(state);
            Viewer = viewer;
            clock.TickRate = state.Game.TickRate;
            this.bots = Array.ConvertAll(bots ?? new string[0],
                                         spec => string.IsNullOrEmpty(spec) ? null : new Bot(state.Game, spec, botSeed));
            EntityCount = state.Entities(ref entities, viewer);
        }

        /// <summary>Each event that the viewer may know of, in order.</summary>
        public event Action<GameEvent> EventHappened;

        /// <summary>After the events of each change.</summary>
        public event Action Changed;

        /// <summary>Once, when the viewer's seat has its outcome.</summary>
        public event Action<Outcome> Ended;

        public State State { get; }
        public int Viewer { get; }
        public bool HasEnded { get; private set; }
        public bool Paused { get; set; }

        /// <summary>It changes when ticks run, and never what happens in them. 0 pauses.</summary>
        public double Speed { get; set; } = 1;

        /// <summary>In a game of turns, the seconds that a bot waits before each move.</summary>
        public double BotDelay { get; set; } = 0.5;

        /// <summary>The first EntityCount are what the viewer sees now. The array is reused.</summary>
        public Entity[] Entities => entities;
        public int EntityCount { get; private set; }

        /// <summary>How far to draw an entity from its previous position to its present one.</summary>
        public float Fraction => HasEnded || clock.TickRate == 0 ? 1 : clock.Fraction;

        /// <summary>As State.Send. A command that names no seat is the viewer's.</summary>
        public uint Send(Command command) {
            if (Viewer >= 0 && (command.Flags & Marks.HasSeat) == 0) {
                command.Flags |= Marks.HasSeat;
                command.Seat = Viewer;
            }
            uint reason = State.Send(command);
            if (clock.TickRate == 0) Refresh();
            return reason;
        }

        /// <summary>Takes a command such as {"do": "call_wave"}, which must be one that the viewer may send.</summary>
        public uint Send(string json) => Send(State.ParseCommand(json, Viewer));

        /// <summary>Lets that many seconds pass.</summary>
        public void Advance(double seconds) {
            if (Paused || !(Speed >= 0.0001)) return;
            bool hasMoved = clock.TickRate > 0 ? AdvanceTicks(seconds) : AdvanceTurns(seconds);
            if (hasMoved || State.Events(ref events, Viewer) > 0) Refresh();
        }

        /// <summary>Raises the events for whatever has happened, such as after State.Load.</summary>
        public void Refresh() {
            isStale = true;
            if (isRaising) return; // a handler has sent a command, whose events wait for those before it
            isRaising = true;
            try {
                while (isStale && !isDisposed) Raise();
            } finally {
                isRaising = false;
            }
        }

        public void Dispose() {
            isDisposed = true;
            foreach (Bot bot in bots) bot?.Dispose();
        }

        // Bots look at every tick, so that the frame rate does not change the game.
        bool AdvanceTicks(double seconds) {
            clock.Speed = (Num)Math.Min(Speed, 1000);
            int due = clock.Advance(seconds), run = 0;
            if (bots.Length == 0) return State.Step(due) > 0;
            for (; run < due; run++) {
                for (int seat = 0; seat < bots.Length; seat++)
                    for (int sent = 0; sent < BotCommandsInTick && MoveBot(seat);) sent++;
                if (State.Step() == 0) break;
            }
            return run > 0;
        }

        bool AdvanceTurns(double seconds) {
            int seat = (int)State.Get(SeatToAct).Value;
            if (seat < 0 || seat >= bots.Length || bots[seat] == null) return false;
            botWaited += seconds * Speed;
            if (botWaited < BotDelay) return false;
            botWaited = 0;
            return MoveBot(seat);
        }

        bool MoveBot(int seat) {
            Command command;
            if (bots[seat] == null || !bots[seat].Choose(State, seat, out command)) return false;
            State.Send(command);
            return true;
        }

        // Any handler may dispose of the runner and its state, to start another game.
        void Raise() {
            isStale = false;
            EntityCount = State.Entities(ref entities, Viewer);
            int count = State.Events(ref events, Viewer);
            State.ClearEvents();
            for (int i = 0; i < count && !isDisposed; i++) EventHappened?.Invoke(events[i]);
            if (!isDisposed) Changed?.Invoke();
            if (isDisposed || isStale) return;
            Outcome outcome = State.Outcome(Math.Max(Viewer, 0));
            bool hadEnded = HasEnded;
            HasEnded = outcome != Outcome.Playing;
            if (HasEnded && !hadEnded) Ended?.Invoke(outcome);
        }
    }
}

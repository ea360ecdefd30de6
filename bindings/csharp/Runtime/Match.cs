// Rollback: a real-time game whose input arrives late, twice or out of order.
using System;
using static Sandtable.Interop;

namespace Sandtable {
    public sealed class Match : Resource {
        static readonly Lister ListEvents = Native.sand_match_events;

        /// <summary>Starts from a copy of a state. It predicts `window` ticks, and keeps `history` states.</summary>
        public Match(StateView start, int seats = 2, int window = 64, int history = 128, bool record = false) {
            var options = new MatchOptions {
                Seats = Unsigned(seats),
                Window = Unsigned(window),
                History = Unsigned(history),
                Record = record ? 1u : 0u,
            };
            IntPtr made;
            Check(Native.sand_match_new(Given(start).Handle, ref options, Size<MatchOptions>.Bytes, out made));
            Adopt(made, Native.sand_match_free, start.Game);
            Present = new StateView(start.Game, Native.sand_match_present(Handle), null, this);
            Confirmed = new StateView(start.Game, Native.sand_match_confirmed(Handle), null, this);
        }

        public StateView Present { get; }
        public StateView Confirmed { get; }

        public MatchStatus Status {
            get {
                MatchStatus status;
                Check(Native.sand_match_status(Handle, out status, Size<MatchStatus>.Bytes));
                return status;
            }
        }

        /// <summary>The seat sends these at `tick`, and no more for `ticks` ticks. With 0, a guess.</summary>
        public void Input(int seat, int tick, Command[] commands = null, int count = 0, int ticks = 1) {
            if (Unsigned(count) > Capacity(commands)) throw new ArgumentOutOfRangeException(nameof(count));
            Give(seat, tick, Unsigned(ticks), commands, count);
        }

        public void Leave(int seat, int tick) => Give(seat, tick, uint.MaxValue, null, 0);

        public int Step(int ticks = 1) => Check(Native.sand_match_step(Handle, Unsigned(ticks)));

        public int Events(ref GameEvent[] items, int viewer = Viewer.AllSeeing) {
            return Fill(ListEvents, Handle, viewer, ref items);
        }

        public void ClearEvents() => Native.sand_match_events_clear(Handle);

        /// <summary>The hash at a confirmed tick, to send to peers. Null if that is not in the history.</summary>
        public ulong? Hash(int tick) {
            ulong hash;
            int result = Native.sand_match_hash(Handle, Unsigned(tick), out hash);
            if (result == (int)ErrorCode.NotFound) return null;
            Check(result);
            return hash;
        }

        public void Compare(int tick, ulong hash) => Check(Native.sand_match_compare(Handle, Unsigned(tick), hash));

        public byte[] Trace(int tick) => Bytes(trace => Native.sand_match_trace(Handle, Unsigned(tick), trace));

        /// <summary>Where a peer's trace first differs, as JSON with tick, stage and field; or null.</summary>
        public string Locate(byte[] trace) {
            int differs = 0;
            string place = Json(answer => differs = Native.sand_match_locate(Handle, trace, Length(trace), answer));
            return differs > 0 ? place : null;
        }

        public override void Dispose() {
            Present.Dispose();
            Confirmed.Dispose();
            base.Dispose();
        }

        void Give(int seat, int tick, uint ticks, Command[] commands, int count) {
            UIntPtr stride = Size<Command>.Bytes;
            using (var pin = new Pin(commands))
                Check(Native.sand_match_input(Handle, seat, Unsigned(tick), ticks, pin.Address, (uint)count, stride));
        }
    }
}

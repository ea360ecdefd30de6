// One game in progress.
using System;
using System.Text;
using static Sandtable.Interop;

namespace Sandtable {
    /// <summary>The name of a number, such as "gold". Make it once, so that reading it makes no garbage.</summary>
    public sealed class Field {
        internal readonly byte[] Name;

        public Field(string name) {
            Name = Terminated(name);
        }
    }

    /// <summary>A state to look at. Calls that fill an array replace a null or short one, and return a count.</summary>
    public class StateView : Resource {
        static readonly Lister ListEntities = Native.sand_entities, ListEvents = Native.sand_events;
        static readonly Lister ListLegal = Native.sand_legal;
        static readonly Field Tick = new Field("tick"), Turn = new Field("turn");

        internal StateView(Game game, IntPtr pointer, Action<IntPtr> free, Resource owner) {
            Game = game;
            Adopt(pointer, free, owner);
        }

        public Game Game { get; }

        /// <summary>The tick, or the turn.</summary>
        public int Time => (int)(Get(Game.TickRate > 0 ? Tick : Turn).Value.Raw / Num.One);

        public Outcome Outcome(int seat = 0) => (Outcome)Check(Native.sand_outcome(Handle, seat));

        /// <summary>The same on every platform. The command line prints it as ToString("x16") does.</summary>
        public ulong Hash() {
            Outcome(); // throws if the state has failed
            return Native.sand_state_hash(Handle);
        }

        /// <summary>A number of an entity, or of the state. Null if there is no such thing, or it is hidden.</summary>
        public Num? Get(Field field, uint entity = 0, int viewer = Viewer.AllSeeing) {
            Num value;
            int result = Native.sand_get(Handle, viewer, entity, Given(field).Name, out value);
            if (result == (int)ErrorCode.NotFound) return null;
            Check(result);
            return value;
        }

        public int Entities(ref Entity[] items, int viewer = Viewer.AllSeeing) {
            return Fill(ListEntities, Handle, viewer, ref items);
        }

        /// <summary>What has happened since ClearEvents.</summary>
        public int Events(ref GameEvent[] items, int viewer = Viewer.AllSeeing) {
            return Fill(ListEvents, Handle, viewer, ref items);
        }

        public void ClearEvents() => Native.sand_events_clear(Handle);

        public int Legal(ref Command[] items, int seat) {
            return Fill(ListLegal, Handle, seat, ref items);
        }

        /// <summary>The word for why a command would be refused, or 0.</summary>
        public uint Preview(Command command) {
            return (uint)Check(Native.sand_preview(Handle, ref command, Size<Command>.Bytes, NativeHandle.None));
        }

        /// <summary>A command's cost and other facts, as JSON.</summary>
        public string PreviewJson(Command command) {
            return Json(detail => Native.sand_preview(Handle, ref command, Size<Command>.Bytes, detail));
        }

        /// <summary>JSON on "state", "events", "legal", "game" or one of the ruleset's topics.</summary>
        public string Query(string topic, string arguments = "{}", int viewer = Viewer.AllSeeing) {
            return Json(answer => Native.sand_query(Handle, viewer, Terminated(topic), Terminated(arguments), answer));
        }

        public string Describe(int viewer = Viewer.AllSeeing) => Query("state", viewer: viewer);

        /// <summary>Reads {"do": "build", ...}. A seat may not send for another, or for the host.</summary>
        public Command ParseCommand(string json, int sender = Viewer.AllSeeing) {
            byte[] text = Encoding.UTF8.GetBytes(json);
            var command = new Command();
            UIntPtr size = Size<Command>.Bytes;
            Bytes(found => Native.sand_command_parse(Handle, sender, text, Length(text), out command, size, found));
            return command;
        }

        public byte[] Save() => Bytes(snapshot => Native.sand_state_save(Handle, snapshot));

        /// <summary>Needs a state that was started with `record`.</summary>
        public byte[] Recording() => Bytes(recording => Native.sand_state_recording(Handle, recording));

        public State Clone(bool events = true, bool record = false) {
            State copy = Game.Start(events: events, record: record);
            copy.CopyFrom(this);
            return copy;
        }
    }

    /// <summary>A state to play, from Game.Start.</summary>
    public sealed class State : StateView {
        internal State(Game game, IntPtr pointer) : base(game, pointer, Native.sand_state_free, game) {}

        /// <summary>In turns, applies it or returns the word for why not. In real time, queues it.</summary>
        public uint Send(Command command) => (uint)Check(Native.sand_send(Handle, ref command, Size<Command>.Bytes));

        /// <summary>Returns the ticks run, which are fewer once the game is decided.</summary>
        public int Step(int ticks = 1) => Check(Native.sand_step(Handle, Unsigned(ticks)));

        public void CopyFrom(StateView other) => Check(Native.sand_state_copy(Handle, Given(other).Handle));

        public void Load(byte[] snapshot) {
            Bytes(problems => Native.sand_state_load(Handle, snapshot, Length(snapshot), problems));
        }

        /// <summary>Loads a snapshot from before an edit of the game. Returns, as JSON, what was lost.</summary>
        public string Migrate(byte[] snapshot) {
            return Json(problems => Native.sand_state_migrate(Handle, snapshot, Length(snapshot), problems));
        }
    }
}

// Games, their bots, and recordings of them.
using System;
using System.Collections.Generic;
using System.Text;
using static Sandtable.Interop;

namespace Sandtable {
    /// <summary>Immutable rules and content, which threads may share.</summary>
    public sealed class Game : Resource {
        readonly Dictionary<uint, string> texts = new Dictionary<uint, string>();

        /// <summary>`sandtable bake` writes a pack. Changes are JSON: {"variants": [], "edits": []}.</summary>
        public Game(byte[] pack, string changes = null) {
            IntPtr made = IntPtr.Zero;
            byte[] text = changes == null ? null : Terminated(changes);
            Warnings = Json(found => Native.sand_game_new_with(IntPtr.Zero, pack, Length(pack), text, out made, found));
            Adopt(made, Native.sand_game_free);
        }

        public Game(string pack, string changes = null) : this(Encoding.UTF8.GetBytes(pack), changes) {}

        internal Game(IntPtr pointer, string warnings, Replay owner) {
            Warnings = warnings;
            Adopt(pointer, owner == null ? Native.sand_game_free : (Action<IntPtr>)null, owner);
        }

        /// <summary>As JSON, like SandtableException.Problems.</summary>
        public string Warnings { get; }

        /// <summary>0 in a game of turns.</summary>
        public int TickRate => Native.sand_game_tick_rate(Handle);

        /// <summary>The ruleset, the fingerprint and the definitions by section, as JSON.</summary>
        public string Info() => Json(answer => Native.sand_game_info(Handle, answer));

        /// <summary>The word for a name such as "build" or "archer", or 0. Look each up once.</summary>
        public uint Word(string text) => Native.sand_game_word(Handle, Terminated(text));

        /// <summary>A word's name, or null. The same string is returned each time.</summary>
        public string Text(uint word) {
            lock (texts) {
                string text;
                if (texts.TryGetValue(word, out text)) return text;
                NativeHandle game = Handle;
                text = Interop.Text(Native.sand_game_text(game, word));
                GC.KeepAlive(game);
                if (text != null) texts.Add(word, text);
                return text;
            }
        }

        /// <summary>Starts a level, by default the first. Turn events off if you will never clear them.</summary>
        public State Start(string level = null, ulong seed = 1, bool events = true, bool record = false) {
            var options = new Options { Seed = seed, NoEvents = events ? 0u : 1u, Record = record ? 1u : 0u };
            if (level != null && (options.Level = Word(level)) == 0) throw new SandtableException(ErrorCode.NotFound);
            IntPtr made;
            Check(Native.sand_state_new(Handle, ref options, Size<Options>.Bytes, out made));
            return new State(this, made);
        }

        public string ToJson(Command command) {
            return Json(text => Native.sand_command_write(Handle, ref command, Size<Command>.Bytes, text));
        }
    }

    /// <summary>One player of one game.</summary>
    public sealed class Bot : Resource {
        /// <summary>The spec is as on the command line: "search:level=3".</summary>
        public Bot(Game game, string spec, ulong seed = 1) {
            IntPtr made = IntPtr.Zero;
            Bytes(problems => Native.sand_bot_new(Given(game).Handle, Terminated(spec), seed, out made, problems));
            Adopt(made, Native.sand_bot_free, game);
        }

        /// <summary>False is to wait.</summary>
        public bool Choose(StateView state, int seat, out Command command) {
            UIntPtr size = Size<Command>.Bytes;
            return Check(Native.sand_bot_choose(Handle, Given(state).Handle, seat, out command, size)) > 0;
        }
    }

    /// <summary>A recording, with its own game. A position counts ticks in real time, and otherwise commands.</summary>
    public sealed class Replay : Resource {
        readonly NativeHandle problems = NewBuffer(); // kept, since a viewer seeks in every frame

        public Replay(byte[] recording) {
            IntPtr made;
            UIntPtr size = Interop.Length(recording);
            Check(Native.sand_replay_new(IntPtr.Zero, recording, size, out made, problems), problems);
            Adopt(made, Native.sand_replay_free);
            var game = new Game(Native.sand_replay_game(Handle), "[]", this);
            State = new StateView(game, Native.sand_replay_state(Handle), null, this);
        }

        public Game Game => State.Game;

        /// <summary>It follows each seek. To play on from it, clone it.</summary>
        public StateView State { get; }

        public int Length => Check(Native.sand_replay_length(Handle));

        public int Position => Check(Native.sand_replay_position(Handle));

        /// <summary>Plays on, with every event on the way, and returns the position reached. Going back is a jump.
        /// A hash that is not the recorded one is ErrorCode.Desync.</summary>
        public int Seek(int position) => Check(Native.sand_replay_seek(Handle, Unsigned(position), problems), problems);

        /// <summary>Goes either way by the quickest route, and leaves no events.</summary>
        public int Jump(int position) => Check(Native.sand_replay_jump(Handle, Unsigned(position), problems), problems);

        public override void Dispose() {
            State.Dispose();
            State.Game.Dispose();
            problems.Dispose();
            base.Dispose();
        }
    }
}

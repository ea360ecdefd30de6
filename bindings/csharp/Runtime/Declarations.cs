// Generated from sandtable.h by `make declarations`. Do not edit.
using System;
using System.Runtime.InteropServices;

namespace Sandtable {
    internal static class Native {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "sandtable";
#endif
        internal const long One = 10000;
        internal const int AllSeeing = -1;

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint sand_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr sand_result_text(int @result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr sand_buffer_new(IntPtr @host);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr sand_buffer_data(NativeHandle @buffer, out UIntPtr @size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_buffer_free(IntPtr @buffer);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_game_new(IntPtr @host, byte[] @pack, UIntPtr @size, out IntPtr @out, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_game_new_with(IntPtr @host, byte[] @pack, UIntPtr @size, byte[] @changes, out IntPtr @out, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint sand_game_word(NativeHandle @game, byte[] @text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr sand_game_text(NativeHandle @game, uint @word);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_game_tick_rate(NativeHandle @game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_game_info(NativeHandle @game, NativeHandle @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_game_free(IntPtr @game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_state_new(NativeHandle @game, ref Options @options, UIntPtr @size, out IntPtr @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_state_copy(NativeHandle @to, NativeHandle @from);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_state_save(NativeHandle @state, NativeHandle @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_state_load(NativeHandle @state, byte[] @bytes, UIntPtr @size, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_state_migrate(NativeHandle @state, byte[] @bytes, UIntPtr @size, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ulong sand_state_hash(NativeHandle @state);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_state_free(IntPtr @state);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_send(NativeHandle @state, ref Command @command, UIntPtr @size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_step(NativeHandle @state, uint @ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_preview(NativeHandle @state, ref Command @command, UIntPtr @size, NativeHandle @detail);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_outcome(NativeHandle @state, int @seat);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_legal(NativeHandle @state, int @seat, IntPtr @out, uint @capacity, UIntPtr @stride);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_entities(NativeHandle @state, int @viewer, IntPtr @out, uint @capacity, UIntPtr @stride);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_events(NativeHandle @state, int @viewer, IntPtr @out, uint @capacity, UIntPtr @stride);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_events_clear(NativeHandle @state);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_get(NativeHandle @state, int @viewer, uint @entity, byte[] @field, out Num @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_query(NativeHandle @state, int @viewer, byte[] @topic, byte[] @arguments, NativeHandle @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_command_parse(NativeHandle @state, int @sender, byte[] @json, UIntPtr @length, out Command @out, UIntPtr @size, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_command_write(NativeHandle @game, ref Command @command, UIntPtr @size, NativeHandle @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_state_recording(NativeHandle @state, NativeHandle @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_replay_new(IntPtr @host, byte[] @bytes, UIntPtr @size, out IntPtr @out, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr sand_replay_game(NativeHandle @replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr sand_replay_state(NativeHandle @replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_replay_length(NativeHandle @replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_replay_position(NativeHandle @replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_replay_seek(NativeHandle @replay, uint @position, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_replay_jump(NativeHandle @replay, uint @position, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_replay_free(IntPtr @replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_campaign_new(NativeHandle @game, out IntPtr @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_campaign_progress(NativeHandle @campaign, NativeHandle @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_campaign_set_difficulty(NativeHandle @campaign, byte[] @difficulty);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_campaign_buy(NativeHandle @campaign, byte[] @upgrade);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_campaign_refund(NativeHandle @campaign);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_campaign_battle(NativeHandle @campaign, byte[] @level, out IntPtr @out, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_campaign_finish(NativeHandle @campaign, NativeHandle @state);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_campaign_save(NativeHandle @campaign, NativeHandle @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_campaign_load(NativeHandle @campaign, byte[] @bytes, UIntPtr @size, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_campaign_free(IntPtr @campaign);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_match_new(NativeHandle @start, ref MatchOptions @options, UIntPtr @size, out IntPtr @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_match_input(NativeHandle @match, int @seat, uint @tick, uint @ticks, IntPtr @commands, uint @count, UIntPtr @stride);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_match_step(NativeHandle @match, uint @ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_match_status(NativeHandle @match, out MatchStatus @out, UIntPtr @size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr sand_match_present(NativeHandle @match);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr sand_match_confirmed(NativeHandle @match);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_match_events(NativeHandle @match, int @viewer, IntPtr @out, uint @capacity, UIntPtr @stride);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_match_events_clear(NativeHandle @match);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_match_hash(NativeHandle @match, uint @tick, out ulong @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_match_compare(NativeHandle @match, uint @tick, ulong @hash);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_match_trace(NativeHandle @match, uint @tick, NativeHandle @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_match_locate(NativeHandle @match, byte[] @trace, UIntPtr @size, NativeHandle @out);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_match_free(IntPtr @match);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_clock_advance(ref Clock @clock, UIntPtr @size, uint @microseconds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_clock_fraction(ref Clock @clock, UIntPtr @size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_bot_new(NativeHandle @game, byte[] @spec, ulong @seed, out IntPtr @out, NativeHandle @problems);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int sand_bot_choose(NativeHandle @bot, NativeHandle @state, int @seat, out Command @out, UIntPtr @size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void sand_bot_free(IntPtr @bot);
    }

    public enum Outcome {
        Playing = 0,
        Victory = 1,
        Defeat = 2,
        Draw = 3,
        Timeout = 4,
    }

    public enum Refusal {
        None = 0,
        Locked = 1,
        SoldOut = 2,
        TooFewStars = 3,
    }

    public enum ErrorCode {
        Argument = -1,
        Memory = -2,
        Data = -3,
        Limit = -4,
        Version = -5,
        WrongGame = -6,
        NotFound = -7,
        Desync = -8,
    }

    [Flags]
    public enum Marks : uint {
        None = 0,
        HasSeat = 1,
        HasIndex = 2,
        HasPoint = 4,
        HasCell = 8,
        HasValue = 16,
        Batch = 32,
        Private = 64,
        Predicted = 256,
        Confirmed = 512,
        Repeated = 1024,
        Retracted = 2048,
    }

    [StructLayout(LayoutKind.Sequential)]
    internal partial struct Options {
        public ulong Seed;
        public uint Level;
        public uint NoEvents;
        public uint Record;
        uint reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Command {
        public uint Kind;
        public uint Name;
        public Marks Flags;
        public int Seat;
        public int Index;
        public uint Entity;
        public uint Target;
        public uint EntityName;
        public uint TargetName;
        public int Column;
        public int Row;
        uint reserved;
        public Num X;
        public Num Y;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct GameEvent {
        public uint Kind;
        public uint Name;
        public uint Reason;
        public uint DamageKind;
        public uint EntityTemplate;
        public uint OtherTemplate;
        public Marks Flags;
        public int Seat;
        public int Index;
        public uint Entity;
        public uint Other;
        uint reserved;
        public long Time;
        public Num Value;
        public Num X;
        public Num Y;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Entity {
        public uint Id;
        public uint TemplateName;
        public uint Zone;
        public uint Action;
        public int Seat;
        public uint Target;
        public Num X;
        public Num Y;
        public Num PreviousX;
        public Num PreviousY;
        public Num FacingX;
        public Num FacingY;
        public Num Health;
        public Num MaxHealth;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal partial struct MatchOptions {
        public uint Seats;
        public uint Window;
        public uint History;
        public uint Record;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct MatchStatus {
        public int Tick;
        public int ConfirmedTick;
        public int ReadyTick;
        public int DesyncTick;
        public uint Rewinds;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Clock {
        public int TickRate;
        uint paused;
        public Num Speed;
        public uint MaxMicroseconds;
        uint reserved;
        long carried;
    }
}

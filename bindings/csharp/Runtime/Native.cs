// The functions of sandtable.h. A test compares them with the header.
using System;
using System.Runtime.InteropServices;

namespace Sandtable {
    internal static class Native {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "sandtable";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        internal static extern uint sand_version();

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr sand_result_text(int result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr sand_buffer_new(IntPtr host);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr sand_buffer_data(NativeHandle buffer, out UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_buffer_free(IntPtr buffer);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_game_new(
            IntPtr host, byte[] pack, UIntPtr size, out IntPtr result, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_game_new_with(
            IntPtr host, byte[] pack, UIntPtr size, byte[] changes, out IntPtr result, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern uint sand_game_word(NativeHandle game, byte[] text);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr sand_game_text(NativeHandle game, uint word);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_game_tick_rate(NativeHandle game);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_game_info(NativeHandle game, NativeHandle result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_game_free(IntPtr game);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_state_new(
            NativeHandle game, ref Options options, UIntPtr size, out IntPtr result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_state_copy(NativeHandle to, NativeHandle from);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_state_save(NativeHandle state, NativeHandle result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_state_load(
            NativeHandle state, byte[] bytes, UIntPtr size, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_state_migrate(
            NativeHandle state, byte[] bytes, UIntPtr size, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern ulong sand_state_hash(NativeHandle state);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_state_free(IntPtr state);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_send(NativeHandle state, ref Command command, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_step(NativeHandle state, uint ticks);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_preview(
            NativeHandle state, ref Command command, UIntPtr size, NativeHandle detail);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_preview(NativeHandle state, ref Command command, UIntPtr size, IntPtr detail);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_outcome(NativeHandle state, int seat);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_legal(
            NativeHandle state, int seat, IntPtr result, uint capacity, UIntPtr stride);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_entities(
            NativeHandle state, int viewer, IntPtr result, uint capacity, UIntPtr stride);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_events(
            NativeHandle state, int viewer, IntPtr result, uint capacity, UIntPtr stride);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_events_clear(NativeHandle state);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_get(NativeHandle state, int viewer, uint entity, byte[] field, out Num result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_query(
            NativeHandle state, int viewer, byte[] topic, byte[] arguments, NativeHandle result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_command_parse(
            NativeHandle state, int sender, byte[] json, UIntPtr length, out Command result, UIntPtr size,
            NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_command_write(
            NativeHandle game, ref Command command, UIntPtr size, NativeHandle result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_state_recording(NativeHandle state, NativeHandle result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_replay_new(
            IntPtr host, byte[] bytes, UIntPtr size, out IntPtr result, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr sand_replay_game(NativeHandle replay);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr sand_replay_state(NativeHandle replay);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_replay_length(NativeHandle replay);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_replay_seek(NativeHandle replay, uint position, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_replay_jump(NativeHandle replay, uint position, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_replay_position(NativeHandle replay);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_replay_free(IntPtr replay);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_campaign_new(NativeHandle game, out IntPtr result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_campaign_progress(NativeHandle campaign, NativeHandle result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_campaign_set_difficulty(NativeHandle campaign, byte[] difficulty);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_campaign_buy(NativeHandle campaign, byte[] upgrade);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_campaign_refund(NativeHandle campaign);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_campaign_battle(
            NativeHandle campaign, byte[] level, out IntPtr result, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_campaign_finish(NativeHandle campaign, NativeHandle state);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_campaign_save(NativeHandle campaign, NativeHandle result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_campaign_load(
            NativeHandle campaign, byte[] bytes, UIntPtr size, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_campaign_free(IntPtr campaign);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_match_new(
            NativeHandle start, ref MatchOptions options, UIntPtr size, out IntPtr result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_match_input(
            NativeHandle match, int seat, uint tick, uint ticks, IntPtr commands, uint count, UIntPtr stride);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_match_step(NativeHandle match, uint ticks);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_match_status(NativeHandle match, out MatchStatus result, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr sand_match_present(NativeHandle match);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr sand_match_confirmed(NativeHandle match);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_match_events(
            NativeHandle match, int viewer, IntPtr result, uint capacity, UIntPtr stride);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_match_events_clear(NativeHandle match);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_match_hash(NativeHandle match, uint tick, out ulong result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_match_compare(NativeHandle match, uint tick, ulong hash);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_match_trace(NativeHandle match, uint tick, NativeHandle result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_match_locate(
            NativeHandle match, byte[] trace, UIntPtr size, NativeHandle result);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_match_free(IntPtr match);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_clock_advance(ref Clock clock, UIntPtr size, uint microseconds);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_clock_fraction(ref Clock clock, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_bot_new(
            NativeHandle game, byte[] spec, ulong seed, out IntPtr result, NativeHandle problems);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int sand_bot_choose(
            NativeHandle bot, NativeHandle state, int seat, out Command result, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void sand_bot_free(IntPtr bot);
    }
}

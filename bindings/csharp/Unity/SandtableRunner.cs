#if UNITY_2021_3_OR_NEWER
using System;
using UnityEngine;

namespace Sandtable {
    /// <summary>Plays a pack's level in a scene. Subscribe to its events in Awake or OnEnable.</summary>
    [DefaultExecutionOrder(-100)] // so that other scripts draw this frame's state
    public sealed class SandtableRunner : MonoBehaviour {
        public SandtablePack Pack;
        [Tooltip("The level or run to start; by default the first.")] public string Level = "";
        [Tooltip("0 picks a new seed for each game."), Min(0)] public int Seed;
        [Tooltip("The player's seat. With -1, everything is seen."), Min(-1)] public int Seat;
        [Tooltip("A bot for each seat, such as greedy. An empty one is a person.")] public string[] Bots = {};
        [Tooltip("In a game of turns, the seconds before each move of a bot."), Min(0)] public float BotDelay = 0.5f;
        [Min(0)] public float Speed = 1;
        public bool Paused;
        public bool PlayOnStart = true;

        public event Action Started;
        public event Action<GameEvent> EventHappened;
        public event Action Changed;
        public event Action<Outcome> Ended;

        /// <summary>The game in progress, with Send, State and Entities; null before Play.</summary>
        public Runner Runner { get; private set; }

        /// <summary>Starts the level afresh, or plays on from a snapshot. If that throws, the present game goes on.</summary>
        public void Play(byte[] snapshot = null) {
            if (Pack == null) throw new InvalidOperationException("The SandtableRunner needs a Pack.");
            ulong seed = (ulong)(Seed > 0 ? Seed : new System.Random().Next());
            State state = Pack.Open().Start(string.IsNullOrEmpty(Level) ? null : Level, seed);
            if (snapshot != null) state.Load(snapshot);
            var next = new Runner(state, Seat, Bots, seed);
            Stop();
            Runner = next;
            next.EventHappened += happened => EventHappened?.Invoke(happened);
            next.Changed += () => Changed?.Invoke();
            next.Ended += outcome => Ended?.Invoke(outcome);
            Started?.Invoke();
            next.Refresh();
        }

        public void Stop() {
            if (Runner == null) return;
            Runner.Dispose();
            Runner.State.Dispose();
            Runner.State.Game.Dispose();
            Runner = null;
        }

        /// <summary>Where to draw an entity in this frame, in the game's units.</summary>
        public Vector2 PositionOf(in Entity entity) {
            var previous = new Vector2((float)entity.PreviousX, (float)entity.PreviousY);
            return Vector2.Lerp(previous, new Vector2((float)entity.X, (float)entity.Y), Runner.Fraction);
        }

        void Start() {
            if (PlayOnStart && Runner == null) Play();
        }

        void Update() {
            if (Runner == null) return;
            Runner.Speed = Speed;
            Runner.Paused = Paused;
            Runner.BotDelay = BotDelay;
            Runner.Advance(Time.deltaTime);
        }

        void OnDestroy() => Stop();
    }
}
#endif

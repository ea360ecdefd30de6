// The structs and constants of sandtable.h. A test compares them with the header.
// A word is a uint that stands for a name in one game: see Game.Word and Game.Text.
using System;
using System.Globalization;
using System.Runtime.InteropServices;

namespace Sandtable {
    public enum Outcome { Playing = 0, Victory = 1, Defeat = 2, Draw = 3, Timeout = 4 }

    /// <summary>Why a campaign refused a purchase.</summary>
    public enum Refusal { None = 0, Locked = 1, SoldOut = 2, TooFewStars = 3 }

    /// <summary>Which fields of a command or an event are given. The last four mark a match's events.</summary>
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

    /// <summary>Any other viewer is a seat, and gets only what it may know.</summary>
    public static class Viewer {
        public const int AllSeeing = -1;
    }

    /// <summary>A decimal with four places.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Num {
        public const long One = 10000;
        public long Raw;

        public static implicit operator Num(int whole) => new Num { Raw = whole * One };
        public static explicit operator Num(double value) => new Num { Raw = checked((long)Math.Round(value * One)) };
        public static implicit operator double(Num number) => (double)number.Raw / One;
        public static explicit operator float(Num number) => (float)(double)number;
        public override string ToString() => ((decimal)Raw / One).ToString(CultureInfo.InvariantCulture);
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Command {
        public uint Kind, Name;
        public Marks Flags;
        public int Seat, Index;
        public uint Entity, Target, EntityName, TargetName;
        public int Column, Row;
        uint reserved;
        public Num X, Y;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct GameEvent {
        public uint Kind, Name, Reason, DamageKind, EntityTemplate, OtherTemplate;
        public Marks Flags;
        public int Seat, Index;
        public uint Entity, Other;
        uint reserved;
        public long Time;
        public Num Value, X, Y;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Entity {
        public uint Id, TemplateName, Zone, Action;
        public int Seat;
        public uint Target;
        public Num X, Y, PreviousX, PreviousY, FacingX, FacingY, Health, MaxHealth;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct MatchStatus {
        public int Tick, ConfirmedTick, ReadyTick, DesyncTick;
        public uint Rewinds;
    }

    /// <summary>Turns frame times into whole ticks, with no drift. Keep it in a field that is not readonly.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Clock {
        public int TickRate;
        uint paused;
        public Num Speed; // 0 is 1
        public uint MaxMicroseconds;
        uint reserved;
        long carried;

        public bool Paused {
            get { return paused != 0; }
            set { paused = value ? 1u : 0u; }
        }

        /// <summary>How far to draw an entity from its previous position to its present one.</summary>
        public float Fraction => Interop.Check(Native.sand_clock_fraction(ref this, Size<Clock>.Bytes)) / 1e4f;

        /// <summary>The ticks to step after a frame of this length.</summary>
        public int Advance(double seconds) {
            uint microseconds = seconds > 0 ? (uint)Math.Round(Math.Min(seconds, 60) * 1e6) : 0;
            return Interop.Check(Native.sand_clock_advance(ref this, Size<Clock>.Bytes, microseconds));
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct Options {
        public ulong Seed;
        public uint Level, NoEvents, Record, Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct MatchOptions {
        public uint Seats, Window, History, Record;
    }
}

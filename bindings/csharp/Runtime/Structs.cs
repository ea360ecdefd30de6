// What the package adds to the structs of sandtable.h, which Declarations.cs holds.
// A word is a uint that stands for a name in one game: see Game.Word and Game.Text.
using System;
using System.Globalization;
using System.Runtime.InteropServices;

namespace Sandtable {
    /// <summary>Any other viewer is a seat, and gets only what it may know.</summary>
    public static class Viewer {
        public const int AllSeeing = Native.AllSeeing;
    }

    /// <summary>A decimal with four places.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Num {
        public const long One = Native.One;
        public long Raw;

        public static implicit operator Num(int whole) => new Num { Raw = whole * One };
        public static explicit operator Num(double value) => new Num { Raw = checked((long)Math.Round(value * One)) };
        public static implicit operator double(Num number) => (double)number.Raw / One;
        public static explicit operator float(Num number) => (float)(double)number;
        public override string ToString() => ((decimal)Raw / One).ToString(CultureInfo.InvariantCulture);
    }

    /// <summary>Turns frame times into whole ticks, with no drift. Keep it in a field that is not readonly.</summary>
    public partial struct Clock {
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
}

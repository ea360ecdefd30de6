// Errors as exceptions, and text, bytes and arrays across the boundary.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Sandtable {
    public sealed class SandtableException : Exception {
        public ErrorCode Code { get; }

        /// <summary>What was wrong with a document, as JSON: [{code, severity, path, message}].</summary>
        public string Problems { get; }

        internal SandtableException(ErrorCode code, string problems = "")
            : base(Interop.Text(Native.sand_result_text((int)code)) + (problems.Length > 2 ? ": " + problems : "")) {
            Code = code;
            Problems = problems.Length > 0 ? problems : "[]";
        }
    }

    internal static class Size<T> where T : struct {
        public static readonly UIntPtr Bytes = (UIntPtr)Marshal.SizeOf<T>();
    }

    /// <summary>Holds an array still for a call. Mono's marshaller would copy every element in and out.</summary>
    [StructLayout(LayoutKind.Auto)]
    internal struct Pin : IDisposable {
        GCHandle handle;

        public Pin(Array items) {
            handle = items == null ? default(GCHandle) : GCHandle.Alloc(items, GCHandleType.Pinned);
        }

        public IntPtr Address => handle.IsAllocated ? handle.AddrOfPinnedObject() : IntPtr.Zero;

        public void Dispose() {
            if (handle.IsAllocated) handle.Free();
        }
    }

    /// <summary>A call that fills an array. Keep each in a static field, since making one is garbage.</summary>
    internal delegate int Lister(NativeHandle owner, int viewer, IntPtr items, uint capacity, UIntPtr stride);

    internal static class Interop {
        public static int Check(int result) {
            if (result < 0) throw new SandtableException((ErrorCode)result);
            return result;
        }

        public static T Given<T>(T value) where T : class {
            if (value == null) throw new ArgumentNullException();
            return value;
        }

        public static uint Unsigned(int value) {
            if (value < 0) throw new ArgumentOutOfRangeException(nameof(value), value, "It may not be negative.");
            return (uint)value;
        }

        public static UIntPtr Length(byte[] bytes) => (UIntPtr)Given(bytes).Length;

        public static byte[] Terminated(string text) {
            if (Given(text).IndexOf('\0') >= 0) throw new ArgumentException("Text may not hold a NUL.");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        public static byte[] Copy(IntPtr data, int size) {
            var bytes = new byte[size];
            Marshal.Copy(data, bytes, 0, size);
            return bytes;
        }

        public static string Text(IntPtr text) {
            if (text == IntPtr.Zero) return null;
            int size = 0;
            while (Marshal.ReadByte(text, size) != 0) size++;
            return Encoding.UTF8.GetString(Copy(text, size));
        }

        public static NativeHandle NewBuffer() {
            return new NativeHandle(Native.sand_buffer_new(IntPtr.Zero), Native.sand_buffer_free, null);
        }

        static byte[] Read(NativeHandle buffer) {
            UIntPtr size;
            IntPtr data = Native.sand_buffer_data(buffer, out size);
            return Copy(data, (int)size);
        }

        public static int Check(int result, NativeHandle problems) {
            if (result >= 0 || result == (int)ErrorCode.Memory) return Check(result);
            throw new SandtableException((ErrorCode)result, Encoding.UTF8.GetString(Read(problems)));
        }

        /// <summary>Runs a call that fills a buffer: with its answer, or with problems if it fails.</summary>
        public static byte[] Bytes(Func<NativeHandle, int> call) {
            using (NativeHandle buffer = NewBuffer()) {
                Check(call(buffer), buffer);
                return Read(buffer);
            }
        }

        public static string Json(Func<NativeHandle, int> call) => Encoding.UTF8.GetString(Bytes(call));

        public static uint Capacity<T>(T[] items) => (uint)(items?.Length ?? 0);

        /// <summary>Returns the count. An array that is too short is replaced by one with room to spare.</summary>
        public static int Fill<T>(Lister list, NativeHandle owner, int viewer, ref T[] items) where T : struct {
            while (true) {
                int count;
                using (var pin = new Pin(items))
                    count = Check(list(owner, viewer, pin.Address, Capacity(items), Size<T>.Bytes));
                if (items != null && count <= items.Length) return count;
                items = new T[Math.Max(64, 2 * count)];
            }
        }
    }
}

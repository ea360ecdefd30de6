// The life of native objects.
using System;
using System.Runtime.InteropServices;

namespace Sandtable {
    /// <summary>Holds a reference to its owner, so that handles may be disposed or finalized in any order.</summary>
    internal sealed class NativeHandle : SafeHandle {
        readonly Action<IntPtr> free; // null if the owner frees it
        readonly NativeHandle owner;

        /// <summary>The null pointer, for a call's optional buffer.</summary>
        public static readonly NativeHandle None = new NativeHandle();

        NativeHandle() : base(IntPtr.Zero, false) {}

        public NativeHandle(IntPtr pointer, Action<IntPtr> free, NativeHandle owner) : base(IntPtr.Zero, true) {
            if (pointer == IntPtr.Zero) throw new SandtableException(ErrorCode.Memory);
            bool isHeld = false;
            owner?.DangerousAddRef(ref isHeld);
            this.free = free;
            this.owner = owner;
            SetHandle(pointer);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() {
            free?.Invoke(handle);
            owner?.DangerousRelease();
            return true;
        }
    }

    /// <summary>Native memory, freed by Dispose or the finalizer once nothing that was made from it is left.</summary>
    public abstract class Resource : IDisposable {
        NativeHandle handle;
        bool isDisposed;

        internal Resource() {}

        internal NativeHandle Handle {
            get {
                if (isDisposed) throw new ObjectDisposedException(GetType().Name);
                return handle;
            }
        }

        internal void Adopt(IntPtr pointer, Action<IntPtr> free, Resource owner = null) {
            handle = new NativeHandle(pointer, free, owner?.handle);
        }

        public virtual void Dispose() {
            if (isDisposed) return;
            isDisposed = true;
            handle.Dispose();
        }
    }
}

// Finds the native library where .NET itself does not look.
#if NET5_0_OR_GREATER
using System;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Loader;

namespace Sandtable {
    /// <summary>.NET looks beside an assembly's file, and one that is loaded from memory, as Godot loads them, has none.</summary>
    internal static class LibraryResolver {
        // An assembly can have only one SetDllImportResolver, and a host that compiles these sources may want that.
#pragma warning disable CA2255
        [ModuleInitializer]
        internal static void Install() {
            AssemblyLoadContext.GetLoadContext(typeof(LibraryResolver).Assembly).ResolvingUnmanagedDll += Resolve;
        }
#pragma warning restore CA2255

        static IntPtr Resolve(Assembly assembly, string name) {
            string folder = AppContext.BaseDirectory;
            if (name != "sandtable" || assembly != typeof(LibraryResolver).Assembly || folder == "") return IntPtr.Zero;
            (string system, string file) = OperatingSystem.IsWindows() ? ("win", "sandtable.dll")
                : OperatingSystem.IsMacOS() ? ("osx", "libsandtable.dylib")
                : ("linux", "libsandtable.so");
            string runtime = $"{system}-{RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant()}";
            string[] paths = {Path.Combine(folder, file), Path.Combine(folder, "runtimes", runtime, "native", file)};
            string found = Array.Find(paths, File.Exists);
            return found == null ? IntPtr.Zero : NativeLibrary.Load(found);
        }
    }
}
#endif

// Loads a game's assemblies as Godot does: from memory, into a context that can be unloaded, with only
// AppContext.BaseDirectory to say where they came from. Usage: host FOLDER ARGUMENT...
using System;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;

sealed class MemoryHost : AssemblyLoadContext {
    MemoryHost() : base(isCollectible: true) {}

    protected override Assembly Load(AssemblyName name) {
        string path = Path.Combine(AppContext.BaseDirectory, name.Name + ".dll");
        return File.Exists(path) ? LoadFromStream(new MemoryStream(File.ReadAllBytes(path))) : null;
    }

    static void Main(string[] arguments) {
        AppDomain.CurrentDomain.SetData("APP_CONTEXT_BASE_DIRECTORY", arguments[0]);
        new MemoryHost().LoadFromAssemblyName(new AssemblyName("play")).EntryPoint.Invoke(null, [arguments[1..]]);
    }
}

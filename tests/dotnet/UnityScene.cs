// Imports a file and plays the sample on it, calling what Unity would call. Usage: scene FILE
using System;
using System.Reflection;
using Sandtable;
using UnityEditor.AssetImporters;

static class UnityScene {
    static void Call(object component, string message) {
        component.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(component, null);
    }

    static void Main(string[] arguments) {
        var context = new AssetImportContext { assetPath = arguments[0] };
        new SandtableImporter().OnImportAsset(context);
        var host = new SandtableRunner { Pack = (SandtablePack)context.mainObject, Seed = 7, Speed = 8 };
        host.Bots = new[] {"greedy"};
        var sample = new DefenseSample { Sibling = host };
        int games = 0;
        host.Ended += outcome => {
            Console.WriteLine(host.Runner.State.Hash().ToString("x16"));
            if (++games == 1) host.Play();
        };
        Call(sample, "Awake");
        Call(host, "Start");
        for (int frame = 0; frame < 20000 && games < 2; frame++) {
            Call(host, "Update");
            Call(sample, "Update");
        }
        Console.WriteLine($"{UnityEngine.GameObject.Alive.Count - host.Runner.EntityCount} spare objects");
        Call(host, "OnDestroy");
    }
}

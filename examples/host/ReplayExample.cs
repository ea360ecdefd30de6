// Plays a recording and prints its final hash. Usage: replay FILE
using System;
using System.IO;
using Sandtable;

static class ReplayExample {
    static int Main(string[] arguments) {
        if (arguments.Length != 1) {
            Console.Error.WriteLine("usage: replay FILE");
            return 2;
        }
        try {
            using (var replay = new Replay(File.ReadAllBytes(arguments[0]))) {
                replay.Seek(replay.Length);
                Console.WriteLine(replay.State.Hash().ToString("x16"));
                return 0;
            }
        } catch (Exception error) {
            Console.Error.WriteLine(error.Message);
            return (error as SandtableException)?.Code == ErrorCode.Desync ? 1 : 2;
        }
    }
}
